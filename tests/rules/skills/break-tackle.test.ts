import { expect, test } from 'vitest';
import { decline, endTurn, run, standingAnswer, useSkill } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { HOLDS } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

/** Into the open he needs a 5 on his AG and a 2 on his ST. Each tackle zone adds one. */
const scene = (words = '', away = ['1 9,5']) => given({ home: [`1 8,5 st4 ag1 break-tackle ${words}`.trim()], away });
const use = useSkill('break-tackle', 'home-1');

test('SK-BREAK-TACKLE: he dodges with his ST', () => {
  expect(
    scene()
      .rolling({ dodge: [2] })
      .exactly(run('7,5'), use)
      .where('home-1'),
  ).toBe('standing 7,5');
});

test('SK-BREAK-TACKLE, SKILL-2: his coach is asked after the roll, by default uses it, and may decline', () => {
  const rolled = scene().rolling({ dodge: [2] });

  expect(rolled.exactly(run('7,5')).decision).toMatchObject({ side: 'home', kind: 'skill', default: use });
  expect(rolled.rolling({ armour: HOLDS }).exactly(run('7,5'), decline).where('home-1')).toBe('prone 7,5');
});

test('SK-BREAK-TACKLE: a coach who always uses it is not asked', () => {
  const after = scene()
    .rolling({ dodge: [2] })
    .exactly(standingAnswer('break-tackle', 'always'), run('7,5'));

  expect(after.where('home-1')).toBe('standing 7,5');
});

test('SK-BREAK-TACKLE: a dodge that succeeds on his AG does not spend it', () => {
  expect(
    scene()
      .rolling({ dodge: [6, 2] })
      .exactly(run('8,4', '7,4'), use)
      .where('home-1'),
  ).toBe('standing 7,4');
});

test('SK-BREAK-TACKLE: modifiers apply, and it is not offered where it would not help', () => {
  expect(
    scene()
      .rolling({ dodge: [3] })
      .exactly(run('8,4'), use)
      .where('home-1'),
  ).toBe('standing 8,4');
  expect(
    scene()
      .rolling({ dodge: [2], armour: HOLDS })
      .exactly(run('8,4'))
      .where('home-1'),
  ).toBe('prone 8,4');
});

test('SK-BREAK-TACKLE, AG-2: a 1 fails whatever his ST', () => {
  expect(
    scene('st7')
      .rolling({ dodge: [1], armour: HOLDS })
      .exactly(run('7,5'))
      .where('home-1'),
  ).toBe('prone 7,5');
});

test('SK-BREAK-TACKLE: it serves once in a turn, and again in the next', () => {
  const twice = scene().rolling({ dodge: [3, 3] });

  expect(twice.rolling({ armour: HOLDS }).when(run('8,4', '7,4')).where('home-1')).toBe('prone 7,4');
  expect(twice.when(run('8,4'), endTurn, endTurn, run('7,4')).where('home-1')).toBe('standing 7,4');
});

test('SK-BREAK-TACKLE, SK-DODGE: it may be used on a re-roll', () => {
  expect(
    scene('dodge')
      .rolling({ dodge: [1, 2] })
      .exactly(run('7,5'), use)
      .where('home-1'),
  ).toBe('standing 7,5');
});

test('SK-BREAK-TACKLE, SK-DIVING-TACKLE: it may answer a Diving Tackle that spoils a dodge', () => {
  const after = scene('', ['1 9,5 diving-tackle'])
    .rolling({ dodge: [5] })
    .exactly(run('7,5'), useSkill('diving-tackle', 'away-1'), use);

  expect(duellists(after)).toEqual(['standing 7,5', 'prone 8,5']);
});

test('SK-BREAK-TACKLE, SK-TACKLE: Tackle does not cancel it', () => {
  expect(
    scene('', ['1 9,5 tackle'])
      .rolling({ dodge: [2] })
      .when(run('7,5'))
      .where('home-1'),
  ).toBe('standing 7,5');
});
