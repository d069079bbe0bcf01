import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { createClient, ProblemError, unwrap } from '../../src/client/index.js';
import { cuttingProxy } from '../support/cutting-proxy.js';
import { ADMIN_KEY, useReplica } from '../support/replica.js';
import { asks, CONCEDE, NO_SUCH_ID, openMatch, READY, seeded, seqsOf, TEAMS, upTo } from '../support/served-match.js';
import { eventually } from '../support/streams.js';

const replica = useReplica();

async function through(faults, { token = ADMIN_KEY, ...retry } = {}) {
  const proxy = await cuttingProxy(replica.url, faults);
  const retries = [];
  const onRetry = (each) => retries.push(each);
  const api = createClient({ baseUrl: `${proxy.url}/`, token, retry: { backoffMs: 4, onRetry, ...retry } });
  return { ...proxy, api, retries };
}

const keysOf = (requests) => new Set(requests.map(({ headers }) => headers['idempotency-key']));
const at = (id) => ({ params: { path: { id } } });

describe('retries', () => {
  test('a match whose answer is lost or cut short is made once', async () => {
    const { api, requests } = await through(['drop', 'lose', { cutAfter: 50 }]);
    const externalId = randomUUID();

    const { id } = await unwrap(api.POST('/v1/matches', { body: { ...TEAMS, externalId } }));

    expect(requests).toHaveLength(4);
    expect(keysOf(requests).size).toBe(1);
    expect((await replica.admin.get(`/v1/matches?externalId=${externalId}`)).items).toMatchObject([{ id }]);
  });

  test('an action whose answer is lost gets that answer, and no conflict', async () => {
    const match = await openMatch(replica.admin);
    const { api } = await through(['lose']);

    const { data } = await api.as(match.home.token).POST('/v1/matches/{id}/actions', { ...at(match.id), body: READY });

    expect(data.entry).toMatchObject({ seq: 2, action: READY.action });
    expect(await match.log()).toHaveLength(2);
  });

  test("each write has a key of its own, unless it brings the caller's", async () => {
    const { api, requests } = await through([]);

    await api.POST('/v1/matches', { body: TEAMS });
    await api.POST('/v1/matches', { body: TEAMS });
    await api.POST('/v1/matches', { body: TEAMS, params: { header: { 'Idempotency-Key': 'mine' } } });

    expect([...keysOf(requests)]).toEqual([
      expect.stringMatching(/^\w{32}$/),
      expect.stringMatching(/^\w{32}$/),
      'mine',
    ]);
  });

  test('Retry-After is heeded, and without it the pauses double', async () => {
    const faults = [{ status: 429, headers: { 'retry-after': '1' } }, { status: 503 }, { status: 502 }];
    const { api, retries } = await through(faults, { backoffMs: 20 });

    await unwrap(api.GET('/v1/rulesets'));

    const [asked, second, third] = retries.map(({ waitMs }) => waitMs);
    expect(asked).toBe(1000);
    expect(Math.abs(second - 40)).toBeLessThanOrEqual(10);
    expect(Math.abs(third - 80)).toBeLessThanOrEqual(20);
  });

  test('a Retry-After beyond `maxWaitMs` is handed to the caller', async () => {
    const { api, requests } = await through([{ status: 429, headers: { 'retry-after': '2' } }], { maxWaitMs: 1000 });

    expect((await api.GET('/v1/rulesets')).response.status).toBe(429);
    expect(requests).toHaveLength(1);
  });

  test('after `attempts` tries the last failure is the answer', async () => {
    const { api, requests } = await through(['drop', 'drop', 'drop', { status: 503 }], { attempts: 2 });

    await expect(api.GET('/v1/rulesets')).rejects.toThrow(TypeError);
    await expect(unwrap(api.GET('/v1/rulesets'))).rejects.toMatchObject({
      problem: { status: 503, code: 'foreign-answer' },
    });
    expect(requests).toHaveLength(4);
  });

  test('a try that takes longer than `timeoutMs` is dropped and repeated', async () => {
    const { api, retries, requests } = await through(['hang'], { timeoutMs: 500 });

    await unwrap(api.GET('/v1/rulesets'));

    expect(retries[0].cause.name).toBe('TimeoutError');
    await eventually(() => expect(requests[0].closed).toBe(true));
  });

  test('a refusal is not retried, and `unwrap` throws it', async () => {
    const { api, requests } = await through([]);

    const error = await unwrap(api.GET('/v1/matches/{id}', at(NO_SUCH_ID))).catch((thrown) => thrown);

    expect(error).toBeInstanceOf(ProblemError);
    expect(error.problem.code).toBe('not-found');
    expect(requests).toHaveLength(1);
  });

  test('an abort ends the pause, and nothing more is sent', async () => {
    const leave = new AbortController();
    const { api, requests } = await through([{ status: 503 }], {
      backoffMs: 600_000,
      maxWaitMs: 600_000,
      onRetry: () => setTimeout(() => leave.abort()),
    });

    await expect(api.GET('/v1/rulesets', { signal: leave.signal })).rejects.toMatchObject({ name: 'AbortError' });
    expect(requests).toHaveLength(1);
  });

  test('an answer with no body passes, through a `fetch` of the caller', async () => {
    const { id } = await openMatch(replica.admin);
    const methods = [];
    const own = (request) => methods.push(request.method) && fetch(request);
    const api = createClient({ baseUrl: replica.url, token: ADMIN_KEY, fetch: own });

    expect((await api.DELETE('/v1/matches/{id}', at(id))).response.status).toBe(204);
    expect(methods).toEqual(['DELETE']);
  });

  test('a setting that makes no sense is refused at once', () => {
    expect(() => createClient({ baseUrl: replica.url, retry: { attempts: 0 } })).toThrow('retry.attempts');
  });
});

