import { expect, test } from 'vitest';
import { activate, block, decline, endTurn, move, play, run } from '../../support/actions.js';
import { aftermath, FAILS, FREE, holding, idle, playOptions, WASTED, WORKS } from '../../support/plays.js';
import { waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = (more = {}) =>
  holding('the-wall', 'undead', { home: ['1 8,5', '2 3,3 big-guy'], away: ['1 9,5', '2 1,1'], ...more });
const wall = play('the-wall');
const skillsOf = (after, id = 'home-1') => after.player(id).skills;

test('SP-31: it ends the turn, and the player is not pushed in the next', () => {
  const after = scene()
    .rolling({ ...WORKS, block: [3] })
    .when(idle('home-1'), wall, activate('away-1', 'block'), block('home-1'));
  expect([after.where('home-1'), skillsOf(after)]).toEqual(['standing 8,5', ['stand-firm']]);
});

test('SP-31, SP-4: the Big Guy is left out', () => {
  expect(skillsOf(scene().rolling(WORKS).when(wall), 'home-2')).toEqual(['big-guy']);
});

test("SP-31: it ends with the opponents' turn, their touchdown or the half", () => {
  expect(skillsOf(scene().rolling(WORKS).when(wall, endTurn))).toEqual([]);
  expect(skillsOf(scene({ ball: '1,1' }).rolling(WORKS).when(wall, activate('away-2', 'move'), move('0,1')))).toEqual(
    [],
  );
  expect(skillsOf(scene({ turn: 8 }).rolling(WORKS).when(wall))).toEqual([]);
});

test('SP-31, SP-14: it ends with a turn that the opponents miss', () => {
  const after = holding(['the-wall', 'razzle-dazzle'], 'undead', { home: ['1 8,5'], options: FREE })
    .rolling({ 'special-play': [4, 4] })
    .when(play('razzle-dazzle'), wall);
  expect([waitingFor(after), skillsOf(after)]).toEqual(['home turn', []]);
});

test('SP-31: if it fails the turn still ends', () => {
  const after = scene().rolling(FAILS).when(wall);
  expect([aftermath(after), waitingFor(after)]).toEqual([WASTED, 'away turn']);
});

test('SP-31: there is no chance after a turnover, or within an action', () => {
  expect(
    waitingFor(
      scene()
        .rolling({ dodge: [1], armour: HOLDS })
        .exactly(run('7,5'), decline),
    ),
  ).toBe('away turn');
  expect(playOptions(scene().exactly(activate('home-1', 'move')))).toEqual([]);
});
