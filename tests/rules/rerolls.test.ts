import { expect, test } from 'vitest';
import {
  activate,
  boot,
  chooseDie,
  decline,
  endTurn,
  hit,
  kick,
  move,
  pass,
  reroll,
  run,
  throwTo,
  useApothecary,
} from '../support/actions.js';
import { given } from '../support/given.js';
import { afterTouchdown, atKickOff, CALM, HOME_LINE, LANDS } from '../support/kick-offs.js';
import { offered, waitingFor } from '../support/readings.js';
import { BREAKS, HOLDS } from '../support/rolls.js';

const team = reroll('team');
const withRerolls = (players, others = {}) => given({ home: { rerolls: 2, players }, away: ['1 15,9'], ...others });
const sprinter = withRerolls(['1 8,5 ma0']);

test('RR-1: the second result stands', () => {
  const after = sprinter.rolling({ rush: [1, 1], armour: HOLDS }).exactly(run('9,5'), team);

  expect(after.rolls('rush').map(({ rerolled }) => rerolled)).toEqual([undefined, true]);
  expect(waitingFor(after)).toBe('away turn');
});

test('RR-1: a roll that a skill has re-rolled is not offered to the team', () => {
  const after = withRerolls(['1 8,5 sure-hands'], { ball: '9,5' })
    .rolling({ 'pick-up': [1, 1], bounce: [5] })
    .exactly(run('9,5'));

  expect(waitingFor(after)).toBe('away turn');
});

test('RR-1, BLOCK-6: a re-roll replaces all the block dice, even with worse', () => {
  const after = withRerolls(['1 8,5 st4'], { away: ['1 9,5'] })
    .rolling({ block: [6, 3, 1, 2] })
    .exactly(hit, team);

  expect(offered(after)).toEqual([chooseDie('attacker-down'), chooseDie('both-down')]);
});

test('RR-2: a team uses one re-roll a turn, however many it has', () => {
  const after = sprinter.rolling({ rush: [1, 2, 1], armour: HOLDS }).exactly(run('9,5', '10,5'), team);

  expect(after.where('home-1')).toBe('prone 10,5');
  expect(after.state.home.rerolls).toBe(1);
});

test('RR-2: the next turn allows another', () => {
  const after = sprinter.rolling({ rush: [1, 2, 1, 2] }).when(run('9,5'), team, endTurn, endTurn, run('10,5'), team);

  expect(after.state.home.rerolls).toBe(0);
});

test('RR-2: declining spends neither the re-roll nor the chance to use it in this turn', () => {
  const after = withRerolls(['1 8,5', '2 3,3 ma0'], { away: ['1 9,5'] })
    .rolling({ block: [3], rush: [1, 2] })
    .when(hit, decline, activate('home-2', 'move'), move('4,3'), team);

  expect(after.state.home.rerolls).toBe(1);
});

test('RR-2, RR-4: neither team can re-roll a catch by the side whose turn it is not', () => {
  const after = withRerolls(['1 8,5'], { away: { rerolls: 2, players: ['1 8,8'] }, ball: '8,5' })
    .rolling({ pass: [6], catch: [1], bounce: [5] })
    .exactly(throwTo('8,8'));

  expect(waitingFor(after)).toBe('away turn');
});

test('RR-2: asking for a second cites the rule, where Pass keeps the decision open', () => {
  const scene = withRerolls(['1 8,5 ma0 pass'], { ball: '8,5' }).rolling({ rush: [1, 2], pass: [1] });

  expect(scene.refuses(activate('home-1', 'pass'), move('9,5'), team, pass('11,5'), team).rule).toBe('RR-2');
});

test.each([
  ['dodge', ['1 14,8'], undefined, run('13,7'), {}],
  ['rush', ['1 8,5 ma0'], undefined, run('9,5'), {}],
  ['pick-up', ['1 8,5'], '9,5', run('9,5'), {}],
  ['stand-up', ['1 8,5 ma2 prone'], undefined, [activate('home-1', 'move')], {}],
  ['pass', ['1 8,5', '2 10,5'], '8,5', throwTo('10,5'), { catch: [6] }],
  ['catch', ['1 8,5', '2 10,5'], '8,5', throwTo('10,5'), { pass: [6] }],
])('RR-3: a team re-roll serves for a failed %s', (purpose, players, ball, actions, dice) => {
  const after = withRerolls(players, { ball })
    .rolling({ ...dice, [purpose]: [1, 6] })
    .exactly(actions, team);

  expect(after.rolls(purpose).map(({ success }) => success)).toEqual([false, true]);
  expect(after.active).toBe('home');
});

test('RR-3: a success is not offered for a re-roll', () => {
  expect(waitingFor(sprinter.rolling({ rush: [2] }).exactly(run('9,5')))).toBe('home activation');
});

test('RR-3: the attacker may re-roll any block dice, before the opponent picks one', () => {
  const after = withRerolls(['1 8,5'], { away: ['1 9,5 st4'] })
    .rolling({ block: [6, 6, 1, 3] })
    .exactly(hit, team);

  expect(after.asked.slice(-2)).toEqual(['home reroll', 'away block-die']);
});

test('RR-4: armour, injury, the apothecary, a bounce and a throw-in are never offered', () => {
  const after = given({ home: { rerolls: 2, apothecary: true, players: ['1 8,1 ma0'] }, away: [], ball: '8,1' })
    .rolling({ rush: [1], armour: BREAKS, injury: [6, 6], apothecary: [1], bounce: [2, 5] })
    .rolling({ 'throw-in-direction': [3], 'throw-in-distance': [2, 2] })
    .exactly(run('8,0'), decline, useApothecary);

  expect(after.asked).toEqual(['home turn', 'home activation', 'home reroll', 'home apothecary', 'away turn']);
});

test('RR-4: nor is a failed foul, a recovery roll, the kick-off table or the weather', () => {
  const fouled = withRerolls(['1 8,5'], { away: ['1 9,5 prone'] }).rolling({ armour: HOLDS });
  const kicked = atKickOff({ home: { rerolls: 2, players: [...HOME_LINE, '4 knocked-out'] } });

  expect(waitingFor(fouled.exactly(boot))).toBe('home turn');
  expect(waitingFor(kicked.rolling({ recovery: [1], ...CALM, ...LANDS }).exactly(kick('16,5')))).toBe('away turn');
});

test('RR-6, S7-7: won re-rolls outlast a touchdown, and are gone at half time', () => {
  const halfTime = given({ active: 'away', home: { rerolls: 1, players: ['1'] }, away: { turn: 8, players: ['1'] } });

  expect(afterTouchdown({ home: { rerolls: 1 } }).when().state.home.rerolls).toBe(1);
  expect(halfTime.when(endTurn).state.home.rerolls).toBe(0);
});

test("RR-7: a skill's re-roll costs nothing, and leaves the turn's team re-roll free", () => {
  const after = withRerolls(['1 8,5 ma1 sure-hands'], { ball: '9,5' })
    .rolling({ 'pick-up': [1, 3], rush: [1, 2] })
    .exactly(run('9,5', '10,5'), team);

  expect(after).toMatchObject({ ball: '10,5', state: { home: { rerolls: 1 } } });
});

test("RR-7: a skill's re-roll works in the opponent's turn", () => {
  const after = given({ home: ['1 8,5'], away: ['1 8,8 catch'], ball: '8,5' })
    .rolling({ pass: [6], catch: [1, 3] })
    .when(throwTo('8,8'));

  expect(after.carrier).toBe('away-1');
});
