import { expect, test } from 'vitest';
import { endTurn, kick, measure, run } from '../../support/actions.js';
import { atKickOff, DRIFT, HOME_LINE } from '../../support/kick-offs.js';
import { declarable, holding, scenesWith } from '../../support/measures.js';
import { rollOrder, waitingFor } from '../../support/readings.js';

const scene = scenesWith('home', 'assassin', { home: ['1 5,5'], away: ['1 9,5'] });
const kill = (number) => measure('assassin', { target: `away-${number}` });

test('DM-7: he is knocked out with no roll, apothecary or Thick Skull, and the turn goes on', () => {
  const after = scene({ away: { apothecary: true, players: ['1 9,5 thick-skull'] } }).exactly(kill(1));

  expect(after.where('away-1')).toBe('knocked-out');
  expect(rollOrder(after)).toEqual([]);
  expect(after.asked).toEqual(['home turn', 'home turn']);
});

test('DM-7: the victim is an opponent on the pitch or in reserve', () => {
  const squad = scene({ away: ['1 9,5', '2 9,6 stunned', '3', '4 knocked-out', '5 dead', '6 sent-off'] });

  expect(declarable(squad.exactly())).toEqual([1, 2, 3].map(kill));
  expect(squad.exactly(kill(3)).where('away-3')).toBe('knocked-out');
  expect(squad.refuses(kill(5)).rule).toBe('DM-7');
  expect(squad.refuses(measure('assassin', { target: 'home-1' })).rule).toBe('DM-7');
});

test('DM-7: a ball that he held bounces', () => {
  const after = scene({ ball: '9,5' })
    .rolling({ bounce: [5] })
    .exactly(kill(1));

  expect(after).toMatchObject({ ball: '10,5', carrier: null, active: 'home' });
});

test('DM-7, TD-1: a player who catches that bounce in the end zone scores', () => {
  const after = scene({ home: ['1 19,5'], away: ['1 18,5', '2'], ball: '18,5' })
    .rolling({ bounce: [5], catch: [6], recovery: [1] })
    .exactly(kill(1));

  expect(after.score).toBe('1-0');
  expect(waitingFor(after)).toBe('home setup');
});

test('DM-7, INJ-10: he recovers like any other', () => {
  const after = scene({ home: ['1 18,5'], ball: '18,5' })
    .rolling({ recovery: [4] })
    .exactly(kill(1), run('19,5'));

  expect(after.where('away-1')).toBe('reserve');
});

test('DM-7: it is refused after the first action, and keeps for a later turn', () => {
  expect(scene().refuses(run('6,5'), kill(1)).rule).toBe('DM-7');
  expect(scene().when(run('6,5'), endTurn, endTurn, kill(1)).where('away-1')).toBe('knocked-out');
});

test('DM-7, KO-10: the Blitz! turn has a start too', () => {
  const after = atKickOff({ home: holding('assassin', { players: HOME_LINE }) })
    .rolling({ 'kick-off': [4, 6], ...DRIFT })
    .exactly(kick('16,5'), kill(2));

  expect(after.where('away-2')).toBe('knocked-out');
  expect(after.state.bonusTurn).toBe(true);
});

test('DM-7: it is used once', () => {
  expect(scene({ away: ['1 9,5', '2 9,6'] }).refuses(kill(1), kill(2)).rule).toBe('DM-0');
});
