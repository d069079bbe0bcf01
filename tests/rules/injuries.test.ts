import { describe, expect, test } from 'vitest';
import { activate, boot, endTurn, hit, kick, run } from '../support/actions.js';
import { given } from '../support/given.js';
import { AWAY_LINE, afterTouchdown, atKickOff, CALM, LANDS } from '../support/kick-offs.js';
import { rollOrder } from '../support/readings.js';
import { BREAKS, HOLDS, KNOCK_OUT, STUN } from '../support/rolls.js';

/** home-1 knocks away-1 down in 10,5. */
const flattened = (words = 'av8', others = {}) =>
  given({ home: ['1 8,5'], away: [`1 9,5 ${words}`], ...others }).rolling({ block: [6] });

test.each([
  ['a block', hit, { block: [1] }],
  ['a dodge', run('7,5'), { rush: [2], dodge: [1] }],
  ['a rush', run('7,5'), { rush: [1] }],
])('INJ-1: a player who goes down in %s takes an armour roll', (_, actions, dice) => {
  const after = given({ home: ['1 8,5 ma0'], away: ['1 9,5'] })
    .rolling({ ...dice, armour: BREAKS, injury: KNOCK_OUT })
    .when(actions);

  expect(after.rolls('armour')).toMatchObject([{ player: 'home-1', side: 'away' }]);
  expect(after.where('home-1')).toBe('knocked-out');
});

test.each([7, 8, 9])('INJ-2: AV %i holds against an equal roll, and breaks at one more', (av) => {
  const held = flattened(`av${av}`).rolling({ armour: [4, av - 4] });
  const broken = flattened(`av${av}`).rolling({ armour: [5, av - 4], injury: STUN });

  expect(held.when(hit).where('away-1')).toBe('prone 10,5');
  expect(broken.when(hit).where('away-1')).toBe('stunned 10,5');
});

test.each([
  [[1, 1], 'stunned 10,5'],
  [[3, 4], 'stunned 10,5'],
  [[4, 4], 'knocked-out'],
  [[4, 5], 'knocked-out'],
  [[4, 6], 'badly-hurt'],
  [[5, 6], 'seriously-injured'],
  [[6, 6], 'dead'],
])('INJ-3, INJ-4, S7-8: injury dice of %j leave him %s, with no casualty roll', (injury, where) => {
  expect(flattened().rolling({ armour: BREAKS, injury }).when(hit).where('away-1')).toBe(where);
});

test('INJ-4: casualties are still out when the next drive is set up', () => {
  const after = afterTouchdown({ away: ['1', '2 badly-hurt', '3 seriously-injured', '4 dead'] }).when();

  expect(['away-2', 'away-3', 'away-4'].map(after.where)).toEqual(['badly-hurt', 'seriously-injured', 'dead']);
});

describe('a stunned player', () => {
  const stunned = flattened().rolling({ armour: BREAKS, injury: STUN });

  test("INJ-7, INJ-8, S7-9: he turns face up as his team's turn starts, and that is his action", () => {
    expect(stunned.when(hit, endTurn).player('away-1')).toMatchObject({ status: 'prone', acted: true });
    expect(stunned.refuses(hit, endTurn, activate('away-1', 'move')).rule).toBe('TURN-3');
  });

  test('S7-9: he may stand in the turn after that', () => {
    const after = stunned.when(hit, endTurn, endTurn, endTurn, activate('away-1', 'move'));

    expect(after.where('away-1')).toBe('standing 10,5');
  });

  test("S7-9: stunned in his own turn, he lies face down through the opponent's", () => {
    const scene = given({ home: ['1 8,5'], away: ['1 9,5'] }).rolling({ block: [1], armour: BREAKS, injury: STUN });

    expect(scene.when(hit).where('home-1')).toBe('stunned 8,5');
    expect(scene.when(hit, endTurn).player('home-1')).toMatchObject({ status: 'prone', acted: true });
  });

  test('S7-9: he cannot be activated', () => {
    expect(given({ home: ['1 8,5 stunned'], away: [] }).refuses(activate('home-1', 'move')).rule).toBe('S7-9');
  });

  test('INJ-9: stunned again after turning over, he loses another action', () => {
    const after = given({ home: ['1 8,5'], away: ['1 9,5 stunned'] })
      .rolling({ armour: BREAKS, injury: STUN })
      .when(endTurn, endTurn, boot, endTurn);

    expect(after.player('away-1')).toMatchObject({ status: 'prone', acted: true });
  });

  test.each(['prone', 'stunned'])('INJ-9: a %s player whose armour holds against a foul stays as he was', (status) => {
    const after = given({ home: ['1 8,5'], away: [`1 9,5 ${status}`] })
      .rolling({ armour: HOLDS })
      .when(boot);

    expect(after.where('away-1')).toBe(`${status} 9,5`);
  });
});

test('INJ-10: before a set-up each knocked-out player comes round on a 4', () => {
  const after = afterTouchdown({ home: ['1', '2 knocked-out'], away: ['1', '2 knocked-out'] })
    .rolling({ recovery: [4, 3] })
    .when();

  expect(['home-2', 'away-2'].map(after.where)).toEqual(['reserve', 'knocked-out']);
});

test('INJ-10: one who stays out rolls again before the next', () => {
  const after = atKickOff({ home: { turn: 8 }, away: [...AWAY_LINE, '4 knocked-out'] })
    .rolling({ recovery: [3, 4], ...CALM, ...LANDS })
    .when(kick('16,5'), endTurn);

  expect(after.where('away-4')).toBe('reserve');
});

test('INJ-11: the ball bounces from where the carrier fell, after his armour and injury rolls', () => {
  const after = flattened('av8', { ball: '9,5' })
    .rolling({ armour: BREAKS, injury: KNOCK_OUT, bounce: [8] })
    .when(hit);

  expect(rollOrder(after)).toEqual(['block', 'armour', 'injury', 'bounce']);
  expect(after.ball).toBe('11,6');
});
