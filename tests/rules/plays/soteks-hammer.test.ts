import { expect, test } from 'vitest';
import { activate, block, hit, play } from '../../support/actions.js';
import { aftermath, BY_ONE, FAILS, holding, idle, WASTED, WORKS } from '../../support/plays.js';
import { strengths } from '../../support/skill-readings.js';

const scene = (more = {}) =>
  holding('soteks-hammer', 'lizardman', {
    home: ['1 8,5 st4', '2 10,4 st4'],
    away: ['1 9,5', '2 9,6', '3 7,4 st2'],
    ...more,
  });
const hammer = play('soteks-hammer', BY_ONE);
const both = [activate('home-1', 'block'), block('away-1', 'away-2')];

test('SP-34: he blocks two at once, and each assist on either side is a whole ST', () => {
  const after = scene()
    .rolling({ ...WORKS, block: [3] })
    .when(hammer, both);
  expect(strengths(after)).toEqual([`${4 + 4} v ${3 + 3 + 2}`]);
  expect(after.state.effects).toEqual([]);
});

test('SP-34: the assists count so in a block on one opponent too', () => {
  expect(
    strengths(
      scene()
        .rolling({ ...WORKS, block: [3] })
        .when(hammer, hit),
    ),
  ).toEqual([`${4 + 4} v ${3 + 3 + 2}`]);
});

test('SP-34: the second block of a Frenzy has the usual assists', () => {
  const after = scene({ home: ['1 8,5 frenzy', '2 10,4'], away: ['1 9,5'] })
    .rolling({ ...WORKS, block: [3, 3, 3, 3] })
    .when(hammer, hit);
  expect(strengths(after)).toEqual(['6 v 3', '4 v 3']);
});

test('SP-34: it is lost if his action has no block', () => {
  expect(scene().rolling(WORKS).when(hammer, idle('home-1')).state.effects).toEqual([]);
});

test('SP-34: if it fails he can block only one', () => {
  expect(aftermath(scene().rolling(FAILS).when(hammer))).toEqual(WASTED);
  expect(scene().rolling(FAILS).refuses(hammer, both).rule).toBe('SK-MULTIPLE-BLOCK');
});

test('SP-34: it is refused after his action', () => {
  expect(scene().refuses(idle('home-1'), hammer).rule).toBe('SP-34');
});
