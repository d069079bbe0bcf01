import { describe, expect, test } from 'vitest';
import { chanceOf } from '../../src/analysis/odds/shapes.js';
import {
  activate,
  block,
  endActivation,
  followUp,
  handOff,
  hit,
  leap,
  move,
  moveTo,
  push,
  run,
  stay,
  throwTo,
} from '../support/actions.js';
import { square } from '../support/given.js';
import { chance, plan, written } from '../support/odds.js';

const withRerolls = (rerolls, ...players) => ({ rerolls, players });

describe('rushes', () => {
  const two = (home, more) => chance({ home, away: [], ...more }, run('6,5', '7,5', '8,5'));

  test.each([
    ['two', ['1 5,5 ma1'], '25/36'],
    // 25/36 × (1 + 2 × 1/6): either one may fail, and then be made.
    ['with a team re-roll', withRerolls(1, '1 5,5 ma1'), '25/27'],
    ['with three, of which a turn allows one', withRerolls(3, '1 5,5 ma1'), '25/27'],
    ['with Sure Feet', ['1 5,5 ma1 sure-feet'], '25/27'],
    ['with Sure Feet and a team re-roll: (35/36)²', withRerolls(1, '1 5,5 ma1 sure-feet'), '1225/1296'],
    ['with Pro: 25/36 × (1 + 2 × 1/12)', ['1 5,5 ma1 pro'], '175/216'],
    ['with a Leader', ['1 5,5 ma1', '2 1,1 leader'], '25/27'],
    ['by a Big Guy, who has no use of the team re-roll', withRerolls(1, '1 5,5 ma1 big-guy'), '25/36'],
  ])('%s', (_, home, expected) => expect(two(home)).toBe(expected));

  test('in a blizzard', () => expect(two(['1 5,5 ma1'], { weather: 'blizzard' })).toBe('4/9'));

  test('two players share the one team re-roll of the turn', () => {
    const position = { home: withRerolls(2, '1 5,5 ma0', '2 5,8 ma0'), away: [] };

    expect(chance(position, run('6,5'), activate('home-2', 'move'), move('6,8'))).toBe('25/27');
  });
});

describe('dodges', () => {
  const out = (player, marker) => chance({ home: [`1 5,5 ${player}`], away: [`1 4,5 ${marker}`] }, run('6,5'));

  test.each([
    ['ag3', 'ag3', '2/3'],
    ['dodge', 'ag3', '8/9'],
    ['dodge', 'tackle', '2/3'],
    ['ag3', 'prehensile-tail', '1/2'],
    ['ag1 st4 break-tackle', 'ag3', '5/6'],
    ['ag3', 'diving-tackle', '1/3'],
    // A 5 or 6; else a 3 or 4 draws the dive, or a 1 or 2 keeps it in hand, and the re-roll needs a 5 either way.
    ['dodge', 'diving-tackle', '5/9'],
    // He gets away on a tie or better, 21 times in 36, and then dodges.
    ['st3', 'tentacles', '7/18'],
    // He keeps his feet, but does not arrive.
    ['stand-firm', 'ag3', '2/3'],
  ])('%s from %s is %s', (player, marker, expected) => expect(out(player, marker)).toBe(expected));

  test('a diver who drops the ball does not keep the last step from being counted', () =>
    expect(chance({ home: ['1 5,5 dodge'], away: ['1 4,5 diving-tackle'], ball: '4,5' }, run('6,5'))).toBe('5/9'));

  test('Dodge serves once in a turn', () => {
    // Into a tackle zone at 1/2, and out of it at 2/3: 1/3 × (1 + 1/2 + 1/3).
    expect(chance({ home: ['1 5,5 dodge'], away: ['1 5,4'] }, run('6,5', '7,5'))).toBe('11/18');
  });

  test('a shadower who keeps up forces a second dodge', () => {
    // 2/3 × (15/36 + 21/36 × 2/3)
    expect(chance({ home: ['1 5,5'], away: ['1 4,5 shadowing'] }, run('6,5', '7,5'))).toBe('29/54');
  });

  test('the steps show the path, its rolls and the chance so far', () => {
    const { success, steps } = plan(
      { home: ['1 5,5 ma1'], away: ['1 4,5'] },
      activate('home-1', 'move'),
      moveTo('7,5'),
    );

    expect(success).toEqual({ numerator: 5, denominator: 9, decimal: 0.5556 });
    expect(steps.map((step) => written(step.cumulative))).toEqual(['1/1', '5/9']);
    expect(steps[1].action).toEqual(move('6,5', '7,5'));
    expect(steps[1].rolls).toMatchObject([
      { for: 'dodge', needed: 3, at: square('6,5'), modifiers: [{ value: 1 }] },
      { for: 'rush', needed: 2, at: square('7,5') },
    ]);
  });
});

