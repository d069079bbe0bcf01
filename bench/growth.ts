/** How the service holds up as a match gets longer, and as matches get more. */
import { once } from 'node:events';
import { type ClientRequest, get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { firstTokens } from '../dist/matches/create.js';
import { within } from './compare.js';
import { advance, deal, headersOf, LIVE, LiveMatches, overRest, type Seated } from './live-matches.js';
import { burst, CONNECTIONS, interleave, type Load, type Request, times } from './load.js';
import { cloneMatches, nth, type Recording, storeCopy } from './recordings.js';
import { ADMIN_KEY, ask, type Rig, type Server, type Store } from './rig.js';
import type { Row } from './row.js';

const STREAMS = 5000;
const MEGABYTE = 2 ** 20;

export async function lateRows(rig: Rig, recordings: Recording[]): Promise<Row[]> {
  const store = await rig.newStore();
  const service = await rig.service(store);
  function quarterFrom(start: number): Load {
    const live = new LiveMatches(store, recordings, [start, start + 0.25]);
    return async () => {
      const requests = await live.next(overRest);
      // A copy is stored with no snapshot, so its first action would also fold all of its log, as no real match's does.
      await Promise.all(live.matches.map(({ id }) => ask(service, `/v1/matches/${id}`)));
      return burst(service, requests);
    };
  }
  const { early, late } = await interleave({ early: quarterFrom(0), late: quarterFrom(0.75) }, 2);
  const what = "An action in a match's last quarter";
  return [within(1.25, [what, 1000 / late.perSecond], ['One in its first', 1000 / early.perSecond], 'ms')];
}

/** A database with `count` matches in their first quarter, and a service on it. */
export async function stocked(rig: Rig, recordings: Recording[], count: number) {
  const store = await rig.newStore();
  const service = await rig.service(store);
  const live = new LiveMatches(store, recordings, [0, 0.25]);
  await live.load(service)();
  const originals = times(count - LIVE, (index) => ({ ...nth(live.matches, index) }));
  const halves = [originals.slice(0, count / 2), originals.slice(count / 2)];
  const ids = await Promise.all(
    halves.map((half) =>
      cloneMatches(
        store,
        half.map(({ id }) => id),
      ),
    ),
  );
  // Autovacuum would otherwise do this in the middle of a measurement.
  await store.pool.query('VACUUM ANALYZE');
  return { store, service, live, others: originals.map((match, index) => ({ ...match, id: ids.flat()[index] ?? '' })) };
}

function lists(service: Server) {
  const queries = ['', '?status=in-progress', '?status=finished', '?externalId=none'];
  const list = (index: number): Request => ({
    method: 'GET',
    path: `/v1/matches${nth(queries, Math.floor(index / CONNECTIONS))}`,
    headers: headersOf(ADMIN_KEY),
  });
  return () => burst(service, deal(times(4 * LIVE, list)));
}

export async function storedRows(rig: Rig, recordings: Recording[]): Promise<Row[]> {
  const many = await stocked(rig, recordings, 10_000);
  const rows = await rig.within(async () => {
    const few = await stocked(rig, recordings, 1000);
    const { actions1k, actions10k, lists1k, lists10k } = await interleave({
      actions1k: few.live.load(few.service),
      actions10k: many.live.load(many.service),
      lists1k: lists(few.service),
      lists10k: lists(many.service),
    });
    const row = (what: string, large: { perSecond: number }, small: { perSecond: number }): Row =>
      within(
        1.25,
        [`${what} with 10,000 stored matches`, 1000 / large.perSecond],
        ['With 1,000', 1000 / small.perSecond],
        'ms',
      );
    return [row('An action', actions10k, actions1k), row('A list', lists10k, lists1k)];
  });
  return [...rows, await memoryRow(many.store, many.service, [...many.live.matches, ...many.others])];
}

/** Every match is played on twice, and half of them are watched meanwhile. Each stream must get both entries. */
export async function memoryRow(store: Store, service: Server, all: Seated[]): Promise<Row> {
  const [roomy, ending] = [true, false].map((it) =>
    all.filter((match) => match.seq + 2 < match.recording.moves.length === it),
  );
  const matches = [...(roomy ?? [])];
  for (const { recording } of ending ?? [])
    matches.push({ id: await storeCopy(store, recording, 1), recording, seq: 1 });

  const streams: ClientRequest[] = [];
  let entries = 0;
  async function watch({ id, seq }: Seated): Promise<void> {
    const headers = headersOf(firstTokens(store.signer, id).spectator);
    const stream = get(`${service.url}/v1/matches/${id}/stream?after=${seq}`, { headers, agent: false });
    streams.push(stream);
    const [response] = (await once(stream, 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`a stream was answered with ${response.statusCode}`);
    response.on('data', (chunk) => {
      entries += String(chunk).match(/^id: /gm)?.length ?? 0;
    });
  }
  try {
    for (let next = 0; next < STREAMS; next += 100) await Promise.all(matches.slice(next, next + 100).map(watch));
    for (const _ of [1, 2]) await burst(service, deal(matches.map((match) => advance(store, match, overRest))));
    for (let waited = 0; entries < 2 * STREAMS && waited < 300; waited++) await sleep(100);
    if (entries !== 2 * STREAMS) throw new Error(`the streams got ${entries} entries of ${2 * STREAMS}`);
    const peak = (await service.usage()).peakBytes / MEGABYTE;
    return within(1, ['Peak memory with 10,000 live matches and 5,000 open streams', peak], ['The budget', 512], 'MB');
  } finally {
    for (const stream of streams) stream.destroy();
  }
}

/** Whole matches, all written by the service, with an idempotency key for each action. */
export async function bytesRows(rig: Rig, recordings: Recording[]): Promise<string[]> {
  const store = await rig.newStore();
  const plays = async (recording: Recording): Promise<Request[]> => {
    const match = { id: await storeCopy(store, recording, 1), recording, seq: 1 };
    return recording.moves.map(() => advance(store, match, overRest));
  };
  const service = await rig.service(store);
  const all = await Promise.all(recordings.map(plays));
  await Promise.all(all.map((requests) => burst(service, [requests])));
  await store.pool.query('VACUUM FULL');
  const { rows } = await store.pool.query(`SELECT count(*) AS entries, sum(octet_length(entry::text)) AS json,
    (SELECT sum(pg_total_relation_size(it)) FROM unnest('{matches,match_entries,match_snapshots}'::regclass[]) it) AS disk
    FROM match_entries`);
  const each = (total: string, unit = 1): number => Math.round(Number(total) / recordings.length / unit);
  const [{ entries, json, disk }] = rows;
  return [
    `A finished match has ${each(entries)} entries on average, which are ${each(json, 1024)} KB of JSON, and takes ${each(disk, 1024)} KB on disk with its indexes and snapshot.`,
  ];
}
