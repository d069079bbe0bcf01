import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { pointersOf } from '../support/client.js';
import { newOrganiser, useReplica } from '../support/replica.js';
import { asks, brawler, CONCEDE, openMatch, seqsOf, upTo } from '../support/served-match.js';
import { countWatchers, ENTRIES, eventually, openSocket, openStream, subscribe } from '../support/streams.js';

const replica = useReplica({ BB7_LOG_LEVEL: 'trace' });

describe('a stream', () => {
  test('opened at any moment of play has the whole log, and ends with the match', async () => {
    // A pick is sealed until the end, so it would read differently by when it was sent.
    const match = await openMatch(replica.admin, { options: { specialPlays: { allowance: 'off' } } });
    const reads = [];
    for (const _ of upTo(12)) {
      reads.push(openStream(match.spectator, `${match.path}/stream`).then((stream) => stream.take()));
      await match.step(brawler);
    }
    await match.home.post(match.actions, CONCEDE);
    const log = await match.log();
    expect(seqsOf(log)).toEqual(upTo(14));
    expect(await Promise.all(reads)).toEqual(Array(12).fill(log));
  });

  test('sends each entry as it lands, with no heartbeat needed to push it', async () => {
    const match = await openMatch(replica.admin);
    const stream = await openStream(match.home, `${match.path}/stream?after=1`);
    for (const seq of [2, 3, 4]) {
      await match.step();
      expect(seqsOf(await stream.take(1))).toEqual([seq]);
    }
    expect(stream.comments).not.toContain('heartbeat');
  });

  test('resumes after Last-Event-ID, which beats `after`', async () => {
    const match = await openMatch(replica.admin);
    await match.playUntil(asks('turn'));
    const first = async (headers) => (await openStream(match.home, `${match.path}/stream?after=3`, headers)).take(1);
    expect(seqsOf(await first())).toEqual([4]);
    expect(seqsOf(await first({ 'last-event-id': '5' }))).toEqual([6]);
    expect(seqsOf(await first({ 'last-event-id': '0' }))).toEqual([1]);
    const problem = await match.home.refused.get(`${match.path}/stream?after=-1`, undefined, { 'last-event-id': 'x' });
    expect(pointersOf(problem)).toEqual(['/Last-Event-ID', '/after']);
  });

  test('of a finished match sends what is left, and then answers 204', async () => {
    const match = await openMatch(replica.admin);
    await match.home.post(match.actions, CONCEDE);
    expect(seqsOf(await (await openStream(match.home, `${match.path}/stream`)).take())).toEqual([1, 2]);
    const headers = { ...match.home.credential, 'last-event-id': '2' };
    expect((await fetch(`${replica.url}${match.path}/stream`, { headers })).status).toBe(204);
  });

  test.each([
    ['its key is revoked', 'unauthenticated', (organiser) => replica.admin.delete(`/v1/keys/${organiser.keyId}`)],
    ['its token is reissued', 'unauthenticated', (organiser, { path }) => organiser.post(`${path}/seats/away/token`)],
    ['its match is deleted', 'not-found', (organiser, { path }) => organiser.delete(path)],
  ])('ends, with nothing more sent, when %s', async (cause, code, cut) => {
    const organiser = await newOrganiser(replica);
    const match = await openMatch(organiser);
    const stream = await openStream(cause.includes('key') ? organiser : match.away, `${match.path}/stream`);
    await stream.take(1);
    await cut(organiser, match);
    await match.home.send('POST', match.actions, CONCEDE);
    expect(await stream.take()).toEqual([]);
    expect(stream.comments.at(-1)).toBe(code);
  });

  test('leaves no watcher behind when its client goes', async () => {
    const match = await openMatch(replica.admin);
    const watchers = countWatchers(replica);
    const stream = await openStream(match.home, `${match.path}/stream`);
    await stream.take(1);
    expect(watchers.now).toBe(1);
    stream.leave();
    await eventually(() => expect(watchers.now).toBe(0));
  });
});

describe('a stream ticket', () => {
  const browser = () => replica.admin.as(null);
  const ticketTo = async (match) => (await match.home.post(`${match.path}/stream-tickets`)).ticket;

  test('opens the stream with no header, and stays out of the log, as the token does', async () => {
    const match = await openMatch(replica.admin);
    const ticket = await ticketTo(match);
    const stream = await openStream(browser(), `${match.path}/stream?ticket=${ticket}`);
    expect(seqsOf(await stream.take(1))).toEqual([1]);
    const logged = replica.logLines.join();
    expect(logged).toContain(`${match.path}/stream"`);
    for (const secret of [ticket, match.home.token]) expect(logged).not.toContain(secret.slice(-30));
  });

  test('opens nothing else, and dies with its token', async () => {
    const [match, other] = [await openMatch(replica.admin), await openMatch(replica.admin)];
    const ticket = await ticketTo(match);
    const refusals = [
      await browser().refused.get(`${match.path}/stream`),
      await browser().refused.get(`${match.path}/stream?ticket=${ticket.slice(0, -1)}`),
      await browser().refused.get(`${match.path}/stream?ticket=${match.home.token}`),
      await browser().refused.get(`${other.path}/stream?ticket=${ticket}`),
      await browser().as(ticket).refused.get(match.path),
    ];
    await replica.admin.post(`${match.path}/seats/home/token`);
    refusals.push(await browser().refused.get(`${match.path}/stream?ticket=${ticket}`));
    expect(refusals.map(({ status }) => status)).toEqual(Array(6).fill(401));
  });

  test('expires when it says', async () => {
    const match = await openMatch(replica.admin);
    const { ticket, expiresAt } = await match.home.post(`${match.path}/stream-tickets`);
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(expiresAt) });
    onTestFinished(() => vi.useRealTimers());
    expect((await browser().refused.get(`${match.path}/stream?ticket=${ticket}`)).status).toBe(401);
  });
});