describe('other rolls on the way', () => {
  test.each([
    ['a pick-up', { home: ['1 5,5'], ball: '6,5' }, '2/3'],
    [
      'a pick-up with Sure Hands in the rain',
      { home: ['1 5,5 sure-hands'], ball: '6,5', weather: 'pouring-rain' },
      '3/4',
    ],
    ['Bone-head', { home: ['1 5,5 bone-head'] }, '5/6'],
    ['Blood Lust', { home: ['1 5,5 blood-lust'] }, '5/6'],
    ['Take Root', { home: ['1 5,5 take-root'] }, '5/6'],
    ['standing up slowly, and then a rush', { home: ['1 5,5 prone ma2'] }, '5/12'],
  ])('%s', (_, position, expected) => expect(chance({ away: [], ...position }, run('6,5'))).toBe(expected));

  test('a leap', () =>
    expect(chance({ home: ['1 5,5 leap'], away: ['1 6,5'] }, activate('home-1', 'move'), leap('7,5'))).toBe('1/2'));

  test('a rush for a touchdown, with nothing rolled after it', () =>
    expect(chance({ home: ['1 18,5 ma0'], away: ['1 knocked-out'], ball: '18,5' }, run('19,5'))).toBe('5/6'));
});

describe('blocks', () => {
  const blocking = (attacker, defender, rerolls = 0) => ({
    home: withRerolls(rerolls, `1 8,5 ${attacker}`),
    away: [`1 9,5 ${defender}`],
  });

  test.each([
    ['st3', 'st3', '1/3'],
    ['block', 'st3', '1/2'],
    ['block', 'block', '1/3'],
    ['st3', 'dodge', '1/6'],
    ['tackle', 'dodge', '1/3'],
    ['st4', 'st3', '5/9'],
    ['st4 block', 'st3', '3/4'],
    ['st7', 'st3', '19/27'],
    ['st3', 'st4', '1/9'],
    ['st3', 'st7', '1/27'],
    ['st3', 'foul-appearance', '5/18'],
    // 2D6 beat 4 in 30 ways of 36: 5/6 × 1/3 + 1/6 × 1/9.
    ['dauntless', 'st4', '8/27'],
    // 1/3, and 1/3 of the third that are pushes.
    ['frenzy', 'st3', '4/9'],
    // Rooted or not, he may block.
    ['take-root', 'st3', '1/3'],
  ])('%s on %s is %s', (attacker, defender, expected) =>
    expect(chance(blocking(attacker, defender), hit)).toBe(expected),
  );

  test('each outcome, with the re-roll and without', () => {
    const { block: odds } = plan(blocking('st4', 'block', 1), hit).steps[1];

    expect(odds).toMatchObject({ dice: 2, chooser: 'home', attack: { total: 4 }, defence: { total: 3 } });
    // With the re-roll, the 4/9 that do not fell him are shared out again.
    expect(odds.outcomes.map((it) => [it.result, written(it.withoutReroll), written(it.chance)])).toEqual([
      ['defender-down', '5/9', '65/81'],
      ['pushed', '1/3', '4/27'],
      ['nothing', '0/1', '0/1'],
      ['both-down', '0/1', '0/1'],
      ['attacker-down', '1/9', '4/81'],
    ]);
  });

  test("the target's skills count also where he would fall before any question is asked", () => {
    // Frenzy follows up unasked, and one square is free. Of two dice a 6 fells him; a push brings a second such block.
    const position = { home: ['1 8,5 st4 frenzy'], away: ['1 9,5 dodge', '2 10,4 prone', '3 10,6 prone'] };

    // 11/36 + 21/36 × 11/36
    expect(chance(position, hit)).toBe('209/432');
  });

  test('a Blitz pays for its block with a rush', () =>
    expect(chance(blocking('ma0', 'st3'), activate('home-1', 'blitz'), block('away-1'))).toBe('5/18'));

  test('a Blitz goes on from where its push and follow-up leave him', () => {
    const blitz = [activate('home-1', 'blitz'), block('away-1'), push('10,4')];

    expect(chance(blocking('st3', 'st3'), blitz, followUp, move('10,5'))).toBe('1/3');
    expect(plan(blocking('st3', 'st3'), blitz, stay, move('10,5'))).toMatchObject({
      index: 4,
      refusal: { rule: 'MOVE-1' },
    });
  });

  test('a push that the block would not allow is refused', () =>
    expect(plan(blocking('st3', 'st3'), hit, push('3,3'))).toMatchObject({ index: 2, refusal: { rule: 'BLOCK-8' } }));
});

