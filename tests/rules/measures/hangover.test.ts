import { expect, test } from 'vitest';
import { activate, concede, decline, endTurn, measure, moveTo, setup } from '../../support/actions.js';
import { AWAY_LINE, HOME_LINE } from '../../support/kick-offs.js';
import { calmKickOffs, opening, squadOf, underdogMatch } from '../../support/measures.js';
import { chooseToss, linemen } from '../../support/scripted-match.js';

const hangover = measure('hangover', { target: 'away-4' });
const statusOf = ({ state }, number) => state.away.players[number - 1].status;
const squads = { home: squadOf(3), away: squadOf(4) };

test('DM-3: any opponent may be chosen, and one must be named', () => {
  const { referee } = underdogMatch('hangover', squads);

  expect(referee.question.offers.flatMap(({ action }) => action.target ?? [])).toEqual([
    'away-1',
    'away-2',
    'away-3',
    'away-4',
  ]);
  expect(referee.refuse('home', measure('hangover')).rule).toBe('DM-3');
  expect(referee.refuse('home', measure('hangover', { target: 'home-1' })).rule).toBe('DM-3');
});

test('DM-3: he sits out, and cannot be set up', () => {
  const match = underdogMatch('hangover', squads);
  match.play(hangover, chooseToss('kick'), setup('home', ...HOME_LINE));

  expect(statusOf(match, 4)).toBe('sitting-out');
  expect(match.referee.refuse('away', setup('away', ...AWAY_LINE, '4 15,5'))).not.toBeNull();
  expect(match.referee.refuse('away', setup('away', ...AWAY_LINE))).toBeNull();
});

test('DM-3: he is back when a touchdown ends the first drive', () => {
  const away = linemen({ players: squadOf(4).players.map((player) => ({ ...player, ma: 30 })) });
  const match = underdogMatch('hangover', { ...squads, away, dice: { ...calmKickOffs(1), 'pick-up': [6] } });
  match.play(hangover, opening, activate('away-1', 'move'), moveTo('18,5'));
  expect(statusOf(match, 4)).toBe('sitting-out');
  match.play(moveTo('0,5'));

  expect(match.state.away.score).toBe(1);
  expect(statusOf(match, 4)).toBe('reserve');
  expect(match.state.effects).toEqual([]);
});

test('DM-3: he is back when the half ends it', () => {
  const match = underdogMatch('hangover', { ...squads, dice: calmKickOffs(1) });
  match.play(hangover, opening, Array(15).fill(endTurn));
  expect(statusOf(match, 4)).toBe('sitting-out');
  match.play(endTurn);

  expect(statusOf(match, 4)).toBe('reserve');
});

test('DM-3, END-7: he counts as available, so a team of three has no free concession', () => {
  const match = underdogMatch('hangover', { away: squadOf(3) });
  match.play(measure('hangover', { target: 'away-3' }), chooseToss('receive'), concede);

  expect(match.events.find(({ type }) => type === 'conceded')).toMatchObject({ side: 'away', rule: 'END-6' });
});

test('DM-3: once declined it is too late, from the toss on', () => {
  const match = underdogMatch('hangover', squads);
  match.play(decline);

  expect(match.referee.question.kind).toBe('toss');
  expect(match.referee.refuse('home', hangover).rule).toBe('DM-3');
  expect(statusOf(match, 4)).toBe('reserve');
});

test('DM-3: it is used once', () => {
  const match = underdogMatch('hangover', squads);
  match.play(hangover);

  expect(match.referee.question.kind).toBe('toss');
  expect(match.referee.refuse('home', measure('hangover', { target: 'away-1' })).rule).toBe('DM-0');
});
