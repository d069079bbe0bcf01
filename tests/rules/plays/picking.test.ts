import { expect, test } from 'vitest';
import { decisionOf } from '../../../src/rules/referee/options.js';
import { endTurn, play } from '../../support/actions.js';
import { BY_ONE, FAILS, holding, WORKS } from '../../support/plays.js';
import { waitingFor } from '../../support/readings.js';
import { ready, scriptedMatch } from '../../support/scripted-match.js';

const pickPlay = (...plays) => ({ type: 'pick-play', plays });

function atThePick(specialPlays = {}, more = {}) {
  const match = scriptedMatch({ options: { specialPlays }, ...more });
  match.play(ready, ready);
  return match;
}
const picks = ({ referee }) => referee.question.offers.map(({ action }) => action.plays);

test('SP-1: each coach picks one of the twenty plays before the toss', () => {
  const match = atThePick();
  expect(new Set(picks(match).flat()).size).toBe(20);
  expect(match.play(pickPlay('spike'), pickPlay('the-wall')).map(({ side }) => side)).toEqual(['home', 'away']);
  expect(match.state).toMatchObject({
    home: { specialPlays: ['spike'], playsHeld: 1 },
    away: { specialPlays: ['the-wall'] },
  });
  expect(match.referee.question.kind).toBe('toss');
});

test('SP-1, SP-3: a Human is shown the five open plays and his own first, each with what it needs', () => {
  const { options, exhaustive } = decisionOf(atThePick().referee.question);
  expect(options.map((option) => option.needed)).toEqual([...Array(6).fill(4), ...Array(14).fill(6)]);
  expect(options.filter(({ summary }) => !summary)).toEqual([]);
  expect(exhaustive).toBe(true);
});

test.each([
  [1, [], 'SP-1'],
  [1, ['spike', 'blitzkrieg'], 'SP-1'],
  [2, ['spike'], 'SP-1'],
  [2, ['spike', 'spike'], 'SP-1'],
  [1, ['slingshot'], 'SP-6'],
])('SP-1: with a count of %i, the pick %j is refused', (count, plays, rule) => {
  expect(atThePick({ count }).referee.refuse('home', pickPlay(...plays)).rule).toBe(rule);
});

test('SP-6: a pick of three offers samples that are legal, and accepts any other three', () => {
  const match = atThePick({ count: 3 });
  expect(decisionOf(match.referee.question)).toMatchObject({
    exhaustive: false,
    accepts: expect.stringContaining('Any 3'),
  });
  expect(picks(match).map((plays) => match.referee.refuse('home', pickPlay(...plays)))).toEqual([
    null,
    null,
    null,
    null,
  ]);
  match.play(pickPlay('the-wall', 'spike', 'low-blow'));
  expect(match.state.home.playsHeld).toBe(3);
});

test('SP-6: a count that takes in every play left is no choice, and is not asked', () => {
  const match = atThePick({ count: 20, banned: ['spike'] });
  expect([match.referee.question.kind, match.state.away.playsHeld]).toEqual(['toss', 19]);
});

test('SP-6: a banned play is neither offered nor accepted', () => {
  const match = atThePick({ banned: ['spike'] });
  expect(picks(match).flat()).not.toContain('spike');
  expect(match.referee.refuse('home', pickPlay('spike')).rule).toBe('SP-6');
});

test.each(['open', 'off'])('SP-6: nothing is picked under %s', (allowance) => {
  expect(atThePick({ allowance }).referee.question.kind).toBe('toss');
});

test('SP-7: a custom play can be picked', () => {
  const custom = [{ id: 'trick', when: 'own-turn', effects: [{ grant: 'dodge', who: 'team', until: 'end-of-turn' }] }];
  expect(picks(atThePick({ custom })).flat()).toContain('trick');
});

const lastTurn = (allowance, more = {}) =>
  holding('spike', 'human', { home: [], turn: 8, options: { specialPlays: { allowance }, overtime: true }, ...more });

test('SP-6: under half, a new pick replaces a play that was not used', () => {
  const after = lastTurn('half').exactly(endTurn, pickPlay('blitzkrieg'), pickPlay('spike'));
  expect(after.state.home).toMatchObject({ specialPlays: ['blitzkrieg'], playsHeld: 1 });
  expect(waitingFor(after)).toBe('home setup');
});

test('SP-6: there is no new pick under match, nor for overtime', () => {
  for (const after of [
    lastTurn('match').exactly(endTurn),
    lastTurn('half', { half: 2 })
      .rolling({ toss: [1] })
      .exactly(endTurn),
  ]) {
    expect(after.asked).not.toContain('home pick-play');
    expect(after.state.home.specialPlays).toEqual(['spike']);
  }
});

test('SP-1: a play that was not picked is refused', () => {
  expect(holding('spike', 'human', { home: ['1 8,5'] }).refuses(play('blitzkrieg', BY_ONE)).rule).toBe('SP-1');
});

test.each([WORKS, FAILS])('SP-1: a play is attempted once, with %j', (dice) => {
  const scene = holding('get-em-lads', 'norse', { home: ['1 8,5'], rerolls: 2 }).rolling(dice);
  expect(scene.refuses(play('get-em-lads'), endTurn, endTurn, play('get-em-lads')).rule).toBe('SP-1');
});
