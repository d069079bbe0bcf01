import { expect, test } from 'vitest';
import { activate, endTurn, measure, move, play, setup } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { CALM, LANDS } from '../../support/kick-offs.js';
import { ABOUT_TO_SCORE, aftermath, FAILS, holding, idle, SCORER, score, WASTED, WORKS } from '../../support/plays.js';
import { markers, waitingFor } from '../../support/readings.js';

const scene = (more = {}) => holding('razzle-dazzle', 'human', { home: ['1 8,5'], away: ['1 12,5'], ...more });
const dazzle = play('razzle-dazzle');

test("SP-14: the opponents' marker moves, and the turn comes straight back", () => {
  const after = scene().rolling(WORKS).when(dazzle, endTurn);
  expect([waitingFor(after), markers(after)]).toEqual(['home turn', [2, 1]]);
});

test('SP-14: they miss only one turn', () => {
  const after = scene().rolling(WORKS).when(dazzle, endTurn, endTurn);
  expect([waitingFor(after), markers(after)]).toEqual(['away turn', [2, 2]]);
});

test('SP-14: in the missed turn nobody turns face up and no spell is cast', () => {
  const after = scene({ away: { wizard: true, players: ['1 12,5 stunned'] } })
    .rolling(WORKS)
    .exactly(dazzle, endTurn);
  expect(after.where('away-1')).toBe('stunned 12,5');
  expect(new Set(after.asked)).toEqual(new Set(['home turn']));
});

test('SP-14: the skip survives a touchdown', () => {
  const after = scene({ home: [SCORER], ...ABOUT_TO_SCORE })
    .rolling({ ...WORKS, ...CALM, ...LANDS })
    .when(
      dazzle,
      score,
      setup('home', '6 3,3', '7 6,4', '8 6,5', '9 6,6'),
      setup('away', '1 15,2', '7 13,4', '8 13,5', '9 13,6'),
    );
  expect([after.score, waitingFor(after), markers(after)]).toEqual(['1-0', 'home turn', [2, 1]]);
});

test('SP-14: it lapses with the half', () => {
  const after = scene({ turn: 8 }).rolling(WORKS).when(dazzle, endTurn);
  expect(after.state).toMatchObject({ half: 2, effects: [] });
  expect(after.happened('turn-missed')).toEqual([]);
});

test('SP-14: a missed last turn ends the half', () => {
  const after = scene({ turn: 8, away: { turn: 7, players: ['1', '2', '3'] } })
    .rolling(WORKS)
    .when(dazzle, endTurn);
  expect(after.happened('turn-missed')).toMatchObject([{ side: 'away', turn: 8 }]);
  expect(after.state.half).toBe(2);
});

test('SP-14, DM-6: a score that is on hold keeps waiting', () => {
  const waiting = given({
    active: 'away',
    ball: '1,5',
    home: {
      rerolls: 1,
      specialPlays: ['razzle-dazzle'],
      desperateMeasure: 'is-it-a-touchdown',
      players: ['1 8,5', '2', '3'],
    },
    away: ['1 1,5', '2', '3'],
  }).rolling(WORKS);
  const skipped = [activate('away-1', 'move'), move('0,5'), measure('is-it-a-touchdown'), dazzle, endTurn];
  expect(waiting.when(skipped, endTurn).score).toBe('0-0');
  expect(waiting.when(skipped, endTurn, endTurn).score).toBe('0-1');
});

test('SP-14: if it fails it is a turnover', () => {
  const after = scene().rolling(FAILS).when(dazzle);
  expect(aftermath(after)).toEqual({ ...WASTED, turnovers: ['SP-14'] });
  expect(waitingFor(after)).toBe('away turn');
});

test('SP-14: it is refused after the first action', () => {
  expect(scene().refuses(idle('home-1'), dazzle).rule).toBe('SP-14');
});
