import { describe, expect, test } from 'vitest';
import { cast, standingAnswer } from '../support/actions.js';
import { useReplica } from '../support/replica.js';
import { asks, finished, openMatch, READY, seeded, TEAMS } from '../support/served-match.js';
import { sheet } from '../support/sheets.js';

const replica = useReplica();

/** A blitzer and six linemen, who with one point of Fan Factor cost 410. */
function veterans(treasury, advances = ['guard', 'st', 'ma']) {
  const team = sheet('human', { blitzer: 1, lineman: 6 }, { veteran: true, treasury });
  return { ...team, players: team.players.with(0, { ...team.players[0], advances }) };
}

const refusalOf = (wanted) => replica.admin.refused.post('/v1/matches', { ...TEAMS, ...wanted });

describe('a veteran team', () => {
  test('TEAM-7: is rated with its treasury and its advances', async () => {
    const check = await replica.admin.post('/v1/team-sheets/check', { ruleset: 'sevens', sheet: veterans(90) });

    expect(check).toEqual({ legal: true, cost: 410, treasury: 90, rating: 50 + 30, problems: [] });
  });

  test('CAM-7, S7-21: brings its advances and its wizard into a match', async () => {
    const { created } = await openMatch(replica.admin, { home: { team: veterans(90), wizard: true } });
    const { home, away } = created.state;

    expect(home).toMatchObject({ rating: 80, wizard: true });
    expect(home.players[0]).toMatchObject({ ma: 8, st: 4, ag: 3, av: 8, skills: ['block', 'guard'] });
    expect(away.wizard).toBe(false);
  });

  test('WIZ-2, WIZ-7: casts its one spell in the window after its turn', async () => {
    const match = await openMatch(replica.admin, { ...seeded('toad'), home: { team: veterans(90), wizard: true } });
    const { seq, state } = await match.playUntil(asks('window'));
    const submit = (action) => ({ expectedSeq: seq, action });
    const { id: target } = state.away.players.find(({ at }) => at);

    const badAim = await match.home.refused.post(match.actions, submit(cast('lightning-bolt', '9,5')));
    const after = await match.home.post(match.actions, submit(cast('zap', target)));

    expect(badAim).toMatchObject({ status: 422, rule: 'WIZ-4' });
    expect(after.entry.events[0]).toMatchObject({ type: 'spell-cast', side: 'home', spell: 'zap', target });
    expect(after.state.home.wizard).toBe(false);
  });

  test('S7-21: is refused a wizard whom it cannot pay', async () => {
    expect(await refusalOf({ away: { team: veterans(89), wizard: true } })).toMatchObject({
      status: 422,
      code: 'illegal-team',
      rule: 'S7-21',
      problems: [{ side: 'away', code: 'wizard-unaffordable' }],
    });
  });

  test('CAM-7: is refused an advance that no roll could give', async () => {
    expect(await refusalOf({ home: { team: veterans(0, ['claw']) } })).toMatchObject({
      status: 422,
      rule: 'CAM-7',
      problems: [{ side: 'home', code: 'illegal-advance' }],
    });
  });
});

describe('a classic match', () => {
  test('is played eleven a side with bought re-rolls, to the final whistle', async () => {
    const match = await openMatch(replica.admin, {
      ...seeded('eleven'),
      ruleset: 'classic',
      options: { turnsPerHalf: 1 },
      home: { team: sheet('human', { lineman: 12 }, { rerolls: 3 }), wizard: true },
    });
    const { state } = await match.playUntil(asks('kick'));
    const fielded = [state.home, state.away].map(({ players }) => players.filter(({ at }) => at).length);

    expect(state).toMatchObject({ ruleset: 'classic', home: { rerolls: 3, rating: 100, wizard: true } });
    expect(fielded).toEqual([11, 11]);

    // By default nobody moves, so nobody scores.
    expect((await match.playUntil(finished)).result).toMatchObject({ winner: null, kind: 'played' });
  });

  test('TEAM-2: refuses a Sevens team', async () => {
    const { problems } = await refusalOf({ ruleset: 'classic', home: { team: veterans(0) } });

    expect(problems).toMatchObject([{ side: 'home', code: 'too-few-players' }]);
  });
});

describe.each([
  { id: 'sevens', length: 20, fielded: 7, wizardPrice: 90, lineman: 50, mightyBlow: 'S7-12', amendedBy: 'S7-18' },
  {
    id: 'classic',
    length: 26,
    fielded: 11,
    wizardPrice: 50_000,
    lineman: 50_000,
    mightyBlow: 'SK-MIGHTY-BLOW',
    amendedBy: null,
  },
])('the catalogue of $id', ({ id, length, fielded, wizardPrice, lineman, mightyBlow, amendedBy }) => {
  const path = `/v1/rulesets/${id}`;
  const list = async (chapter) => (await replica.admin.pages(`${path}/${chapter}`)).flat();

  test('gives its pitch, prices and options', async () => {
    expect(await replica.admin.get(path)).toMatchObject({
      pitch: { length },
      playersFielded: fielded,
      teams: { wizardPrice },
      options: { turnsPerHalf: 8, wideZoneLimit: 2, overtime: false },
    });
  });

  test('lists 21 races in its own money, each with a preset that passes the check', async () => {
    const races = await list('races');

    expect(races).toHaveLength(21);
    expect(races.find((race) => race.id === 'human').positions[0]).toMatchObject({ id: 'lineman', cost: lineman });
    for (const { preset } of races) {
      expect((await replica.admin.post('/v1/team-sheets/check', { ruleset: id, sheet: preset })).problems).toEqual([]);
    }
  });

  test('gives each skill and rule as it is played there', async () => {
    expect((await list('skills')).find((skill) => skill.id === 'mighty-blow').rule).toBe(mightyBlow);
    expect(await replica.admin.get(`${path}/rules/FOUL-5`)).toMatchObject({ amendedBy });
  });
});

describe('a standing answer', () => {
  test("needs no expectedSeq, and does not make the deciding side's stale", async () => {
    const match = await openMatch(replica.admin);
    const answered = await match.away.post(match.actions, { action: standingAnswer('follow-up', 'always') });

    expect(answered).toMatchObject({ seq: 2, decision: { side: 'home', kind: 'ready' } });
    expect(answered.state.away.standingAnswers).toEqual([{ topic: 'follow-up', reply: 'always' }]);
    expect(answered.state.home.standingAnswers).toEqual([]);
    expect(await match.home.post(match.actions, READY)).toMatchObject({ seq: 3, decision: { side: 'away' } });
  });

  test('is refused for a topic that is never asked about, and from a spectator', async () => {
    const match = await openMatch(replica.admin);
    const send = (seat, topic) => seat.refused.post(match.actions, { action: standingAnswer(topic, 'never') });

    expect(await send(match.away, 'block')).toMatchObject({ status: 422, rule: 'SKILL-2' });
    expect(await send(match.spectator, 'pro')).toMatchObject({ status: 403 });
    expect((await match.home.get(match.path)).seq).toBe(1);
  });

  test("does not show the deciding side's options to the other when it is refused", async () => {
    const match = await openMatch(replica.admin);
    const problem = await match.away.refused.post(match.actions, { action: standingAnswer('block', 'never') });

    expect(problem.options ?? []).toEqual([]);
  });
});
