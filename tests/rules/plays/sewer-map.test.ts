import { expect, test } from 'vitest';
import { activate, block, endTurn, move, play, run } from '../../support/actions.js';
import { square } from '../../support/given.js';
import { aftermath, FAILS, holding, idle, playOptions, WASTED, WORKS } from '../../support/plays.js';
import { waitingFor } from '../../support/readings.js';
import { strengths } from '../../support/skill-readings.js';

const scene = (more = {}) =>
  holding('sewer-map', 'skaven', { home: ['1 8,5', '2'], away: ['1 12,5'], bench: [], ball: '10,2', ...more });
const enter = (to, player = 'home-2') => play('sewer-map', { player, to: square(to) });

test('SP-21: a reserve enters on any empty square, even in the end zone', () => {
  expect(scene().rolling(WORKS).when(idle('home-1'), enter('19,0')).where('home-2')).toBe('standing 19,0');
});

test('SP-21: he cannot act until the next turn', () => {
  expect(scene().rolling(WORKS).refuses(enter('3,3'), activate('home-2', 'move')).rule).toBe('TURN-3');
  expect(
    scene()
      .rolling(WORKS)
      .when(enter('3,3'), endTurn, endTurn, activate('home-2', 'move'), move('4,3'))
      .where('home-2'),
  ).toBe('standing 4,3');
});

test("SP-21: he may enter within a team-mate's action, and assist its block", () => {
  const after = scene()
    .rolling({ ...WORKS, block: [3, 3] })
    .when(activate('home-1', 'blitz'), move('9,5', '10,5', '11,5'), enter('12,4'), block('away-1'));
  expect(strengths(after)).toEqual(['4 v 3']);
});

test('SP-21: he may be an eighth player', () => {
  const home = [1, 2, 3, 4, 5, 6, 7].map((number) => `${number} 3,${number}`);
  const after = scene({ home, bench: ['8'] })
    .rolling(WORKS)
    .when(enter('5,5', 'home-8'));
  expect(after.state.home.players.filter(({ at }) => at)).toHaveLength(8);
});

test("SP-21: its option lists every square but the players' and the ball's", () => {
  expect(playOptions(scene().when()).map(({ squares }) => squares.length)).toEqual([20 * 11 - 3]);
});

test.each(['10,2', '8,5', '12,5', '20,5'])('SP-21: %s is no empty square', (to) => {
  expect(scene().refuses(enter(to)).rule).toBe('SP-21');
});

test.each(['2 3,3', '2 knocked-out', '2 sent-off'])('SP-21: "%s" is no reserve', (player) => {
  expect(scene({ home: [player] }).refuses(enter('5,5')).rule).toBe('SP-21');
});

test('SP-21, SP-4: a Big Guy cannot enter', () => {
  expect(scene({ home: ['2 big-guy'] }).refuses(enter('5,5')).rule).toBe('SP-4');
});

test('SP-21: if it fails he stays in reserve', () => {
  const after = scene().rolling(FAILS).when(enter('5,5'));
  expect([aftermath(after), after.where('home-2')]).toEqual([WASTED, 'reserve']);
});

test("SP-21: it is not offered at a re-roll, nor accepted in the opponents' turn", () => {
  const atReroll = scene({ away: ['1 9,5'] })
    .rolling({ dodge: [1] })
    .exactly(run('7,5'));
  expect([waitingFor(atReroll), playOptions(atReroll)]).toEqual(['home reroll', []]);
  expect(scene().refuses(endTurn, enter('5,5')).rule).toBe('SP-1');
});