describe('the stream', () => {
  async function gather(entries, each = () => {}) {
    const gathered = [];
    for await (const entry of entries) {
      gathered.push(entry);
      await each(entry);
    }
    return gathered;
  }

  test('gives each entry once, however often it is cut or stalls, and ends with the match', async () => {
    const match = await openMatch(replica.admin, seeded('stream'));
    await match.playUntil(asks('turn'));
    await match.home.post(match.actions, CONCEDE);
    const log = await match.log();
    const first = JSON.stringify(log[0]).length;
    const faults = [{ cutAfter: 100 }, { cutAfter: first + 60 }, 'drop', { status: 503 }, 'drop', { stallAfter: 700 }];
    const { api, requests } = await through(faults, { token: match.spectator.token, attempts: 2, timeoutMs: 1000 });

    expect(await gather(api.entries(match.id))).toEqual(log);
    expect(requests.length).toBeGreaterThanOrEqual(8);
    expect(requests.at(-1).headers['last-event-id']).toBe(String(log.length));
  });

  test('catches up on what happened while it was down', async () => {
    const match = await openMatch(replica.admin);
    await match.step();
    const { api, cutAll } = await through([]);
    let opened = 0;

    const entries = await gather(api.entries(match.id, { after: 1, onOpen: () => opened++ }), async ({ seq }) => {
      if (seq !== 2) return;
      cutAll();
      await match.step();
      await match.home.post(match.actions, CONCEDE);
    });

    expect(seqsOf(entries)).toEqual(upTo(4, 2));
    expect(opened).toBe(2);
  });

  test('an abort or a break closes the connection', async () => {
    const { id } = await openMatch(replica.admin);
    const { api, requests } = await through([]);
    const leave = new AbortController();

    const entries = await gather(api.entries(id, { signal: leave.signal }), () => void setTimeout(() => leave.abort()));
    for await (const _ of api.entries(id)) break;

    expect(seqsOf(entries)).toEqual([1]);
    await eventually(() => expect(requests.map(({ closed }) => closed)).toEqual([true, true]));
  });

  test('throws a refusal, and gives up on an address that never answered', async () => {
    const { api } = await through([{}, 'drop', 'drop'], { attempts: 2 });

    await expect(gather(api.entries(NO_SUCH_ID))).rejects.toMatchObject({ problem: { code: 'not-found' } });
    await expect(gather(api.entries(NO_SUCH_ID))).rejects.toThrow(TypeError);
  });
});
