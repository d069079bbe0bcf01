import { describe, expect, test } from 'vitest';
import {
  activate,
  decline,
  endTurn,
  followUp,
  hit,
  leap,
  push,
  reroll,
  run,
  standingAnswer,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, rollOrder, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

/** The mover's die comes first, as his is the active side. */
const scene = (mover = '', shadower = '') =>
  given({ home: [`1 8,5 ${mover}`.trim()], away: [`1 9,5 shadowing ${shadower}`.trim()] });
const use = useSkill('shadowing', 'away-1');

test.each([
  [[3, 3], 'standing 8,5'],
  [[3, 4], 'standing 8,5'],
  [[4, 3], 'standing 9,5'],
])('SK-SHADOWING: at equal MA, dice of %j leave the shadower %s', (dice, shadower) => {
  const after = scene()
    .rolling({ dodge: [6], shadowing: dice })
    .exactly(run('7,5'), use);

  expect(duellists(after)).toEqual(['standing 7,5', shadower]);
});

test.each([
  [[2, 5], 'standing 8,5'],
  [[2, 4], 'standing 9,5'],
])('SK-SHADOWING: each adds his MA, so at 8 against 5, dice of %j leave him %s', (dice, shadower) => {
  expect(
    scene('ma8', 'ma5')
      .rolling({ dodge: [6], shadowing: dice })
      .exactly(run('7,5'), use)
      .where('away-1'),
  ).toBe(shadower);
});

test('SK-SHADOWING: his coach is asked, and by default declines', () => {
  const dodged = scene().rolling({ dodge: [6] });

  expect(dodged.exactly(run('7,5')).decision).toMatchObject({ side: 'away', kind: 'skill', default: decline });
  expect(dodged.when(run('7,5')).where('away-1')).toBe('standing 9,5');
});

test('SK-SHADOWING: he follows any number of steps, at no cost, and the mover must dodge each time', () => {
  const after = scene('', 'ma1')
    .rolling({ dodge: [6, 6, 6], shadowing: [1, 6, 1, 6, 1, 6] })
    .exactly(endTurn, standingAnswer('shadowing', 'always'), endTurn, run('7,5', '6,5', '5,5'));

  expect(duellists(after)).toEqual(['standing 5,5', 'standing 6,5']);
});

test('SK-SHADOWING, MOVE-1: a path ends where the shadower has stepped into it', () => {
  const after = scene()
    .rolling({ dodge: [6], shadowing: [1, 6] })
    .exactly(run('7,5', '8,5', '8,6'), use);

  expect(duellists(after)).toEqual(['standing 7,5', 'standing 8,5']);
});

test('SK-SHADOWING, MOVE-1: a path goes on through a square that the shadower has left again', () => {
  const after = scene()
    .rolling({ dodge: [6, 6, 6], shadowing: [1, 6, 1, 6, 1, 6] })
    .exactly(endTurn, standingAnswer('shadowing', 'always'), endTurn, run('7,5', '7,4', '8,5'));

  expect(duellists(after)).toEqual(['standing 8,5', 'standing 7,4']);
});

test('SK-SHADOWING: he makes no dodge to leave a tackle zone', () => {
  const after = given({ home: ['1 8,5', '2 10,5'], away: ['1 9,5 shadowing'] })
    .rolling({ dodge: [6], shadowing: [1, 6] })
    .exactly(run('7,5'), use);

  expect(after.where('away-1')).toBe('standing 8,5');
});

describe('with two shadowers', () => {
  const pair = given({ home: ['1 8,5'], away: ['1 9,5 shadowing', '2 9,4 shadowing'] }).rolling({ dodge: [6] });

  test('SK-SHADOWING: only one tries for each step', () => {
    expect(waitingFor(pair.rolling({ shadowing: [6, 1] }).exactly(run('7,5'), use))).toBe('home activation');
  });

  test('SK-SHADOWING: the coach picks the second by declining the first', () => {
    const after = pair.rolling({ shadowing: [1, 6] }).exactly(run('7,5'), decline, useSkill('shadowing', 'away-2'));

    expect(after.where('away-2')).toBe('standing 8,5');
  });
});

test('SK-SHADOWING, SK-LEAP: it works against a leap', () => {
  const after = scene('leap')
    .rolling({ leap: [4], shadowing: [1, 6] })
    .exactly(activate('home-1', 'move'), leap('6,5'), use);

  expect(duellists(after)).toEqual(['standing 6,5', 'standing 8,5']);
});

test('SK-SHADOWING, BLOCK-12: it does not work against a push or a follow-up', () => {
  const after = given({ home: ['1 8,5', '2 8,4 shadowing'], away: ['1 9,5', '2 7,6 shadowing'] })
    .rolling({ block: [3] })
    .exactly(hit, push('10,5'), followUp);

  expect(waitingFor(after)).toBe('home turn');
});

test('SK-SHADOWING, SK-DIVING-TACKLE: he cannot follow into a square where a tackler now lies', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5 shadowing', '2 9,4 diving-tackle'] })
    .rolling({ dodge: [6] })
    .exactly(run('7,5'), useSkill('diving-tackle', 'away-2'));

  expect(waitingFor(after)).toBe('home activation');
});

test('SK-SHADOWING, MOVE-9: it comes after the rush and the dodge, and his new tackle zone counts on the pick-up', () => {
  const after = given({ home: ['1 8,5 ma0'], away: ['1 9,5 shadowing'], ball: '7,5' })
    .rolling({ rush: [2], dodge: [3], shadowing: [1, 1], 'pick-up': [4] })
    .exactly(run('7,5'), use);

  expect(rollOrder(after)).toEqual(['rush', 'dodge', 'shadowing', 'shadowing', 'pick-up']);
  expect(needed(after, 'pick-up')).toEqual([4]);
});

test('SK-SHADOWING, MOVE-9: a fall cancels it', () => {
  expect(
    waitingFor(
      scene()
        .rolling({ dodge: [1], armour: HOLDS })
        .exactly(run('7,5')),
    ),
  ).toBe('away turn');
});

test('SK-SHADOWING, RR-3: a team re-roll repeats the die of the mover alone', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5'] }, away: ['1 9,5 shadowing'] })
    .rolling({ dodge: [6], shadowing: [1, 3, 4] })
    .exactly(run('7,5'), use, reroll('team'));

  expect(after.rolls('shadowing').map(({ player }) => player)).toEqual(['home-1', 'away-1', 'home-1']);
  expect(after.where('away-1')).toBe('standing 9,5');
});

test('SK-SHADOWING, TD-3: a carrier who shadows into the end zone scores', () => {
  const after = given({ home: ['1 0,5'], away: ['1 1,5 shadowing'], ball: '1,5' })
    .rolling({ dodge: [6], shadowing: [1, 6] })
    .when(run('0,4'), use);

  expect(after.score).toBe('0-1');
});
