import { expect, test } from 'vitest';
import {
  activate,
  block,
  decline,
  endActivation,
  endTurn,
  handOff,
  kick,
  measure,
  move,
  moveTo,
  play,
  push,
  run,
  stay,
} from '../../support/actions.js';
import { AWAY_LINE, atKickOff, DRIFT } from '../../support/kick-offs.js';
import { holding, scenesWith } from '../../support/measures.js';
import { markers, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = scenesWith('away', 'is-it-a-touchdown', { home: ['1 18,5'], away: ['1 9,5'], ball: '18,5' });
const doubt = measure('is-it-a-touchdown');
const held = [...run('19,5'), doubt];

test('DM-6: it is no score yet, and a turnover', () => {
  const after = scene().exactly(held);

  expect(after).toMatchObject({ score: '0-0', carrier: 'home-1' });
  expect(turnovers(after)).toEqual(['DM-6']);
  expect(waitingFor(after)).toBe('away turn');
});

test("DM-6: the score comes at the end of his team's next turn, and moves no marker", () => {
  const after = scene().exactly(held, endTurn, endTurn);

  expect(scene().exactly(held, endTurn, activate('home-1', 'move'), endActivation).score).toBe('0-0');
  expect(after.score).toBe('1-0');
  expect(markers(after)).toEqual([2, 1]);
  expect(waitingFor(after)).toBe('home setup');
  expect(after.state.effects).toEqual([]);
});

test('DM-6: there is none if he has been knocked down by then', () => {
  const after = scene({ away: ['1 17,3'] })
    .rolling({ block: [2], armour: [...HOLDS, ...HOLDS], bounce: [7] })
    .when(held, activate('away-1', 'blitz'), move('18,4'), block('home-1'), endTurn);

  expect(after.score).toBe('0-0');
  expect(markers(after)).toEqual([2, 2]);
});

test('DM-6, TD-2: meanwhile he may leave the end zone, and the hold ends with that turn', () => {
  const left = [...held, endTurn, ...run('19,6', '18,6'), endTurn];

  expect(scene().when(left).score).toBe('0-0');
  expect(scene().when(left, endTurn, run('19,6')).score).toBe('1-0');
});

test('DM-6: nobody on his team scores meanwhile, but any carrier may be the one at the end', () => {
  const mates = scene({ home: ['1 18,5', '2 19,6'] }).rolling({ catch: [6] });
  const handed = [...held, endTurn, activate('home-1', 'hand-off'), handOff('home-2')];

  expect(mates.exactly(handed).score).toBe('0-0');
  expect(mates.exactly(handed, endTurn).happened('touchdown')).toMatchObject([{ player: 'home-2' }]);
});

test('DM-6: it counts even if that turn ends in a turnover', () => {
  const after = scene({ home: ['1 18,5', '2 8,5'] })
    .rolling({ block: [1], armour: HOLDS })
    .when(held, endTurn, activate('home-2', 'block'), block('away-1'));

  expect(after.score).toBe('1-0');
});

test('DM-6: there is none if the half ends first', () => {
  const after = scene({ home: { turn: 8, players: ['1 18,5'] } }).exactly(held, endTurn);

  expect(after).toMatchObject({ score: '0-0', state: { half: 2, effects: [] } });
});

test("DM-6: it counts at the end of the half's last turn", () => {
  const after = scene({ home: { turn: 7, players: ['1 18,5'] }, away: { turn: 7, players: ['1 9,5'] } }).exactly(
    held,
    endTurn,
    endTurn,
  );

  expect(after).toMatchObject({ score: '1-0', state: { half: 2 } });
});

test('DM-6: there is none if the other team scores first', () => {
  const after = scene({ away: ['1 17,3 block', '2 17,8 ma30'] })
    .rolling({ block: [2], armour: HOLDS, bounce: [7], 'pick-up': [6] })
    .when(
      held,
      activate('away-1', 'blitz'),
      move('18,4'),
      block('home-1'),
      activate('away-2', 'move'),
      move('18,7', '19,6', '18,7'),
      moveTo('0,7'),
    );

  expect(after).toMatchObject({ score: '0-1', state: { effects: [] } });
});

test("DM-6: declared in your own turn, your turn goes on, and the scorer's marker stays", () => {
  const pushed = scene({ active: 'away', away: ['1 17,5'] }).rolling({ block: [3] });
  const actions = [activate('away-1', 'block'), block('home-1'), push('19,5'), stay, doubt];

  expect(waitingFor(pushed.exactly(actions))).toBe('away turn');
  expect(markers(pushed.exactly(actions))).toEqual([1, 1]);
  expect(pushed.exactly(actions, endTurn).score).toBe('0-0');
  expect(pushed.exactly(actions, endTurn, endTurn).score).toBe('1-0');
});

test('DM-6, SP-14: the score keeps waiting through a missed turn', () => {
  const dazzling = scene({ away: { rerolls: 1, specialPlays: ['razzle-dazzle'], players: ['1 9,5'] } }).rolling({
    'special-play': [6],
  });
  const missed = [...held, play('razzle-dazzle'), endTurn];

  expect(dazzling.exactly(missed)).toMatchObject({ score: '0-0', active: 'away' });
  expect(dazzling.exactly(missed, endTurn, endTurn).score).toBe('1-0');
});

test('DM-6, END-8: it cannot answer the touchdowns given for an empty pitch', () => {
  const after = scene({ away: ['1 badly-hurt'], home: { turn: 7, players: ['1 18,5'] }, half: 2 }).exactly(
    run('19,5'),
    decline,
  );

  expect(after.happened('touchdown').map(({ rule }) => rule)).toEqual(['TD-1', 'END-8']);
  expect(after.decision).toBeNull();
});

test('DM-6: declined, the touchdown stands and it is kept', () => {
  const after = scene().exactly(run('19,5'), decline);

  expect(after).toMatchObject({ score: '1-0', state: { away: { measureHeld: true } } });
});

test('DM-6: it is refused at any other moment, and is used once', () => {
  expect(scene().refuses(endTurn, doubt).rule).toBe('DM-6');
  expect(scene().refuses(held, doubt).rule).toBe('DM-0');
});

test("DM-6, TD-6: it answers a kick that is caught in the end zone, and the score waits for that team's next turn", () => {
  const blitz = atKickOff({
    home: ['1 6,4 ma20', '2 6,5', '3 6,6'],
    away: holding('is-it-a-touchdown', { players: AWAY_LINE }),
  }).rolling({ 'kick-off': [4, 6], ...DRIFT, catch: [6] });
  // Away lets the touchdown that leads to this kick-off stand.
  const caught = [kick('18,1'), activate('home-1', 'move'), moveTo('19,1'), endTurn, doubt];

  expect(blitz.when(caught)).toMatchObject({ score: '1-0', carrier: 'home-1', active: 'away' });
  expect(blitz.when(caught, endTurn, endTurn).score).toBe('2-0');
});
