/** The guard is tested as functions, with a made-up resolver. Only loopback receivers are ever called. */
import { describe, expect, test } from 'vitest';
import { readSettings } from '../../../src/service/settings.js';
import { checkedUrl, guardedLookup, mayConnect, NOT_PUBLIC, networksOf } from '../../../src/webhooks/guard.js';
import { post } from '../../../src/webhooks/post.js';
import { answering, silent, startReceiver } from '../../support/receiver.js';

const [PUBLIC_V4, PUBLIC_V6] = ['93.184.215.14', '2606:2800:21f::1'];

test.each([
  ...['0.0.0.0', '0.1.2.3', '127.0.0.1', '127.9.9.9', '10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1'],
  ...['169.254.1.1', '100.64.0.1', '192.0.0.8', '198.18.0.1', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fe80::1', 'fe80::1%eth0', 'fd00::1', 'fec0::1', 'ff02::1', '2001:db8::1'],
  // IPv4 inside IPv6: mapped, compatible, translated, NAT64, 6to4 and Teredo.
  ...['::ffff:10.0.0.1', '::ffff:7f00:1', '::7f00:1', '::ffff:0:a00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1'],
  ...['', 'league.example'],
])('%s is out of bounds', (address) => {
  expect(mayConnect(address, [])).toBe(false);
});

test.each([PUBLIC_V4, '172.15.255.255', '172.32.0.0', PUBLIC_V6, `::ffff:${PUBLIC_V4}`])('%s is public', (address) => {
  expect(mayConnect(address, [])).toBe(true);
});

test("the operator's networks are let in, and no other private one", () => {
  const { webhookNetworks } = readSettings({ BB7_WEBHOOK_PRIVATE_NETWORKS: '127.0.0.1, 10.1.0.0/16,fd00::/8' });
  const letIn = ['127.0.0.1', '10.1.2.3', '::ffff:10.1.2.3', 'fd00::7', PUBLIC_V4];
  const all = [...letIn, '127.0.0.2', '10.2.0.1', '::1', '169.254.1.1'];
  expect(all.filter((address) => mayConnect(address, webhookNetworks))).toEqual(letIn);
  expect(readSettings({}).webhookNetworks).toEqual([]);
});

test.each(['on', '10', '10/8', '10.0.0.0/33', '127.0.0.1,', 'localhost'])('%s is no list of networks', (value) => {
  expect(() => readSettings({ BB7_WEBHOOK_PRIVATE_NETWORKS: value })).toThrow('BB7_WEBHOOK_PRIVATE_NETWORKS must be');
});

test.each([
  ...['127.0.0.1', '2130706433', '0x7f.1', '0177.0.0.1', '127.1', '[::1]', '[::ffff:127.0.0.1]', '10.0.0.1:8080']
    .concat('localhost', 'LOCALHOST.', 'app.localhost')
    .map((host) => [`http://${host}/`, 'no public address']),
  ...['ftp://league.example', 'file:///hooks', 'league.example/hooks', 'http://'].map((url) => [url, 'http or https']),
  ['https://me:hunter2@league.example', 'no user name or password'],
])('the URL %s is refused', (url, reason) => {
  expect(() => checkedUrl(url, [])).toThrow(reason);
});

test('a URL with a name, a public address or an allowed one is taken', () => {
  for (const url of ['https://league.example/hooks?a=1', `http://${PUBLIC_V4}:81/`])
    expect(checkedUrl(url, [])).toBe(url);
  expect(checkedUrl('http://localhost:4000', networksOf('127.0.0.1'))).toBe('http://localhost:4000/');
});

test('a socket is given only the addresses of a name that are in bounds', async () => {
  const lookUp = (addresses, options) =>
    new Promise((resolve) => {
      const lookup = guardedLookup([], async () => addresses.map((address) => ({ address, family: 4 })));
      lookup('league.example', options, (error, ...found) => resolve(error?.message ?? found));
    });
  expect(await lookUp(['10.0.0.1', PUBLIC_V4], { all: true })).toEqual([[{ address: PUBLIC_V4, family: 4 }]]);
  expect(await lookUp(['10.0.0.1', PUBLIC_V4], {})).toEqual([PUBLIC_V4, 4]);
  expect(await lookUp(['10.0.0.1', '127.0.0.1'], { all: true })).toBe(NOT_PUBLIC);
});

describe('a POST', () => {
  const allowed = networksOf('127.0.0.1');
  const postTo = (url, bounds?) => post({ url, headers: {}, body: '{}' }, { allowed, timeoutMs: 30_000, ...bounds });

  test.each(['127.0.0.1', 'localhost'])('to %s opens a connection only if loopback is allowed', async (host) => {
    const receiver = await startReceiver();
    const url = receiver.url.replace('127.0.0.1', host);
    expect(await postTo(url, { allowed: [] })).toEqual({ status: null, error: NOT_PUBLIC });
    expect(await postTo(url)).toMatchObject({ status: 204 });
    expect(receiver.connections).toBe(1);
  });

  test('follows no redirect', async () => {
    const receiver = await startReceiver(answering(307, { location: '/elsewhere' }));
    expect(await postTo(receiver.url)).toMatchObject({ status: 307 });
    expect(receiver.requests.map(({ path }) => path)).toEqual(['/hooks']);
  });

  test('gives up on a silent receiver', async () => {
    const { url } = await startReceiver(silent);
    expect(await postTo(url, { timeoutMs: 50 })).toEqual({ status: null, error: 'No answer came within 0.05 s.' });
  });

  test('reads 1000 bytes of an answer that never ends, and keeps no control character', async () => {
    const { url } = await startReceiver((response) => response.write(`\0${'x'.repeat(5000)}`));
    expect(await postTo(url, { timeoutMs: 600_000 })).toMatchObject({ status: 200, text: ` ${'x'.repeat(999)}` });
  });

  test('keeps the status of an answer whose body breaks off', async () => {
    const { url } = await startReceiver((response) => response.write('half', () => response.destroy()));
    expect(await postTo(url)).toMatchObject({ status: 200 });
  });

  test('fails if the receiver switches protocols, or has no TLS for an https URL', async () => {
    const { url } = await startReceiver(answering(101, { connection: 'upgrade', upgrade: 'websocket' }));
    expect(await postTo(url)).toMatchObject({ status: null });
    expect(await postTo(url.replace('http:', 'https:'))).toMatchObject({
      status: null,
      error: expect.stringContaining('EPROTO'),
    });
  });
});
