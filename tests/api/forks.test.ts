import { describe, expect, test } from 'vitest';
import { pointersOf, withKey } from '../support/client.js';
import { exportAs, playToMidStep, rule, UNEVEN } from '../support/exports.js';
import { FACES } from '../support/faces.js';
import { withoutNulls } from '../support/graphql-twins.js';
import { newOrganiser, useReplica } from '../support/replica.js';
import { asks, brawler, CONCEDE, matchAt, openMatch, rollsOf, seeded, upTo } from '../support/served-match.js';
import { eventually } from '../support/streams.js';

const replica = useReplica();

const forkOf = async ({ path }, body) => matchAt(replica.admin, await replica.admin.post(`${path}/forks`, body));
const verdictOn = async (match) => replica.admin.post('/v1/verify', await exportAs(replica.admin, match));
const handOf = async (match, side) => {
  const { specialPlays, desperateMeasure } = (await match[side].get(match.path)).state[side];
  return { specialPlays, desperateMeasure };
};

describe.each(Object.entries(FACES))('over %s', (_, face) => {
  test('a fork starts at its entry, with a link to its origin and seats and dice of its own', async () => {
    const origin = await openMatch(replica.admin, seeded('forked'));
    const { seq } = await playToMidStep(origin);
    const then = withoutNulls(await origin.spectator.get(origin.path));
    const last = await origin.playUntil((view) => view.seq >= seq + 4, brawler);

    const created = await face.fork(replica.admin, origin, { seq, externalId: 'what if' });
    expect(created).toMatchObject({ seq: 1, externalId: 'what if', dice: { mode: 'fair' }, decision: then.decision });
    expect([created.origin, created.state]).toEqual([{ matchId: origin.id, seq, hash: then.hash }, then.state]);
    expect(created.dice.commitment).not.toBe(then.dice.commitment);

    const fork = matchAt(replica.admin, created);
    await fork.playUntil((view) => view.seq >= 12, brawler);
    expect((await origin.home.refused.get(fork.path)).status).toBe(404);
    expect((await fork.home.refused.get(origin.path)).status).toBe(404);
    expect((await origin.spectator.get(origin.path)).hash).toBe(last.hash);

    await fork.home.post(fork.actions, CONCEDE);
    const { valid, checks, summary } = await verdictOn(fork);
    expect([valid, checks.dice]).toEqual([true, true]);
    expect(summary).toContain(`entry ${seq} of match ${origin.id}`);
  });

  test('a bot takes a seat of the fork', async () => {
    const created = await face.fork(replica.admin, await openMatch(replica.admin), { home: { bot: 'random' } });
    const fork = matchAt(replica.admin, created);
    await eventually(async () => expect((await fork.log())[1]?.by).toEqual({ kind: 'bot', side: 'home' }));
  });

  test('a fork is refused past the end, at the end, and to whoever may not both read and play', async () => {
    const organiser = await newOrganiser(replica);
    const origin = await openMatch(organiser);
    await origin.home.post(origin.actions, CONCEDE);
    const keyWith = async (scopes) =>
      organiser.as((await replica.admin.post('/v1/keys', { organisationId: organiser.organisationId, scopes })).key);

    for (const [client, seq, code] of [
      [organiser, 3, 'not-found'],
      [organiser, 2, 'match-finished'],
      [origin.home, 1, 'missing-scope'],
      [await keyWith(['play']), 1, 'missing-scope'],
      [await keyWith(['read']), 1, 'missing-scope'],
      [await newOrganiser(replica), 1, 'not-found'],
    ])
      expect((await face.refusedFork(client, origin, { seq })).code).toBe(code);
    expect((await organiser.get('/v1/matches')).items).toHaveLength(1);
  });
});

test('a fork has fresh dice unless it is given a seed', async () => {
  const dice = seeded('one seed');
  const origin = await openMatch(replica.admin, dice);
  const gateOf = async (match) => {
    await match.playUntil(asks('turn'));
    return rollsOf(await match.log()).map(({ values }) => values);
  };
  const [own, again, fresh] = [
    await gateOf(origin),
    await gateOf(await forkOf(origin, { seq: 1, ...dice })),
    await gateOf(await forkOf(origin, { seq: 1 })),
  ];
  expect(again).toEqual(own);
  expect(fresh).not.toEqual(own);
});

