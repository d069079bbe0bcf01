/** Matches played through the API. */
import { hash } from 'node:crypto';

export const TEAMS = { home: { team: { preset: 'human' } }, away: { team: { preset: 'orc' } } };
export const READY = { expectedSeq: 1, action: { type: 'ready' } };
export const CONCEDE = { action: { type: 'concede' } };
export const NO_SUCH_ID = '00000000-0000-4000-8000-00000000dead';

export const seeded = (seed) => ({ dice: { mode: 'seeded', seed } });
export const seqsOf = (entries) => entries.map(({ seq }) => seq);
export const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
export const rollsOf = (entries) => entries.flatMap(({ events }) => events).filter(({ type }) => type === 'rolled');
/** What two matches with one seed and the same actions must share. */
export const playOf = (entries) => entries.map(({ by, action, events }) => ({ by, action, events }));

export const sheetOf = (count, more) => ({
  name: 'Tannery Lads',
  race: 'human',
  players: upTo(count).map((number) => ({ number, position: 'lineman' })),
  ...more,
});

export async function openMatch(organiser, wanted) {
  return matchAt(organiser, await organiser.post('/v1/matches', { ...TEAMS, ...wanted }));
}

/** A match that exists, as reached through one replica. */
export function matchAt(client, created) {
  const path = `/v1/matches/${created.id}`;
  const actions = `${path}/actions`;
  const seats = Object.fromEntries(Object.entries(created.tokens).map(([seat, token]) => [seat, client.as(token)]));

  /** The view of the side that must decide. */
  async function deciding() {
    const view = await seats.home.get(path);
    return view.decision?.side === 'away' ? seats.away.get(path) : view;
  }

  async function step(coach = byDefault, known = undefined) {
    const view = known ?? (await deciding());
    const answer = await seats[view.seat].post(actions, { expectedSeq: view.seq, action: coach(view) });
    return answer.decision && !answer.decision.options ? seats[answer.decision.side].get(path) : answer;
  }

  async function playUntil(done, coach) {
    let view = await deciding();
    while (!done(view)) view = await step(coach, view);
    return view;
  }

  const log = async () => (await seats.spectator.pages(`${path}/log`)).flat();
  return { id: created.id, created, path, actions, ...seats, deciding, step, playUntil, log };
}

export const asks = (kind) => (view) => view.decision.kind === kind;
export const finished = ({ status }) => status === 'finished';

export const byDefault = ({ decision }) => decision.default;

/** A coach who walks up to the other team and hits it. The same view always gets the same answer. */
export function brawler({ seq, seat, state, decision: { kind, options } }) {
  const anyOf = (list) => list[Number.parseInt(hash('sha256', `${seq} ${list.length}`).slice(0, 8), 16) % list.length];
  const offered = (wanted) => options.filter(({ action }) => wanted(action));
  const likes = {
    turn: [({ as }) => as === 'block', ({ as }) => as === 'blitz', ({ as }) => as === 'move'],
    activation: [({ type }) => type === 'block', ({ type }) => type === 'move' && state.activation.movementUsed === 0],
  };
  const liked = [...(likes[kind] ?? []), ({ type }) => type === 'end-activation'].map(offered);
  const { action, squares } = anyOf(liked.find((list) => list.length > 0) ?? options);
  if (action.type !== 'move') return squares ? { ...action, to: anyOf(squares) } : action;

  const foes = state[seat === 'home' ? 'away' : 'home'].players.filter(({ at }) => at);
  const gap = ({ x, y }) => Math.min(...foes.map(({ at }) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y))));
  return { ...action, to: squares.toSorted((a, b) => gap(a) - gap(b))[0] };
}
