import { expect, test } from 'vitest';
import { activate, leap, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';

test('SK-TWO-HEADS: every dodge has +1', () => {
  const after = given({ home: ['1 8,5 two-heads'], away: ['1 9,5'] })
    .rolling({ dodge: [3, 2] })
    .exactly(run('8,4', '7,4'));

  expect(needed(after, 'dodge')).toEqual([3, 2]);
  expect(after.where('home-1')).toBe('standing 7,4');
});

test('SK-TWO-HEADS: it is no help to a leap or a pick-up', () => {
  const after = given({ home: ['1 8,5 two-heads leap'], away: [], ball: '10,5' })
    .rolling({ leap: [6], 'pick-up': [6] })
    .when(activate('home-1', 'move'), leap('10,5'));

  expect([needed(after, 'leap'), needed(after, 'pick-up')]).toEqual([[4], [3]]);
});
