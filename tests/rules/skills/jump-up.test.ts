import { expect, test } from 'vitest';
import { activate, endTurn, hit, move, run, throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { duellists } from '../../support/skill-readings.js';

const lying = (words = '') => given({ home: [`1 8,5 prone jump-up ${words}`.trim()], away: [] });
const marked = (status) => given({ home: [`1 8,5 ${status} jump-up`], away: ['1 9,5'] });

test('SK-JUMP-UP, SKILL-5: he stands for free, unasked, and has all his MA', () => {
  expect(
    lying('ma3')
      .exactly(run('9,5', '10,5', '11,5'))
      .where('home-1'),
  ).toBe('standing 11,5');
});

test('SK-JUMP-UP, MOVE-7: with MA below 3 he needs no roll to stand', () => {
  expect(lying('ma2').exactly(run('9,5', '10,5')).where('home-1')).toBe('standing 10,5');
});

test('SK-JUMP-UP, ACT-2: he may stand and take a Block action, with no roll', () => {
  const after = marked('prone')
    .rolling({ block: [3] })
    .when(hit);

  expect(duellists(after)).toEqual(['standing 8,5', 'standing 10,5']);
  expect(after.state.home.declared).toEqual(['block']);
});

test('SK-JUMP-UP, ACT-2: that Block action allows no movement', () => {
  expect(marked('prone').refuses(activate('home-1', 'block'), move('7,5')).rule).toBe('ACT-2');
});

test('SK-JUMP-UP, S7-9: it is no help while he is stunned, or in the turn when he turns face up', () => {
  expect(marked('stunned').refuses(activate('home-1', 'block')).rule).toBe('S7-9');
  expect(marked('stunned').refuses(endTurn, endTurn, activate('home-1', 'block')).rule).toBe('TURN-3');
});

test('SK-JUMP-UP, SK-PASS-BLOCK: he does not stand for a Pass Block', () => {
  const after = given({ home: ['1 4,5', '2 10,5'], away: ['1 7,7 prone jump-up pass-block'], ball: '4,5' })
    .rolling({ pass: [6], catch: [6] })
    .exactly(throwTo('10,5'));

  expect(after.where('away-1')).toBe('prone 7,7');
});
