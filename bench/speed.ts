/** The rows that set the service beside a baseline. */
import { randomUUID } from 'node:crypto';
import { firstTokens } from '../dist/matches/create.js';
import { isFinished } from '../dist/matches/match.js';
import { MatchBook } from '../dist/matches/match-book.js';
import { readEntries } from '../dist/store/match-log.js';
import { Wakeups } from '../dist/store/wakeups.js';
import { atLeast, within } from './compare.js';
import { overGraphql } from './graphql-face.js';
import { deal, headersOf, LIVE, LiveMatches } from './live-matches.js';
import { burst, interleave, type Load, type Request, times } from './load.js';
import { nth, type Recording, storeCopy } from './recordings.js';
import type { Rig, Store } from './rig.js';
import type { Row } from './row.js';

const BARE = 'A bare Fastify route with one INSERT';
const WARM = 'Our warm REST';

async function bareLoad(rig: Rig, store: Store): Promise<Load> {
  const server = await rig.bareRoute(store);
  const ids = times(LIVE, () => randomUUID());
  const headers = { 'content-type': 'application/json' };
  let seq = 0;
  const request = (index: number): Request => {
    const body = JSON.stringify({ seq: ++seq, text: 'x'.repeat(480) });
    return { method: 'POST', path: `/${nth(ids, index)}`, headers, body };
  };
  return () => burst(server, deal(times(16 * LIVE, request)));
}

export async function restRows(rig: Rig, recordings: Recording[]): Promise<Row[]> {
  const store = await rig.newStore();
  const loads = {
    bare: await bareLoad(rig, store),
    rest: new LiveMatches(store, recordings).load(await rig.service(store)),
  };
  // The service is still being compiled long after the bare route is, so these two are given longer to settle.
  const { bare, rest } = await interleave(loads, 5);
  return [
    atLeast(0.5, ['Actions over REST', rest.perSecond], [BARE, bare.perSecond], '/s'),
    within(4, ['Their p99', rest.p99Ms], ["The bare route's", bare.p99Ms], 'ms'),
  ];
}

export async function graphqlRows(rig: Rig, recordings: Recording[]): Promise<Row[]> {
  const store = await rig.newStore();
  const { rest, graphql } = await interleave({
    rest: new LiveMatches(store, recordings).load(await rig.service(store)),
    graphql: new LiveMatches(store, recordings).load(await rig.service(store), overGraphql),
  });
  return [atLeast(0.7, ['Actions over GraphQL', graphql.perSecond], [WARM, rest.perSecond], '/s')];
}

export async function coldRows(rig: Rig, recordings: Recording[]): Promise<Row[]> {
  const store = await rig.newStore();
  const { warm, cold } = await interleave({
    warm: new LiveMatches(store, recordings).load(await rig.service(store)),
    cold: new LiveMatches(store, recordings).load(await rig.service(store, { BB7_CACHE_MATCHES: '0' })),
  });
  return [atLeast(0.35, ['Actions with no cache', cold.perSecond], [WARM, warm.perSecond], '/s')];
}

export async function rebuildRows(rig: Rig, recordings: Recording[]): Promise<Row[]> {
  const store = await rig.newStore();
  const ids = await Promise.all(recordings.map((each) => storeCopy(store, each, each.entries.length)));
  const book = new MatchBook(store.db, new Wakeups(null), 0);
  const timed = (work: (id: string) => Promise<boolean>) => async () => {
    const started = performance.now();
    for (const id of [...ids, ...ids]) if (!(await work(id))) throw new Error(`match ${id} was not read whole`);
    return { ms: (performance.now() - started) / ids.length / 2 };
  };
  const loads = {
    read: timed(async (id) => (await readEntries(store.db, id, 1)).length > 1),
    rebuild: timed(async (id) => isFinished(await book.asOf(id))),
  };
  // These rounds are so short that the usual few would be over before the fold is compiled.
  const { read, rebuild } = await interleave(loads, 5);
  const what = 'Rebuilding a finished match from its whole log';
  return [within(1.5, [what, rebuild.ms], ['Reading and parsing its rows', read.ms], 'ms')];
}

/** Asks about the player whom the coach went on to activate, at turns spread over the matches. */
export async function pathRows(rig: Rig, recordings: Recording[]): Promise<Row[]> {
  const store = await rig.newStore();
  const requests: Request[] = [];
  for (let place = 0; place < LIVE; place++) {
    const recording = nth(recordings, place);
    const turns = recording.moves.flatMap(({ side, action }, index) =>
      action.type === 'activate' && action.as !== 'block' ? { side, player: action.player, seq: index + 1 } : [],
    );
    const { side, player, seq } = nth(turns, Math.floor((turns.length * place) / LIVE));
    const id = await storeCopy(store, recording, seq);
    const headers = headersOf(firstTokens(store.signer, id)[side]);
    requests.push({ method: 'GET', path: `/v1/matches/${id}/odds?player=${player}`, headers });
  }
  const service = await rig.service(store);
  const { bare, paths } = await interleave({
    bare: await bareLoad(rig, store),
    paths: () => burst(service, deal(times(16 * LIVE, (index) => ({ ...nth(requests, index) })))),
  });
  const what = 'Safest paths with odds for one player, over REST';
  return [within(5, [what, 1000 / paths.perSecond], [BARE, 1000 / bare.perSecond], 'ms')];
}