describe('secrets', () => {
  /** Home draws by the seed, and both sides pick the option with that number. */
  async function withSecrets(seed, pick, last) {
    const options = { specialPlays: { cost: 'free' } };
    const match = await openMatch(replica.admin, { ...UNEVEN, ...seeded(seed), options });
    const coach = ({ decision }) => (decision.kind === 'pick-play' ? decision.options[pick].action : decision.default);
    const { seq } = await match.playUntil(last, coach);
    return { ...match, seq };
  }

  test('what both seats of a fork see, at any entry of a live match, does not depend on its secrets', async () => {
    const twins = [await withSecrets('a', 0, ({ seq }) => seq >= 8), await withSecrets('c', 5, ({ seq }) => seq >= 8)];
    const [one, another] = await Promise.all(twins.map((twin) => handOf(twin, 'home')));
    for (const name of Object.keys(one)) expect(one[name]).not.toEqual(another[name]);

    const secretsIn = async (twin, seq) => {
      const fork = await forkOf(twin, { seq, ...seeded('the same for both') });
      await rule(replica.admin, fork, { type: 'void' });
      const file = await exportAs(replica.admin, fork);
      expect((await replica.admin.post('/v1/verify', file)).problems).toEqual([]);
      return JSON.stringify(file).match(/"(plays|specialPlays)":\[.*?\]|"(measure|desperateMeasure)":".*?"/g);
    };
    for (const seq of upTo(8, 3)) {
      const seen = await secretsIn(twins[0], seq);
      expect(seen.join()).toContain('"measure"');
      expect(await secretsIn(twins[1], seq)).toEqual(seen);
    }
  });

  test('what is drawn again varies, and is a whole hand', async () => {
    const origin = await withSecrets('a', 0, asks('toss'));
    const hands = [];
    for (const seed of upTo(5)) hands.push(await handOf(await forkOf(origin, seeded(`fork ${seed}`)), 'home'));
    for (const hand of hands)
      expect(hand).toEqual({ specialPlays: [expect.any(String)], desperateMeasure: expect.any(String) });
    expect(new Set(hands.map(({ specialPlays }) => specialPlays[0])).size).toBeGreaterThan(1);
    expect(new Set(hands.map(({ desperateMeasure }) => desperateMeasure)).size).toBeGreaterThan(1);
  });

  test('a fork of a finished match keeps the true hands, which are public by then', async () => {
    const origin = await withSecrets('a', 3, asks('toss'));
    const hands = (match) => Promise.all(['home', 'away'].map((side) => handOf(match, side)));
    const held = await hands(origin);
    await origin.away.post(origin.actions, CONCEDE);
    expect(await hands(await forkOf(origin, { seq: origin.seq }))).toEqual(held);
  });
});

test('a fork can be forked and rewound, outlives its origin, and is made once however often it is asked for', async () => {
  const origin = await openMatch(replica.admin);
  await origin.playUntil(asks('turn'));
  const ask = () => replica.admin.post(`${origin.path}/forks`, {}, withKey('one fork'));
  const fork = matchAt(replica.admin, await ask());
  expect(await ask()).toEqual(fork.created);
  await replica.admin.delete(origin.path);

  await fork.step();
  expect((await rule(replica.admin, fork, { type: 'rewind', seq: 1 })).state).toEqual(fork.created.state);
  const second = await forkOf(fork, {});
  expect(second.created).toMatchObject({ paused: false, origin: { matchId: fork.id, seq: 3 } });
  for (const match of [fork, second]) expect((await verdictOn(match)).problems).toEqual([]);
});

test('a fork has a clock only if it asks for one', async () => {
  const origin = await openMatch(replica.admin, { clock: { per: 'turn' } });
  expect((await forkOf(origin, {})).created.clock).toBeNull();
  const timed = await forkOf(origin, { clock: { per: 'decision', hours: 1 } });
  expect(timed.created.clock).toMatchObject({ seconds: 3600, deadline: expect.any(String) });
});

test('a fork at a roll needs table dice; one at a later decision takes any', async () => {
  const dice = { mode: 'table' };
  const origin = await openMatch(replica.admin, { dice, ...UNEVEN });
  const { seq } = await origin.playUntil(asks('roll'));
  expect(pointersOf(await replica.admin.refused.post(`${origin.path}/forks`, {}))).toEqual(['/dice/mode']);
  const ones = ({ decision }) =>
    decision.dice ? { type: 'roll', values: Array(decision.dice.count).fill(1) } : decision.default;
  await origin.playUntil(asks('toss'), ones);

  for (const fork of [await forkOf(origin, { seq, dice }), await forkOf(origin, {})]) {
    await fork.playUntil(asks('turn'), ones);
    await rule(replica.admin, fork, { type: 'void' });
    expect((await verdictOn(fork)).problems).toEqual([]);
  }
});
