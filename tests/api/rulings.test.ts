import { describe, expect, test } from 'vitest';
import { pointersOf } from '../support/client.js';
import { useReplica } from '../support/replica.js';
import { openMatch, sheetOf } from '../support/served-match.js';

const replica = useReplica();

describe('checking a team sheet', () => {
  const check = (sheet) => replica.admin.post('/v1/team-sheets/check', { ruleset: 'sevens', sheet });

  test('prices a legal one', async () => {
    // Seven linemen at 50, and a Fan Factor at 20, out of 600.
    expect(await check(sheetOf(7))).toEqual({ legal: true, cost: 370, treasury: 230, rating: 60, problems: [] });
  });

  test('lists every problem at once, with its rule', async () => {
    const { legal, problems } = await check(sheetOf(12, { rerolls: 1 }));
    expect(legal).toBe(false);
    expect(problems.map(({ rule }) => rule).sort()).toEqual(['TEAM-1', 'TEAM-2', 'TEAM-6']);
  });

  test('finds every preset of every ruleset legal', async () => {
    for (const { id: ruleset } of (await replica.admin.get('/v1/rulesets')).items) {
      for (const { preset: sheet } of (await replica.admin.get(`/v1/rulesets/${ruleset}/races`)).items)
        expect((await replica.admin.post('/v1/team-sheets/check', { ruleset, sheet })).problems).toEqual([]);
    }
  });

  test('refuses an unknown ruleset', async () => {
    const problem = await replica.admin.refused.post('/v1/team-sheets/check', { ruleset: 'chess', sheet: sheetOf(7) });
    expect(pointersOf(problem)).toEqual(['/ruleset']);
  });
});

describe('adjudicating', () => {
  const one = (x) => ({ players: [{ number: 1, at: { x, y: 5 } }] });
  const activate = { type: 'activate', player: 'home-1', as: 'move' };
  const dodge = (more) => ({
    position: { home: one(8), away: one(9) },
    actions: [activate, { type: 'move', to: { x: 7, y: 5 } }],
    dice: [{ for: 'dodge', values: [3] }],
    ...more,
  });
  const refusal = (more) => replica.admin.refused.post('/v1/adjudicate', dodge(more));

  test('gives the events, the state and the next decision, and stores nothing', async () => {
    const before = await replica.admin.get('/v1/matches');
    const { events, state, decision, unusedDice } = await replica.admin.post('/v1/adjudicate', dodge());
    // AG 3 needs 4, and a dodge adds 1.
    expect(events.filter(({ type }) => type === 'rolled')).toMatchObject([
      { for: 'dodge', values: [3], needed: 3, success: true },
    ]);
    expect(state.home.players).toMatchObject([{ id: 'home-1', status: 'standing', at: { x: 7, y: 5 } }]);
    expect(decision).toMatchObject({ side: 'home', kind: 'activation', default: { type: 'end-activation' } });
    expect(unusedDice).toEqual([]);
    expect(await replica.admin.get('/v1/matches')).toEqual(before);
  });

  test('hands back the dice that it did not use', async () => {
    const armour = { for: 'armour', values: [1, 2] };
    const { unusedDice } = await replica.admin.post(
      '/v1/adjudicate',
      dodge({ dice: [{ for: 'dodge', values: [6, 5] }, armour] }),
    );
    expect(unusedDice).toEqual([{ for: 'dodge', values: [5] }, armour]);
  });

  test('names the illegal action, its rule and what would be legal', async () => {
    const problem = await refusal({ actions: [activate, { type: 'block', target: 'away-1' }] });
    expect(problem).toMatchObject({ status: 422, code: 'illegal-action', index: 1, rule: expect.any(String) });
    expect(problem.options.map(({ action }) => action)).toContainEqual({ type: 'end-activation' });
  });

  test.each([
    ['dice-exhausted', 'armour', 1],
    ['impossible-die', 'dodge', 7],
  ])('answers %s, naming the roll', async (code, purpose, die) => {
    const problem = await refusal({ dice: [{ for: 'dodge', values: [die] }], defaults: true });
    expect(problem).toMatchObject({ status: 422, code, for: purpose, index: 1 });
  });

  test.each([
    ['two players in a square', { home: one(8), away: one(8) }],
    ['a player off the pitch', { home: one(20), away: one(8) }],
    ['an unknown skill', { home: { players: [{ number: 1, skills: ['juggling'] }] }, away: one(8) }],
  ])('refuses a position with %s', async (_, position) => {
    expect(await refusal({ position })).toMatchObject({ code: 'illegal-position', rule: expect.any(String) });
  });

  test('takes a seat token while it is good, and no guest', async () => {
    const match = await openMatch(replica.admin);
    await match.home.post('/v1/adjudicate', dodge());
    await replica.admin.post(`${match.path}/seats/home/token`);
    for (const caller of [match.home, replica.admin.as(null)])
      expect((await caller.refused.post('/v1/adjudicate', dodge())).status).toBe(401);
  });
});