describe('a subscription', () => {
  const socketOf = ({ credential }) => openSocket(replica.url, { connectionParams: credential });

  test.each([
    ['connectionParams', (credential) => ({ connectionParams: credential })],
    ['headers in connectionParams', (it) => ({ connectionParams: { headers: { Authorization: it.authorization } } })],
    ['a header', (credential) => ({ headers: credential })],
  ])('with its credential in %s gets the backlog, the news and the end', async (_, carry) => {
    const match = await openMatch(replica.admin);
    await match.step();
    const socket = openSocket(replica.url, carry(match.spectator.credential));
    const { results, ended } = subscribe(socket, ENTRIES, { id: match.id, after: 1 });
    await eventually(() => expect(results).toHaveLength(1));
    await match.step();
    await match.home.post(match.actions, CONCEDE);
    expect(await ended).toBe('complete');
    expect(results).toEqual(
      (await match.log()).slice(1).map(({ seq, hash }) => ({ data: { entries: { seq, hash } } })),
    );
  });

  test("is refused with REST's code, and leaves no error in the service's log", async () => {
    const [match, other] = [await openMatch(replica.admin), await openMatch(replica.admin)];
    const codeFor = async (caller, variables) =>
      (await subscribe(socketOf(caller), ENTRIES, variables).ended)[0].extensions.code;
    expect(await codeFor(replica.admin.as(null), { id: match.id })).toBe('unauthenticated');
    expect(await codeFor(replica.admin.as('mistyped'), { id: match.id })).toBe('unauthenticated');
    expect(await codeFor(other.home, { id: match.id })).toBe('not-found');
    expect(await codeFor(match.home, { id: match.id, after: -1 })).toBe('malformed');
    expect(replica.logLines.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });

  test.each([
    ['an unknown field', ENTRIES.replace('hash', 'colour'), {}],
    ['a syntax error', ENTRIES.slice(0, -1), {}],
    ['a query in its place', '{ __typename }', {}],
    ['a variable of the wrong type', ENTRIES, { after: 'one' }],
    ['a missing variable', ENTRIES, { id: undefined }],
  ])('with %s is malformed', async (_, query, variables) => {
    const match = await openMatch(replica.admin);
    const { results, ended } = subscribe(socketOf(match.home), query, { id: match.id, ...variables });
    expect(await ended).toMatchObject([{ extensions: { code: 'malformed' } }]);
    expect(results).toEqual([]);
  });

  test('ends with a coded error when its token is reissued', async () => {
    const match = await openMatch(replica.admin);
    const { results, ended } = subscribe(socketOf(match.home), ENTRIES, { id: match.id });
    await eventually(() => expect(results).toHaveLength(1));
    await replica.admin.post(`${match.path}/seats/home/token`);
    await ended;
    expect(results.slice(1)).toMatchObject([{ errors: [{ extensions: { code: 'unauthenticated' } }] }]);
  });

  test('leaves no watcher behind when it is stopped', async () => {
    const match = await openMatch(replica.admin);
    const watchers = countWatchers(replica);
    const { stop } = subscribe(socketOf(match.home), ENTRIES, { id: match.id });
    await eventually(() => expect(watchers.now).toBe(1));
    stop();
    await eventually(() => expect(watchers.now).toBe(0));
  });

  test('leaves none when its socket drops, even if the client used its id twice', async () => {
    const match = await openMatch(replica.admin);
    const watchers = countWatchers(replica);
    const socket = new WebSocket(`${replica.url}/graphql`, 'graphql-transport-ws', { headers: match.home.credential });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init' }));
    await once(socket, 'message');
    const payload = { query: ENTRIES, variables: { id: match.id } };
    for (const _ of upTo(2)) socket.send(JSON.stringify({ type: 'subscribe', id: '1', payload }));
    await eventually(() => expect(watchers.now).toBe(2));
    socket.terminate();
    await eventually(() => expect(watchers.now).toBe(0));
  });

  test('that is stopped before it has begun sends nothing, and gives up its place', async () => {
    const match = await openMatch(replica.admin);
    const socket = new WebSocket(`${replica.url}/graphql`, 'graphql-transport-ws', { headers: match.home.credential });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init' }));
    await once(socket, 'message');
    const heard = [];
    socket.on('message', (text) => heard.push(JSON.parse(text)));
    socket.send(
      JSON.stringify({ type: 'subscribe', id: '1', payload: { query: ENTRIES, variables: { id: match.id } } }),
    );
    socket.send(JSON.stringify({ type: 'complete', id: '1' }));
    await eventually(() => expect(heard.some(({ id }) => id === '1')).toBe(true));
    expect(heard.filter(({ type }) => type === 'next')).toEqual([]);
    await eventually(() => expect(replica.service.streams.count).toBe(0));
    socket.terminate();
  });

  test('has its socket closed if the client greets twice, as the protocol asks', async () => {
    const socket = new WebSocket(`${replica.url}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    for (const _ of upTo(2)) socket.send(JSON.stringify({ type: 'connection_init' }));
    expect((await once(socket, 'close'))[0]).toBe(4429);
  });
});
