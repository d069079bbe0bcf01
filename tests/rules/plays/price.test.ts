import { expect, test } from 'vitest';
import { endActivation, endTurn, play, reroll, run, standingAnswer } from '../../support/actions.js';
import { FREE, holding, playOptions, WORKS } from '../../support/plays.js';
import { rollOrder, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = (more = {}) =>
  holding(['get-em-lads', 'blitzkrieg'], 'norse', { home: ['1 8,5', '2 3,3'], away: ['1 7,5'], ...more });
const lads = play('get-em-lads');
const blitzkrieg = play('blitzkrieg', { player: 'home-2' });
const prices = (after) => [...new Set(playOptions(after).map(({ price }) => price))];
const rerolledDodge = [...run('9,5'), reroll('team'), endActivation];

test("SP-2: a play spends a re-roll, and is the turn's one", () => {
  const after = scene({ rerolls: 2 })
    .rolling({ ...WORKS, dodge: [1], armour: HOLDS })
    .exactly(lads, run('9,5'));
  expect([after.state.home.rerolls, waitingFor(after)]).toEqual([1, 'away turn']);
});

test('SP-2: with no re-roll it is neither offered nor accepted', () => {
  expect(playOptions(scene({ rerolls: 0 }).when())).toEqual([]);
  expect(scene({ rerolls: 0 }).refuses(lads).rule).toBe('SP-2');
});

test('SP-2: it is refused after a re-roll or another play, until the next turn', () => {
  expect(
    scene({ rerolls: 2 })
      .rolling({ dodge: [1, 6] })
      .refuses(rerolledDodge, blitzkrieg).rule,
  ).toBe('SP-2');
  expect(scene({ rerolls: 2 }).rolling(WORKS).refuses(lads, blitzkrieg).rule).toBe('SP-2');
  expect(
    scene({ rerolls: 2 })
      .rolling({ 'special-play': [4, 4] })
      .when(lads, endTurn, endTurn, blitzkrieg).state.home.rerolls,
  ).toBe(0);
});

test("SP-2, SK-LEADER: a Leader's re-roll pays before the team's own, and once", () => {
  const led = scene({ home: ['1 8,5 leader', '2 3,3'] });
  const after = led.rolling(WORKS).when(lads, endTurn, endTurn);
  expect(prices(led.when())).toEqual(['leader-reroll']);
  expect([after.state.home.rerolls, prices(after)]).toEqual([1, ['team-reroll']]);
});

test('SP-2, SK-LEADER: a Leader in reserve pays for nothing', () => {
  expect(scene({ home: ['1 leader', '2 3,3'], rerolls: 0 }).refuses(lads).rule).toBe('SP-2');
});

test('SP-2, SK-LEADER: a coach who never uses his Leader pays with him only if he must', () => {
  const sparing = (rerolls) =>
    scene({ home: ['1 8,5 leader'], rerolls })
      .rolling(WORKS)
      .when(standingAnswer('leader', 'never'), lads).state.home;
  expect(sparing(1)).toMatchObject({ rerolls: 0, conditions: [] });
  expect(sparing(0)).toMatchObject({ rerolls: 0, conditions: ['leader-spent'] });
});

test('SP-5: a free play needs no re-roll, and two may be declared in a turn', () => {
  const free = scene({ options: FREE, rerolls: 0 });
  expect(prices(free.when())).toEqual(['free']);
  expect(
    free
      .rolling({ 'special-play': [4, 4] })
      .when(lads, blitzkrieg)
      .happened('play-declared'),
  ).toHaveLength(2);
});

test("SP-5: a free play leaves the turn's re-roll, and may follow it", () => {
  const after = scene({ options: FREE })
    .rolling({ 'special-play': [4, 4], dodge: [1, 6] })
    .when(lads, rerolledDodge, blitzkrieg);
  expect(rollOrder(after)).toEqual(['special-play', 'dodge', 'dodge', 'special-play']);
});
