import { expect, test } from 'vitest';
import { activate, endActivation, endTurn, gaze, move, reroll, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, offered, waitingFor } from '../../support/readings.js';

const scene = (more = {}) =>
  given({ home: ['1 8,5 hypnotic-gaze', '2 10,5'], away: ['1 9,5'], ...more }).rolling({ 'hypnotic-gaze': [4] });
const gazes = [activate('home-1', 'move'), gaze('away-1')];
const walksAway = [activate('home-2', 'move'), move('11,5')];

test('SK-HYPNOTIC-GAZE, MOVE-3: on an agility roll the victim loses his tackle zone', () => {
  const after = scene().when(gazes, walksAway);

  expect(needed(after, 'hypnotic-gaze')).toEqual([4]);
  expect(after.where('home-2')).toBe('standing 11,5');
});

test("SK-HYPNOTIC-GAZE: each tackle zone on him but the victim's is -1", () => {
  expect(needed(scene({ away: ['1 9,5', '2 7,5', '3 7,4'] }).when(gazes), 'hypnotic-gaze')).toEqual([6]);
});

test('SK-HYPNOTIC-GAZE: he may move first, and the gaze ends his action', () => {
  const after = scene({ home: ['1 7,5 hypnotic-gaze'] }).exactly(run('8,5'), gaze('away-1'));

  expect(after.player('away-1').conditions).toEqual(['no-tackle-zone']);
  expect(waitingFor(after)).toBe('home turn');
});

test('SK-HYPNOTIC-GAZE, TO-11: failure has no effect, and is no turnover', () => {
  const after = scene()
    .rolling({ 'hypnotic-gaze': [3], dodge: [6] })
    .exactly(gazes, walksAway);

  expect(after.rolls('dodge')).toMatchObject([{ player: 'home-2' }]);
});

test('SK-HYPNOTIC-GAZE: the effect lasts to the end of this turn', () => {
  expect(scene().when(gazes, endTurn).player('away-1').conditions).toEqual([]);
});

test('SK-HYPNOTIC-GAZE, SK-BONE-HEAD: its end does not give back a tackle zone that was lost before', () => {
  const after = scene({ active: 'away', away: ['1 9,5 bone-head'] })
    .rolling({ 'bone-head': [1] })
    .when(activate('away-1', 'move'), endTurn, gazes, endTurn);

  expect(after.player('away-1').conditions).toEqual(['no-tackle-zone']);
});

test.each(['block', 'blitz', 'pass', 'hand-off', 'foul'])('SK-HYPNOTIC-GAZE: it is refused in a %s action', (as) => {
  expect(scene().refuses(activate('home-1', as), gaze('away-1')).rule).toBe('SK-HYPNOTIC-GAZE');
});

test.each([
  ['a prone opponent', 'away-1'],
  ['an opponent two squares away', 'away-2'],
  ['a team-mate', 'home-2'],
])('SK-HYPNOTIC-GAZE: it is refused against %s', (_, target) => {
  const crowd = scene({ home: ['1 8,5 hypnotic-gaze', '2 7,5'], away: ['1 9,5 prone', '2 8,3'] });

  expect(crowd.refuses(activate('home-1', 'move'), gaze(target)).rule).toBe('SK-HYPNOTIC-GAZE');
});

test('SK-HYPNOTIC-GAZE: it is offered, and by default he does not use it', () => {
  const after = given({ home: ['1 8,5 hypnotic-gaze'], away: ['1 9,5'] }).exactly(activate('home-1', 'move'));

  expect(offered(after)).toContainEqual(gaze('away-1'));
  expect(after.decision.default).toEqual(endActivation);
});

test('SK-HYPNOTIC-GAZE, RR-3: a team re-roll may be used', () => {
  const after = scene({ home: { rerolls: 1, players: ['1 8,5 hypnotic-gaze'] } })
    .rolling({ 'hypnotic-gaze': [3, 4] })
    .exactly(gazes, reroll('team'));

  expect(after.player('away-1').conditions).toEqual(['no-tackle-zone']);
});
