import { expect, test } from 'vitest';
import { hit } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const blocked = (defender) =>
  given({ home: ['1 8,5'], away: [defender] })
    .rolling({ block: [6], armour: HOLDS })
    .when(hit);

test('SK-SPIKES: he has +1 AV, which an armour roll must beat', () => {
  const after = blocked('1 9,5 spikes');

  expect(after.player('away-1')).toMatchObject({ ma: 6, av: 9 });
  expect(needed(after, 'armour')).toEqual([10]);
});

test('SK-SPIKES: an AV that is stated counts it already', () => {
  expect(needed(blocked('1 9,5 av9 spikes'), 'armour')).toEqual([10]);
});
