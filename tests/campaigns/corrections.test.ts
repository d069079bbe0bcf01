import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { candidatesOf } from '../../src/campaigns/season/star-roll.js';
import { newLeague, refusalOf, score, twoTeams } from '../support/league.js';

const hurt = (injury, number) => ({ injuries: [{ number, injury }] });
const notUndone = (events) =>
  events.filter(({ type }) => type === 'not-undone').map(({ cause, amount }) => [cause, amount]);
const NOBODY = { home: { tookPart: [] }, away: { tookPart: [] } };

test('a reversed score moves the points and the 10 for winning, and rolls nothing again', () => {
  const { league, a, b } = twoTeams();
  const fixtureId = league.play(a, b, score(2, 1), [4, 2]);
  expect(notUndone(league.correct(fixtureId, score(1, 2)))).toEqual([]);
  expect([league.team(a).treasury, league.team(b).treasury]).toEqual([270, 260]);
  expect(league.table().map(({ team, points }) => [team.id, points])).toEqual([
    [b, 3],
    [a, 0],
  ]);
  expect(league.team(a).owes).toHaveLength(1);
});

test('a new score alone revives nobody', () => {
  const { league, a, b } = twoTeams();
  const fixtureId = league.play(a, b, score(2, 1, { home: hurt('dead', 7) }), [4, 2]);
  league.correct(fixtureId, score(3, 1));
  expect(league.numbers(a)).not.toContain(7);
  league.correct(fixtureId, score(3, 1, { home: hurt('seriously-injured', 7) }));
  expect(league.team(a).players[6]).toMatchObject({ number: 7, missing: true });
});

test('winnings that have been spent, and a roll that has been made, are reported', () => {
  const { league, a, b } = twoTeams();
  const fixtureId = league.play(a, b, score(2, 1), [4, 2]);
  league.star(a, 1);
  for (const position of ['blitzer', 'blitzer', 'blitzer']) league.manage(a, { type: 'hire', position });
  // It won 50, and has 280 - 270 left.
  expect(notUndone(league.correct(fixtureId))).toEqual([
    ['winnings', 40],
    ['star-roll', undefined],
  ]);
  expect([league.team(a).treasury, league.team(b).treasury, league.team(b).owes]).toEqual([0, 230, []]);
  expect(league.team(a).players[0].advances).toEqual(['block']);
});

test('a roll that still waits for its advance is withdrawn with its match', () => {
  const { league, a, b } = twoTeams();
  const fixtureId = league.play(a, b, score(2, 1), [4, 2]);
  league.manage(a, { type: 'star-roll', number: 1 }, [6, 6]);
  league.correct(fixtureId);
  expect(league.team(a)).toMatchObject({ owes: [], rating: 60 });
});

