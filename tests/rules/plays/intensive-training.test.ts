import { expect, test } from 'vitest';
import { endTurn, hit, play } from '../../support/actions.js';
import {
  ABOUT_TO_SCORE,
  aftermath,
  BY_ONE,
  FAILS,
  holding,
  idle,
  SCORER,
  score,
  WASTED,
  WORKS,
} from '../../support/plays.js';
import { HOLDS } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

const scene = (position = 'lineman', more = {}) =>
  holding('intensive-training', 'human', {
    home: [`1 8,5 @${position}`, SCORER],
    away: ['1 9,5'],
    ...ABOUT_TO_SCORE,
    ...more,
  });
const learn = (skill) => play('intensive-training', { ...BY_ONE, skill });

test('SP-23: he uses the skill at once', () => {
  const after = scene()
    .rolling({ ...WORKS, block: [2], armour: HOLDS })
    .when(learn('block'), hit);
  expect(duellists(after)).toEqual(['standing 8,5', 'prone 9,5']);
});

test.each([
  ['catcher', 'side-step'],
  ['thrower', 'accurate'],
  ['blitzer', 'guard'],
])('SP-23: a %s may have %s, which a lineman may not', (position, skill) => {
  expect(scene(position).rolling(WORKS).when(learn(skill)).player('home-1').skills).toContain(skill);
  expect(scene().refuses(learn(skill)).rule).toBe('SP-23');
});

test.each(['frenzy', 'stand-firm', 'leader', 'claw', 'regeneration', 'block', 'juggling'])(
  'SP-23: a blitzer cannot have %s',
  (skill) => {
    expect(scene('blitzer').refuses(learn(skill)).rule).toBe('SP-23');
  },
);

test('SP-23: it lasts from turn to turn, and ends with a touchdown or the half', () => {
  const later = [learn('block'), endTurn, endTurn];
  expect(scene().rolling(WORKS).when(later).player('home-1').skills).toEqual(['block']);
  expect(scene().rolling(WORKS).when(later, score).player('home-1').skills).toEqual([]);
  expect(scene('lineman', { turn: 8 }).rolling(WORKS).when(learn('block'), endTurn).player('home-1').skills).toEqual(
    [],
  );
});

test('SP-23, SP-4: an Ogre cannot train', () => {
  expect(scene('ogre').refuses(learn('guard')).rule).toBe('SP-4');
});

test('SP-23: if it fails he learns nothing', () => {
  expect(aftermath(scene().rolling(FAILS).when(learn('block')))).toEqual(WASTED);
});

test('SP-23: it is refused after his action', () => {
  expect(scene().refuses(idle('home-1'), learn('block')).rule).toBe('SP-23');
});
