import { describe, expect, test } from 'vitest';
import { adjacent } from '../../src/rules/pitch/square.js';
import { activate, block, endTurn, hit, move, moveTo, run } from '../support/actions.js';
import { pointersOf } from '../support/client.js';
import { positionFrom } from '../support/given.js';
import { newOrganiser, useReplica } from '../support/replica.js';
import { asks, openMatch, seeded } from '../support/served-match.js';

const replica = useReplica();

describe('POST /v1/odds', () => {
  const plan = (position, ...actions) => ({ position: positionFrom(position), actions: actions.flat() });
  const rushes = (rerolls) => plan({ home: { rerolls, players: ['1 5,5 ma1'] }, away: [] }, run('6,5', '7,5', '8,5'));

  test('two rushes are 25/36, and 25/27 with a team re-roll', async () => {
    const success = async (rerolls) => (await replica.admin.post('/v1/odds', rushes(rerolls))).success;

    expect(await success(0)).toEqual({ numerator: 25, denominator: 36, decimal: 0.6944 });
    expect(await success(1)).toEqual({ numerator: 25, denominator: 27, decimal: 0.9259 });
  });

  test('GraphQL carries terms that are beyond its Int', async () => {
    // Fourteen dodges along a wall of opponents, each into three tackle zones.
    const wall = Array.from({ length: 16 }, (_, index) => `${index} ${index + 1},1`);
    const path = Array.from({ length: 14 }, (_, index) => ({ x: index + 2, y: 0 }));
    const position = positionFrom({ home: ['1 1,0 ma14'], away: wall });
    const actions = [{ activate: { player: 'home-1', as: 'MOVE' } }, { move: { path } }];
    const query = 'query ($input: PlanInput!) { odds(input: $input) { success { numerator denominator } } }';

    const { data, errors } = await replica.admin.graphql(query, { input: { position, actions } });

    expect(errors).toBeUndefined();
    expect(data.odds.success).toEqual({ numerator: 1, denominator: 6 ** 14 });
  });

  test('an illegal action is refused with its index and rule', async () => {
    const body = plan({ home: ['1 5,5 ma1'], away: [] }, activate('home-1', 'move'), moveTo('15,5'));

    expect(await replica.admin.refused.post('/v1/odds', body)).toMatchObject({
      code: 'illegal-action',
      index: 1,
      rule: 'MOVE-8',
    });
  });

  test('an action that has no odds is refused, and so is a position that cannot be', async () => {
    const { refused } = replica.admin;

    expect(pointersOf(await refused.post('/v1/odds', plan({ home: ['1 5,5'], away: [] }, endTurn)))).toEqual([
      '/actions/0/type',
    ]);
    expect((await refused.post('/v1/odds', plan({ home: ['1 5,5'], away: ['1 5,5'] }))).code).toBe('illegal-position');
  });

  test('a plan that goes on past a bouncing ball is refused, and the limit is named', async () => {
    const position = { home: ['1 8,5', '2 10,4', '3 10,6'], away: ['1 9,5'], ball: '9,5' };
    const body = plan(position, activate('home-1', 'blitz'), block('away-1'), move('7,5'));

    const problem = await replica.admin.refused.post('/v1/odds', body);

    expect(problem).toMatchObject({ code: 'limit-reached', detail: expect.stringContaining('60 rolls in a row') });
    expect((await replica.admin.post('/v1/odds', plan(position, hit))).success.numerator).toBeGreaterThan(0);
  });
});

describe("a match's odds", () => {
  async function atFirstTurn() {
    const match = await openMatch(replica.admin, seeded('odds'));
    const view = await match.playUntil(asks('turn'));
    const { player } = view.decision.options.find(({ action }) => action.as === 'move').action;
    return { match, view, player, coach: match[view.seat], odds: `${match.path}/odds` };
  }

  test('what is supposed at the turn is what the activation then shows, and the path is the one walked', async () => {
    const { match, view, player, coach, odds } = await atFirstTurn();
    const supposed = await coach.get(`${odds}?player=${player}`);
    const active = await coach.post(match.actions, { expectedSeq: view.seq, action: activate(player, 'move') });

    const { paths, seq } = await coach.get(odds);

    expect(seq).toBe(active.seq);
    expect(paths).toEqual(supposed.paths);
    expect(paths.map(({ to }) => to)).toEqual(active.decision.options.find(({ id }) => id === 'move').squares);
    const { to, path } = paths.at(-1);
    const { entry } = await coach.post(match.actions, { expectedSeq: seq, action: { type: 'move', to } });
    expect(entry.action.path).toEqual(path);
    expect((await coach.get(`${odds}?at=${seq}`)).paths).toEqual(paths);
  });

  test('every viewer gets the same, and asking changes nothing', async () => {
    const { match, view, player, odds } = await atFirstTurn();

    const [first, ...others] = await Promise.all(
      [match.home, match.away, match.spectator, replica.admin].map((viewer) =>
        viewer.get(`${odds}?player=${player}&as=blitz`),
      ),
    );

    expect(first).toMatchObject({ player, activation: { as: 'blitz' } });
    expect(others).toEqual([first, first, first]);
    expect((await match.deciding()).hash).toBe(view.hash);
  });

  test('Horns count once the blitzer has moved', async () => {
    const chaos = { team: { preset: 'chaos' } };
    const match = await openMatch(replica.admin, { ...seeded('horns'), ruleset: 'classic', home: chaos, away: chaos });
    const { seat, seq, state } = await match.playUntil(asks('turn'));
    const foes = state[seat === 'home' ? 'away' : 'home'].players.filter(({ status }) => status === 'standing');
    const marked = (square) => foes.some(({ at }) => adjacent(at, square));
    const { id } = state[seat].players.find(
      (it) => it.status === 'standing' && it.skills.includes('horns') && !marked(it.at),
    );
    const coach = match[seat];
    await coach.post(match.actions, { expectedSeq: seq, action: activate(id, 'blitz') });
    const { paths } = await coach.get(`${match.path}/odds`);
    const { path } = paths.find(({ to, rolls }) => rolls.length === 0 && marked(to));
    await match.step(() => ({ type: 'move', path }));
    await match.playUntil(asks('activation'));

    const { blocks } = await coach.get(`${match.path}/odds`);

    expect(blocks[0].attack.modifiers).toContainEqual({ rule: 'SK-HORNS', value: 1, because: 'Horns' });
  });

  test('a player who cannot act is refused', async () => {
    const { view, coach, odds } = await atFirstTurn();
    const stranger = view.seat === 'home' ? 'away-1' : 'home-1';

    expect(await coach.refused.get(`${odds}?player=${stranger}`)).toMatchObject({
      code: 'illegal-action',
      rule: 'TURN-3',
    });
    expect(pointersOf(await coach.refused.get(`${odds}?as=move`))).toEqual(['/as']);
  });

  test('a decision without dice has no odds, and a stranger sees none', async () => {
    const match = await openMatch(replica.admin);

    expect(await match.home.get(`${match.path}/odds`)).toMatchObject({ seq: 1, player: null, paths: [], blocks: [] });
    expect((await (await newOrganiser(replica)).refused.get(`${match.path}/odds`)).code).toBe('not-found');
  });
});