describe('passes', () => {
  // In Sevens three squares count as a Short Pass: 4+ to throw, and 3+ to catch.
  const passing = (thrower, catcher, away = [], more = {}) => ({
    home: [`1 5,5 ${thrower}`, `2 8,5 ${catcher}`],
    away,
    ball: '5,5',
    ...more,
  });

  test.each([
    ['ag3', 'ag3', '1/3'],
    ['pass', 'ag3', '1/2'],
    ['pass', 'catch', '2/3'],
    ['accurate', 'ag4', '5/9'],
    ['hail-mary-pass', 'ag3', '1/3'],
  ])('%s to %s is %s', (thrower, catcher, expected) =>
    expect(chance(passing(thrower, catcher), throwTo('8,5'))).toBe(expected),
  );

  test('in the classic game it is a Quick Pass', () =>
    expect(chance(passing('ag3', 'ag3', [], { ruleset: 'classic' }), throwTo('8,5'))).toBe('4/9'));

  test('throw and catch share a team re-roll: 1/3 × (1 + 1/2 + 1/3)', () =>
    expect(chance({ home: withRerolls(1, '1 5,5', '2 8,5'), away: [], ball: '5,5' }, throwTo('8,5'))).toBe('11/18'));

  test('the likeliest interceptor tries', () => {
    const position = (thrower) => ({
      home: [`1 5,5 ${thrower}`, '2 11,5'],
      away: ['1 7,5', '2 9,5 ag4 catch', '3 8,9'],
      ball: '5,5',
    });
    const { success, steps } = plan(position('ag3'), throwTo('11,5'));

    expect(steps[1].pass).toMatchObject({ band: 'long', measured: 'short', receiver: 'home-2' });
    expect(steps[1].pass.interceptors.map((it) => [it.player, it.needed, written(it.chance)])).toEqual([
      ['away-2', 5, '5/9'],
      ['away-1', 6, '1/6'],
    ]);
    // 4/9 × 1/3 × 2/3, and with Safe Throw (1 - 5/54) × 1/3 × 2/3.
    expect(written(success)).toBe('8/81');
    expect(chance(position('safe-throw'), throwTo('11,5'))).toBe('49/243');
  });

  test('a pick-up, a hand-off and a rush to score', () => {
    const position = { home: ['1 15,5', '2 17,5 ma1'], away: [], ball: '16,5' };
    const actions = [activate('home-1', 'hand-off'), move('16,5'), handOff('home-2'), endActivation];

    expect(chance(position, actions, activate('home-2', 'move'), moveTo('19,5'))).toBe('10/27');
  });
});

test('an action after a touchdown is refused', () => {
  const position = { home: ['1 18,5', '2 3,3'], away: [], ball: '18,5' };

  expect(plan(position, run('19,5'), activate('home-2', 'move'))).toMatchObject({ index: 2 });
});

test('a fraction too long for a number is also written out', () => {
  expect(chanceOf([5n ** 30n, 6n ** 30n])).toMatchObject({ fraction: `${5n ** 30n}/${6n ** 30n}`, decimal: 0.0042 });
});