test('a player who comes back takes another number if his is gone, and stays out if the roster is full', () => {
  const { league, a, b } = twoTeams();
  const injuries = [1, 2].map((number) => ({ number, injury: 'dead' }));
  const fixtureId = league.play(a, b, score(0, 0, { ...NOBODY, home: { injuries, tookPart: [] } }), [6, 1]);
  for (let hired = 0; hired < 4; hired++) league.manage(a, { type: 'hire', position: 'lineman' });
  expect(notUndone(league.correct(fixtureId, score(0, 0, { home: { injuries: [] } })))).toEqual([
    ['roster', undefined],
  ]);
  expect(league.numbers(a)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test('a player who has been fired since does not come back', () => {
  const { league, a, b } = twoTeams();
  const fixtureId = league.play(a, b, score(0, 0, NOBODY), [1, 1]);
  league.manage(a, { type: 'fire', number: 7 });
  league.correct(fixtureId, score(0, 0, { home: hurt('dead', 7) }));
  league.correct(fixtureId);
  expect(league.numbers(a)).not.toContain(7);
});

test('a match that has been missed, or a roster that is in a match, is left as it is', () => {
  const { league, a, b } = twoTeams();
  const fixtureId = league.play(a, b, score(0, 0, NOBODY), [1, 1]);
  league.act({ type: 'open-match', fixtureId: league.meet(a, b), terms: {} });
  const events = league.correct(fixtureId, score(0, 0, { home: hurt('seriously-injured', 1), away: hurt('dead', 1) }));
  expect(notUndone(events).map(([cause]) => cause)).toEqual(['fitness', 'roster']);
  expect([league.team(a).players[0].missing, league.numbers(b).length]).toEqual([false, 7]);
});

test('a forfeit that was played after all rolls its winnings then, and a void fixture is played anew', () => {
  const { league, a, b } = twoTeams();
  const fixtureId = league.play(a, b, { forfeited: 'home' });
  league.correct(fixtureId, score(1, 0), [3, 3]);
  expect([league.team(a).treasury, league.team(a).owes.length]).toEqual([270, 1]);
  expect(refusalOf(() => league.report(fixtureId, score(1, 0), [1, 1])).detail).toMatch(/correction/);
  league.correct(fixtureId);
  league.report(fixtureId, score(1, 0), [6, 6]);
  expect(league.team(a).treasury).toBe(300);
});

test('any run of corrections ends where the last result alone would have', () => {
  const side = fc.record({
    touchdowns: fc.nat(3),
    wizard: fc.boolean(),
    tookPart: fc.subarray([1, 2, 3]),
    injuries: fc.uniqueArray(
      fc.record({
        number: fc.integer({ min: 1, max: 4 }),
        injury: fc.constantFrom('dead', 'seriously-injured', 'badly-hurt'),
      }),
      { selector: ({ number }) => number },
    ),
  });
  const played = fc.record({ home: side, away: side, conceded: fc.constantFrom(undefined, 'home', 'away') });
  const books = (league, id) => {
    const { treasury, fanFactor, players, owes } = league.team(id);
    return { treasury, fanFactor, players, owes: owes.map((step) => step.players) };
  };
  fc.assert(
    fc.property(played, fc.array(fc.option(played), { maxLength: 4 }), played, (first, between, last) => {
      const [long, short] = [twoTeams({ fanFactorRoll: true }), twoTeams({ fanFactorRoll: true })];
      const fixtureId = long.league.play(long.a, long.b, first, [4, 2, 5, 1]);
      for (const result of [...between, last]) long.league.correct(fixtureId, result);
      short.league.play(short.a, short.b, last, [4, 2, 5, 1]);
      for (const id of [long.a, long.b]) expect(books(long.league, id)).toEqual(books(short.league, id));
    }),
    { seed: 7, numRuns: 150 },
  );
});

test.each([
  ['a void that is taken back', [undefined, score(2, 1, { home: { tookPart: [1, 2] } })], [1, 2]],
  ['its player took no part', [score(2, 1, { home: { tookPart: [2, 3] } })], [2, 3]],
  ['its player died', [score(2, 1, { home: { tookPart: [1, 2], ...hurt('dead', 1) } })], [2]],
])('a roll that was withdrawn before its advance is owed again: %s', (_, corrections, numbers) => {
  const { league, a, b } = twoTeams();
  const fixtureId = league.play(a, b, score(2, 1), [4, 2]);
  league.manage(a, { type: 'star-roll', number: 1 }, [6, 6]);
  for (const result of corrections) league.correct(fixtureId, result);
  const team = league.team(a);
  expect(team.owes.map(({ kind }) => kind)).toEqual(['star-roll']);
  expect(candidatesOf(team, team.owes[0]).map(({ number }) => number)).toEqual(numbers);
});

test('a roll that waits for its advance outlasts a new score', () => {
  const { league, a, b } = twoTeams();
  const fixtureId = league.play(a, b, score(2, 1), [4, 2]);
  league.manage(a, { type: 'star-roll', number: 1 }, [6, 6]);
  league.correct(fixtureId, score(0, 1));
  expect(league.team(a).owes).toMatchObject([{ kind: 'advance', values: [6, 6] }]);
});

describe('a draw that was made on the earlier result', () => {
  function afterRoundOne(report) {
    const league = newLeague({ progression: 'resurrection' });
    league.enterMany(4);
    const stageId = league.stage('swiss');
    const { fixtures } = league.pair(stageId);
    league.report(fixtures[0].id, report);
    league.report(fixtures[1].id, score(1, 0));
    return { league, stageId, fixtureId: fixtures[0].id };
  }

  test('is named when a Swiss game with no winner loses its points', () => {
    const { league, stageId, fixtureId } = afterRoundOne(score(1, 1));
    league.pair(stageId);
    expect(notUndone(league.correct(fixtureId, score(2, 2)))).toEqual([]);
    expect(notUndone(league.correct(fixtureId))).toEqual([['draw', undefined]]);
  });

  test('is named when the play-offs would have had other seeds', () => {
    const { league, fixtureId } = afterRoundOne(score(3, 0));
    league.pair(league.stage('knockout', { name: 'The final', top: 2 }));
    expect(notUndone(league.correct(fixtureId, score(4, 0)))).toEqual([]);
    expect(league.correct(fixtureId, score(0, 4)).at(-1).detail).toBe(
      'The seeds of The final were fixed, and stand. They would now be Team 2, Team 3.',
    );
    expect(notUndone(league.correct(fixtureId, score(4, 0)))).toEqual([]);
  });
});
