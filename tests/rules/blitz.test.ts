import { expect, test } from 'vitest';
import { activate, block, followUp, move } from '../support/actions.js';
import { given } from '../support/given.js';
import { rollOrder, waitingFor } from '../support/readings.js';
import { HOLDS } from '../support/rolls.js';

const blitz = activate('home-1', 'blitz');
const charger = (words) => given({ home: [`1 7,5 ${words}`], away: ['1 9,5'] });
const charge = [blitz, move('8,5'), block('away-1')];

test('BLITZ-1, BLOCK-15: the block costs 1, and following up nothing', () => {
  const after = charger('ma6')
    .rolling({ block: [3] })
    .when(charge, followUp);

  expect(after.state.activation.movementUsed).toBe(2);
});

test('BLITZ-1: with no MA left he rushes for the block, before its dice', () => {
  const after = charger('ma1')
    .rolling({ rush: [2], block: [3] })
    .when(charge);

  expect(rollOrder(after)).toEqual(['rush', 'block']);
});

test('BLITZ-1: if that rush fails he falls where he stands, and there is no block', () => {
  const after = charger('ma1')
    .rolling({ rush: [1], armour: HOLDS })
    .when(charge);

  expect(['home-1', 'away-1'].map(after.where)).toEqual(['prone 8,5', 'standing 9,5']);
  expect(after.active).toBe('away');
});

test('BLITZ-1: with both rushes spent he cannot block, so his action is over', () => {
  const after = given({ home: ['1 6,5 ma0'], away: ['1 9,5'] })
    .rolling({ rush: [2, 2] })
    .exactly(blitz, move('7,5', '8,5'));

  expect(waitingFor(after)).toBe('home turn');
});

test('BLITZ-2: he moves on after the block with what he has left', () => {
  const scene = charger('ma3').rolling({ block: [6], armour: HOLDS });

  expect(scene.when(charge, move('9,4')).where('home-1')).toBe('standing 9,4');
  expect(scene.refuses(charge, move('8,4', '8,3', '8,2', '8,1')).rule).toBe('MOVE-8');
});

test('BLITZ-2, MOVE-4: he dodges away from a defender who is still up', () => {
  const after = charger('ma6')
    .rolling({ block: [3], dodge: [3] })
    .when(charge, followUp, move('8,5'));

  expect(rollOrder(after)).toEqual(['block', 'dodge']);
});

test('BLITZ-2: a prone player stands for 3 and blocks for 1', () => {
  const after = given({ home: ['1 8,5 prone'], away: ['1 9,5'] })
    .rolling({ block: [3] })
    .when(blitz, block('away-1'));

  expect(after.where('away-1')).toBe('standing 10,5');
  expect(after.state.activation.movementUsed).toBe(4);
});

test('ACT-3: a Blitz has one block', () => {
  expect(
    charger('ma6')
      .rolling({ block: [3] })
      .refuses(charge, followUp, block('away-1')).rule,
  ).toBe('ACT-3');
});
