import { expect, test } from 'vitest';
import { activate, endTurn, move, play, run } from '../../support/actions.js';
import { aftermath, BY_ONE, FAILS, holding, idle, WASTED, WORKS } from '../../support/plays.js';
import { needed, rollOrder, waitingFor } from '../../support/readings.js';
import { duellists } from '../../support/skill-readings.js';

const scene = (marker = '') =>
  holding('hide-the-ball', 'human', { home: ['1 8,5', '2 8,6'], away: [`1 7,5 ${marker}`.trim()], ball: '8,5' });
const hide = play('hide-the-ball', BY_ONE);

test('SP-10: he leaves one tackle zone after another with no roll', () => {
  const after = scene()
    .rolling(WORKS)
    .when(hide, run('8,4', '7,4', '7,3'));
  expect(rollOrder(after)).toEqual(['special-play']);
  expect(after.where('home-1')).toBe('standing 7,3');
});

test.each(['tentacles', 'diving-tackle'])('SP-10: %s has no chance', (skill) => {
  const after = scene(skill).rolling(WORKS).exactly(hide, run('9,5'));
  expect(duellists(after)).toEqual(['standing 9,5', 'standing 7,5']);
  expect(waitingFor(after)).toBe('home activation');
});

test('SP-10: a team-mate still dodges, and so does he in his next turn', () => {
  const after = scene()
    .rolling({ ...WORKS, dodge: [6, 6] })
    .when(hide, idle('home-1'), activate('home-2', 'move'), move('9,6'), endTurn, endTurn, run('9,5'));
  expect(after.rolls('dodge').map(({ player }) => player)).toEqual(['home-2', 'home-1']);
});

test('SP-10: it ends with a touchdown', () => {
  const after = holding('hide-the-ball', 'human', { home: ['1 18,5'], away: ['1 17,5'], ball: '18,5' })
    .rolling(WORKS)
    .when(hide, run('19,5'));
  expect(after.score).toBe('1-0');
  expect(after.state.effects).toEqual([]);
});

test('SP-10: if it fails he dodges as usual', () => {
  const after = scene()
    .rolling({ ...FAILS, dodge: [3] })
    .when(hide, run('9,5'));
  expect(aftermath(after)).toEqual(WASTED);
  expect(needed(after, 'dodge')).toEqual([3]);
});

test('SP-10: he must hold the ball, and have his action to come', () => {
  expect(scene().refuses(play('hide-the-ball', { player: 'home-2' })).rule).toBe('SP-10');
  expect(scene().refuses(idle('home-1'), hide).rule).toBe('SP-10');
});
