import { describe, expect, test } from 'vitest';
import { pointersOf } from '../support/client.js';
import { useReplica } from '../support/replica.js';
import { asks, brawler, CONCEDE, openMatch, playOf, READY, rollsOf, seeded, upTo } from '../support/served-match.js';

const replica = useReplica();
const OTHER = { home: 'away', away: 'home' };

/** A match in which a player with no opponent near him has just been activated to move. */
async function aboutToMove() {
  const match = await openMatch(replica.admin, seeded('a stroll'));
  const { seat, state, decision } = await match.playUntil(asks('turn'));
  const movers = decision.options.map(({ action }) => action).filter(({ as }) => as === 'move');
  const squareOf = ({ player }) => state[seat].players.find(({ id }) => id === player).at;
  const [action] = movers.sort((a, b) => Math.abs(squareOf(b).x - 9.5) - Math.abs(squareOf(a).x - 9.5));
  const view = await match.step(() => action);
  const from = squareOf(action);
  const option = view.decision.options.find((each) => each.action.type === 'move');
  const to = option.squares.find((square) => stepsBetween(square, from) === 2);
  return { match, coach: match[seat], expectedSeq: view.seq, option, from, to };
}

const stepsBetween = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

describe('an accepted action', () => {
  test('answers with the new view and its entry, as both are then read', async () => {
    const match = await openMatch(replica.admin);
    const action = { type: 'ready', nonce: 'mine' };
    const { entry, ...view } = await match.home.post(match.actions, { expectedSeq: 1, action });
    expect(entry).toMatchObject({ seq: 2, by: { kind: 'coach', side: 'home' }, action, hash: view.hash });
    expect(await match.home.get(match.path)).toEqual(view);
    expect((await match.log())[1]).toEqual(entry);
  });

  test("given by an option's id is logged as that option's action", async () => {
    const match = await openMatch(replica.admin);
    const { seat, seq, decision } = await match.playUntil(asks('setup'));
    const { id, action } = decision.options.at(-1);
    expect((await match[seat].post(match.actions, { expectedSeq: seq, optionId: id })).entry.action).toEqual(action);
  });

  test.each([
    ['`move {to}`', ({ to }) => ({ action: { type: 'move', to } })],
    ['`optionId` and `to`', ({ option, to }) => ({ optionId: option.id, to })],
  ])('given as %s is logged as a path', async (_, submission) => {
    const moving = await aboutToMove();
    const { match, coach, expectedSeq, from, to } = moving;
    const { action } = (await coach.post(match.actions, { expectedSeq, ...submission(moving) })).entry;
    expect(action).toEqual({ type: 'move', path: [expect.anything(), to] });
    expect([stepsBetween(from, action.path[0]), stepsBetween(action.path[0], to)]).toEqual([1, 1]);
  });

  test('shows the options and the default to the deciding seat alone', async () => {
    const match = await openMatch(replica.admin);
    const { decision: answered } = await match.home.post(match.actions, READY);
    expect((await match.away.get(match.path)).decision).toMatchObject({
      options: [{ action: { type: 'ready' } }],
      default: { type: 'ready' },
    });
    const others = await Promise.all([match.home, match.spectator, replica.admin].map((it) => it.get(match.path)));
    for (const decision of [answered, ...others.map((view) => view.decision)]) {
      expect(decision).toMatchObject({ side: 'away', kind: 'ready' });
      expect(decision).not.toHaveProperty('options');
      expect(decision).not.toHaveProperty('default');
    }
  });
});

describe('expectedSeq', () => {
  test('is checked before whose decision it is', async () => {
    const match = await openMatch(replica.admin);
    await match.home.post(match.actions, READY);
    const refusal = (seat, expectedSeq) => match[seat].refused.post(match.actions, { ...READY, expectedSeq });
    const stale = { status: 409, code: 'stale-seq', seq: 2 };
    expect(await refusal('home', 1)).toMatchObject(stale);
    expect(await refusal('away', 1)).toMatchObject(stale);
    expect(await refusal('away', 3)).toMatchObject(stale);
    const wrongSeat = await refusal('home', 2);
    expect(wrongSeat).toMatchObject({ status: 403, code: 'wrong-seat' });
    expect(wrongSeat).not.toHaveProperty('options');
  });

  test.each([2, 3, 4])('may be %i, where the decision opened at 2 and two entries left it open', async (seq) => {
    const match = await openMatch(replica.admin);
    await match.home.post(match.actions, READY);
    for (const _ of upTo(2)) await replica.admin.post(`${match.path}/seats/spectator/token`);
    expect((await match.away.post(match.actions, { ...READY, expectedSeq: seq })).seq).toBe(5);
  });

  test('lets one of two racing actions land', async () => {
    const match = await openMatch(replica.admin);
    const ready = (nonce) => ({ expectedSeq: 1, action: { type: 'ready', nonce } });
    const answers = await Promise.all(['a', 'b'].map((it) => match.home.send('POST', match.actions, ready(it))));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await match.log()).slice(1)).toEqual([answers.find(({ ok }) => ok).body.entry]);
  });
});

