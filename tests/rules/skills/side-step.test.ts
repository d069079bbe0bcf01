import { describe, expect, test } from 'vitest';
import { decline, endTurn, followUp, hit, push, standingAnswer, useSkill } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { offeredSquares, waitingFor } from '../../support/readings.js';
import { HOLDS, STUN } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

const scene = given({ home: ['1 8,5'], away: ['1 9,5 side-step'] });
const pushed = scene.rolling({ block: [3] });
const use = useSkill('side-step', 'away-1');

test('SK-SIDE-STEP: his own coach picks from every empty square next to him', () => {
  const after = pushed.exactly(hit, use);

  expect(waitingFor(after)).toBe('away push');
  expect(offeredSquares(after)).toEqual(['10,4', '10,5', '10,6', '8,4', '8,6', '9,4', '9,6']);
});

test('SK-SIDE-STEP: he cannot pick an occupied square, or one further off', () => {
  for (const to of ['8,5', '11,5']) expect(pushed.refuses(hit, use, push(to)).rule).toBe('SK-SIDE-STEP');
});

test('SK-SIDE-STEP: an absent coach uses it, and steps straight back', () => {
  expect(pushed.exactly(hit).decision).toMatchObject({ side: 'away', kind: 'skill', default: use });
  expect(pushed.when(hit).where('away-1')).toBe('standing 10,5');
});

test('SK-SIDE-STEP: if he declines, the attacker picks as usual', () => {
  const after = pushed.exactly(hit, decline);

  expect(waitingFor(after)).toBe('home push');
  expect(offeredSquares(after)).toEqual(['10,4', '10,5', '10,6']);
});

test('SK-SIDE-STEP: a coach who always uses it is asked only for the square', () => {
  expect(waitingFor(pushed.exactly(endTurn, standingAnswer('side-step', 'always'), endTurn, hit))).toBe('away push');
});

test('SK-SIDE-STEP, BLOCK-15: the attacker follows up into the square that he left', () => {
  expect(duellists(pushed.exactly(hit, use, push('8,4'), followUp))).toEqual(['standing 9,5', 'standing 8,4']);
});

test('SK-SIDE-STEP: it works when the result also knocks him down', () => {
  expect(
    scene
      .rolling({ block: [6], armour: HOLDS })
      .when(hit, use, push('8,4'))
      .where('away-1'),
  ).toBe('prone 8,4');
});

test('SK-SIDE-STEP: it keeps him out of the crowd', () => {
  const after = given({ home: ['1 8,1'], away: ['1 8,0 side-step'] })
    .rolling({ block: [3] })
    .exactly(hit, use);

  expect(offeredSquares(after)).toEqual(['7,0', '7,1', '9,0', '9,1']);
});

test('SK-SIDE-STEP, BLOCK-10: with no empty square the push is an ordinary one', () => {
  const after = given({
    home: ['1 8,1', '2 7,0 prone', '3 7,1 prone', '4 9,0 prone', '5 9,1 prone'],
    away: ['1 8,0 side-step'],
  })
    .rolling({ block: [3], injury: STUN })
    .when(hit);

  expect(after.where('away-1')).toBe('reserve');
  expect(after.asked).not.toContain('away skill');
});

describe('in a chain', () => {
  const chain = (words) =>
    given({ home: ['1 8,5'], away: ['1 9,5', `2 10,5 ${words}`, '3 10,4', '4 10,6'] }).rolling({ block: [3] });

  test('SK-SIDE-STEP, BLOCK-11: his own coach picks his square', () => {
    const after = chain('side-step').exactly(hit, push('10,5'), useSkill('side-step', 'away-2'), push('9,4'));

    expect(['away-1', 'away-2'].map(after.where)).toEqual(['standing 10,5', 'standing 9,4']);
  });

  test('SK-SIDE-STEP, SKILL-5: it does nothing while he is prone', () => {
    expect(waitingFor(chain('side-step prone').exactly(hit, push('10,5')))).toBe('home push');
  });
});
