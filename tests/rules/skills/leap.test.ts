import { expect, test } from 'vitest';
import { activate, block, endTurn, leap, move, reroll, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, rollOrder, turnovers } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

const scene = (words = '', away = ['1 9,5'], rest = {}) =>
  given({ home: [`1 8,5 leap ${words}`.trim()], away, ...rest });
const go = activate('home-1', 'move');
const jump = [go, leap('10,5')];

test('SK-LEAP: he jumps over a player with a plain agility roll and no dodge, for 2 MA', () => {
  const after = scene()
    .rolling({ leap: [4] })
    .exactly(jump);

  expect(needed(after, 'leap')).toEqual([4]);
  expect(after.where('home-1')).toBe('standing 10,5');
  expect(after.state.activation.movementUsed).toBe(2);
});

test('SK-LEAP: every empty square within 2 is offered', () => {
  const option = scene()
    .exactly(go)
    .decision.options.find(({ action }) => action.type === 'leap');

  expect(option.squares).toHaveLength(5 * 5 - 2);
});

test('SK-LEAP: a leap of one square costs 2 MA as well', () => {
  expect(
    scene()
      .rolling({ leap: [4] })
      .exactly(go, leap('7,5')).state.activation.movementUsed,
  ).toBe(2);
});

test('SK-LEAP, TO-1: on a failure he is knocked down in the target square', () => {
  const after = scene()
    .rolling({ leap: [3], armour: HOLDS })
    .exactly(jump);

  expect(after.where('home-1')).toBe('prone 10,5');
  expect(turnovers(after)).toEqual(['TO-1']);
});

test.each([
  ['3 squares away', '11,5', 'SK-LEAP'],
  ['his own', '8,5', 'SK-LEAP'],
  ['occupied', '9,5', 'MOVE-1'],
])('SK-LEAP: he cannot leap to a square that is %s', (_, to, rule) => {
  expect(scene().refuses(go, leap(to)).rule).toBe(rule);
});

test('SK-LEAP: he cannot leap off the pitch, in a Block action, or without the skill', () => {
  expect(given({ home: ['1 8,0 leap'], away: [] }).refuses(go, leap('8,-1')).rule).toBe('MOVE-1');
  expect(scene().refuses(activate('home-1', 'block'), leap('10,5')).rule).toBe('ACT-2');
  expect(given({ home: ['1 8,5'], away: [] }).refuses(jump).rule).toBe('TURN-3');
});

test('SK-LEAP: he leaps once in a turn, and again in the next', () => {
  expect(
    scene()
      .rolling({ leap: [4] })
      .refuses(jump, leap('12,5')).rule,
  ).toBe('SK-LEAP');
  expect(
    scene()
      .rolling({ leap: [4, 4] })
      .when(jump, endTurn, endTurn, go, leap('12,5'))
      .where('home-1'),
  ).toBe('standing 12,5');
});

test.each([
  ['ma1', [2], ['rush', 'leap']],
  ['ma0', [2, 2], ['rush', 'rush', 'leap']],
])('SK-LEAP, MOVE-8: with %s, rushes pay for the rest, and are rolled first', (ma, rush, order) => {
  expect(
    rollOrder(
      scene(ma)
        .rolling({ rush, leap: [4] })
        .exactly(jump),
    ),
  ).toEqual(order);
});

test('SK-LEAP, MOVE-8: a failed rush fells him in the target square, with no leap roll', () => {
  expect(
    scene('ma0')
      .rolling({ rush: [1], armour: HOLDS })
      .exactly(jump)
      .where('home-1'),
  ).toBe('prone 10,5');
});

test('SK-LEAP: one rush is too little to pay for it', () => {
  expect(
    scene('ma0', [])
      .rolling({ rush: [2] })
      .refuses(run('9,5'), leap('11,5')).rule,
  ).toBe('SK-LEAP');
});

test('SK-LEAP: Two Heads, Very Long Legs, Prehensile Tail and tackle zones do not change the roll', () => {
  const helped = scene('two-heads very-long-legs', []);
  const hindered = scene('', ['1 9,5 prehensile-tail', '2 11,5']);

  for (const each of [helped, hindered]) expect(needed(each.rolling({ leap: [4] }).exactly(jump), 'leap')).toEqual([4]);
});

test.each(['dodge', 'st6 break-tackle', 'stand-firm'])('SK-LEAP: %s does not save him', (words) => {
  expect(
    scene(words)
      .rolling({ leap: [3], armour: HOLDS })
      .exactly(jump)
      .where('home-1'),
  ).toBe('prone 10,5');
});

test('SK-LEAP, RR-3: a team re-roll may', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5 leap'] }, away: [] })
    .rolling({ leap: [3, 4] })
    .exactly(jump, reroll('team'));

  expect(after.where('home-1')).toBe('standing 10,5');
});

test('SK-LEAP, MOVE-10: he picks up the ball where he lands, and moves on', () => {
  const after = scene('', [], { ball: '10,5' })
    .rolling({ leap: [4], 'pick-up': [3] })
    .exactly(jump, move('11,5'));

  expect(after).toMatchObject({ carrier: 'home-1', ball: '11,5' });
});

test('SK-LEAP, MOVE-12: if he falls on the ball, it bounces', () => {
  expect(
    scene('', [], { ball: '10,5' })
      .rolling({ leap: [1], armour: HOLDS, bounce: [5] })
      .exactly(jump).ball,
  ).toBe('11,5');
});

test('SK-LEAP, ACT-3: he may leap in a Blitz, and then block', () => {
  const after = scene()
    .rolling({ leap: [4], block: [3] })
    .when(activate('home-1', 'blitz'), leap('10,5'), block('away-1'));

  expect(duellists(after)).toEqual(['standing 10,5', 'standing 8,5']);
});
