import { expect, test } from 'vitest';
import { activate, block, endTurn, move, play, run } from '../../support/actions.js';
import { ABOUT_TO_SCORE, aftermath, FAILS, holding, idle, SCORER, score, WASTED, WORKS } from '../../support/plays.js';
import { needed, rollOrder } from '../../support/readings.js';
import { strengths } from '../../support/skill-readings.js';

const scene = (more = {}) =>
  holding('custard-pie', 'halfling', {
    home: ['1 8,5', '2 8,6', SCORER],
    away: ['1 9,5', '2 12,5'],
    ...ABOUT_TO_SCORE,
    ...more,
  });
const pie = play('custard-pie', { player: 'home-1', target: 'away-1' });

test('SP-27: the thrower and then a team-mate walk away with no dodge', () => {
  const after = scene().rolling(WORKS).when(pie, run('7,5'), activate('home-2', 'move'), move('7,6'));
  expect([rollOrder(after), after.where('home-2')]).toEqual([['special-play'], 'standing 7,6']);
});

test('SP-27, MOVE-3: the opponent cannot assist', () => {
  const after = scene({ home: ['1 8,5'], away: ['1 9,5', '2 7,5'] })
    .rolling({ ...WORKS, block: [3] })
    .when(pie, activate('home-1', 'block'), block('away-2'));
  expect(strengths(after)).toEqual(['3 v 3']);
});

test('SP-27: his tackle zone is back when the turn ends, by a touchdown too', () => {
  expect(scene().rolling(WORKS).when(pie, endTurn).player('away-1').conditions).toEqual([]);
  expect(scene().rolling(WORKS).when(pie, idle('home-1'), score).player('away-1').conditions).toEqual([]);
});

test('SP-27, SP-4: a Big Guy may be the target', () => {
  expect(
    scene({ away: ['1 9,5 big-guy'] })
      .rolling(WORKS)
      .when(pie)
      .player('away-1').conditions,
  ).toEqual(['no-tackle-zone']);
});

test('SP-27: if it fails the dodge must be rolled', () => {
  const after = scene()
    .rolling({ ...FAILS, dodge: [3] })
    .when(pie, run('7,5'));
  expect([aftermath(after), needed(after, 'dodge')]).toEqual([WASTED, [3]]);
});

test('SP-27: it needs an opponent next to him, before his action', () => {
  for (const target of ['away-2', 'home-2']) expect(scene().refuses({ ...pie, target }).rule).toBe('SP-27');
  expect(scene().refuses(idle('home-1'), pie).rule).toBe('SP-27');
});