describe('conceding', () => {
  test.each(['ready', 'setup', 'activation'])('is open to the side that waits on a %s decision', async (kind) => {
    const match = await openMatch(replica.admin, seeded('giving up'));
    const { seat } = await match.playUntil(asks(kind), brawler);
    expect(await match[OTHER[seat]].post(match.actions, CONCEDE)).toMatchObject({
      status: 'finished',
      decision: null,
      result: { winner: seat, kind: 'conceded' },
    });
  });

  test('leaves a match that takes no more actions', async () => {
    const match = await openMatch(replica.admin);
    await match.home.post(match.actions, CONCEDE);
    for (const late of [CONCEDE, { ...READY, expectedSeq: 2 }])
      expect(await match.away.refused.post(match.actions, late)).toMatchObject({ status: 422, code: 'match-finished' });
    expect(await match.log()).toHaveLength(2);
  });
});

describe('a refused action', () => {
  const square = { x: 1, y: 1 };
  const acting = (action) => ({ expectedSeq: 1, action });

  test.each([
    [[''], { expectedSeq: 1 }],
    [[''], { ...READY, optionId: 'ready' }],
    [[''], []],
    [[''], null],
    [[''], undefined],
    [['/expectedSeq'], { action: READY.action }],
    [['/expectedSeq'], { ...READY, expectedSeq: '1' }],
    [['/expectedSeq'], { ...READY, expectedSeq: 2 ** 31 }],
    [['/to'], { ...READY, to: square }],
    [['/action/colour', '/extra'], { ...acting({ type: 'ready', colour: 'red' }), extra: 1 }],
    [['/action/type'], acting({})],
    [['/action/type'], acting({ type: 'create-match' })],
    [['/action/type'], acting({ type: 7 })],
    [['/action/follow'], acting({ type: 'follow-up', follow: 'true' })],
    [['/action/to/x', '/action/to/y'], acting({ type: 'kick', to: { x: 1.5 } })],
    [['/action'], acting({ type: 'move', to: square, path: [square] })],
    [['/action/nonce'], acting({ type: 'ready', nonce: 'a\0b' })],
    [['/action/nonce'], acting({ type: 'ready', nonce: '\udc00' })],
  ])('is malformed at %j: %j', async (pointers, body) => {
    const match = await openMatch(replica.admin);
    const problem = await match.home.refused.post(match.actions, body);
    expect(problem).toMatchObject({ status: 400, code: 'malformed' });
    expect(pointersOf(problem)).toEqual(pointers);
    expect(await match.log()).toHaveLength(1);
  });

  const withNonce = (bytes) => Buffer.from(JSON.stringify(acting({ type: 'ready', nonce: bytes })), 'latin1');

  test.each([
    ['cut short', 400, Buffer.from('{"expectedSeq":'), 'application/json'],
    ['not UTF-8', 400, withNonce('caf\xe9'), 'application/json'],
    ['with a character cut short', 400, withNonce('\xf0\x9f\x8f'), 'application/json'],
    ['nested without end', 400, Buffer.from('['.repeat(1e5) + ']'.repeat(1e5)), 'application/json'],
    ['over a megabyte', 413, withNonce('x'.repeat(2 ** 20)), 'application/json'],
    ['plain text', 415, withNonce('x'), 'text/plain'],
    ['a form', 415, withNonce('x'), 'application/x-www-form-urlencoded'],
  ])('whose body is %s gets %i', async (_, status, bytes, type) => {
    const match = await openMatch(replica.admin);
    expect((await match.home.refused.post(match.actions, bytes, { 'content-type': type })).status).toBe(status);
    expect(await match.log()).toHaveLength(1);
  });

  test('that is illegal names a rule of the catalogue, and the legal options', async () => {
    const { match, coach, expectedSeq, option, to } = await aboutToMove();
    const { options } = (await coach.get(match.path)).decision;
    for (const submission of [
      { action: { type: 'ready' } },
      { action: { type: 'move', path: [to] } },
      { action: { type: 'block', target: 'home-99' } },
      { optionId: 'fly' },
      { optionId: option.id, to: { x: -5, y: 50 } },
      { optionId: options.find(({ squares }) => !squares).id, to },
    ]) {
      const problem = await coach.refused.post(match.actions, { expectedSeq, ...submission });
      expect(problem).toMatchObject({ status: 422, code: 'illegal-action', options });
      expect((await coach.get(`/v1/rulesets/sevens/rules/${problem.rule}`)).id).toBe(problem.rule);
    }
  });

  test('stores nothing and rolls nothing: a twin match without the refusals goes the same way', async () => {
    const [calm, pestered] = await Promise.all(upTo(2).map(() => openMatch(replica.admin, seeded('twins'))));
    const blocked = ({ entry }) => entry && rollsOf([entry]).some((roll) => roll.for === 'block');
    const { seq: last } = await calm.playUntil(blocked, brawler);

    for (let view = await pestered.deciding(); view.seq < last; view = await pestered.step(brawler, view)) {
      const { seat, seq: expectedSeq } = view;
      const action = brawler(view);
      const refusals = await Promise.all([
        pestered[seat].refused.post(pestered.actions, { expectedSeq, action, extra: true }),
        pestered[OTHER[seat]].refused.post(pestered.actions, { expectedSeq, action }),
        pestered[seat].refused.post(pestered.actions, { expectedSeq: expectedSeq + 1, action }),
        pestered[seat].refused.post(pestered.actions, { expectedSeq, action: { type: 'foul', target: 'away-99' } }),
      ]);
      expect(refusals.map(({ status }) => status)).toEqual([400, 403, 409, 422]);
    }
    expect(playOf(await pestered.log())).toEqual(playOf(await calm.log()));
  });
});
