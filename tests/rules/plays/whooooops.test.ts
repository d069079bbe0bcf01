import { expect, test } from 'vitest';
import { play, run } from '../../support/actions.js';
import { aftermath, FAILS, holding, idle, WASTED, WORKS } from '../../support/plays.js';
import { needed } from '../../support/readings.js';
import { HOLDS, KNOCK_OUT } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

const scene = (more = {}) => holding('whooooops', 'orc', { home: ['1 8,5', '2 3,3'], away: ['1 9,5'], ...more });
const trip = play('whooooops', { player: 'home-1', target: 'away-1' });

test('SP-20: the opponent goes down where he is, and the player may still act, first or not', () => {
  const after = scene()
    .rolling({ ...WORKS, armour: HOLDS })
    .when(trip, idle('home-2'), run('7,5'));
  expect(duellists(after)).toEqual(['standing 7,5', 'prone 9,5']);
});

test('SP-20: the armour roll is unmodified, and may lead to an injury', () => {
  const after = scene({ home: ['1 8,5 mighty-blow claw'], away: ['1 9,5 stunty'] })
    .rolling({ ...WORKS, armour: [4, 5], injury: KNOCK_OUT })
    .when(trip);
  expect(needed(after, 'armour')).toEqual([9]);
  expect(after.where('away-1')).toBe('knocked-out');
});

test('SP-20: a ball that he held bounces, and may be caught for a touchdown', () => {
  const after = scene({ home: ['1 19,5'], away: ['1 18,5'], ball: '18,5' })
    .rolling({ ...WORKS, armour: HOLDS, bounce: [5], catch: [6] })
    .when(trip);
  expect(after.score).toBe('1-0');
});

test('SP-20, SP-4: a Big Guy may be tripped, but cannot trip', () => {
  expect(
    scene({ away: ['1 9,5 big-guy'] })
      .rolling({ ...WORKS, armour: HOLDS })
      .when(trip)
      .where('away-1'),
  ).toBe('prone 9,5');
  expect(scene({ home: ['1 8,5 big-guy'] }).refuses(trip).rule).toBe('SP-4');
});

test.each([
  ['is down', { away: ['1 9,5 prone'] }],
  ['is two squares away', { away: ['1 10,5'] }],
  ['is next to a player with no tackle zone', { home: ['1 8,5 prone'] }],
])('SP-20: it is refused if the opponent %s', (_, more) => {
  expect(scene(more).refuses(trip).rule).toBe('SP-20');
});

test('SP-20: if it fails he stays on his feet', () => {
  const after = scene().rolling(FAILS).when(trip);
  expect([aftermath(after), after.where('away-1')]).toEqual([WASTED, 'standing 9,5']);
});

test('SP-20: it is refused after the first action', () => {
  expect(scene().refuses(idle('home-2'), trip).rule).toBe('SP-20');
});
