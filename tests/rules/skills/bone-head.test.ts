import { expect, test } from 'vitest';
import { activate, block, endTurn, handOff, hit, move, pass, reroll } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { rollOrder, waitingFor } from '../../support/readings.js';

const scene = (more = {}) =>
  given({ home: ['1 8,5 bone-head', '2 2,2'], away: ['1 9,5'], ...more }).rolling({ 'bone-head': [1] });
const acts = activate('home-1', 'move');
const walksAway = [activate('away-1', 'move'), move('10,5')];

test('SK-BONE-HEAD: on 2+ he acts as declared', () => {
  expect(
    scene()
      .rolling({ 'bone-head': [2], block: [3] })
      .when(hit)
      .where('away-1'),
  ).toBe('standing 10,5');
});

test('SK-BONE-HEAD, TO-11: on a 1 he does nothing, and it is no turnover, even with the ball', () => {
  const after = scene({ ball: '8,5' }).exactly(acts);

  expect(waitingFor(after)).toBe('home turn');
  expect(after.carrier).toBe('home-1');
  expect(scene().refuses(acts, acts).rule).toBe('TURN-3');
});

test('SK-BONE-HEAD, TURN-4: the declared action is spent for the team', () => {
  expect(scene().refuses(activate('home-1', 'blitz'), activate('home-2', 'blitz')).rule).toBe('ACT-3');
});

test('SK-BONE-HEAD, MOVE-3: he loses his tackle zone, so an opponent leaves with no dodge', () => {
  expect(rollOrder(scene().when(acts, endTurn, walksAway))).toEqual(['bone-head']);
});

test('SK-BONE-HEAD: with no action there is no roll, and it stays lost', () => {
  expect(rollOrder(scene().when(acts, endTurn, endTurn, endTurn, walksAway))).toEqual(['bone-head']);
});

test('SK-BONE-HEAD: he has it back once he passes the roll for a later action', () => {
  const after = scene()
    .rolling({ 'bone-head': [1, 1, 2], dodge: [6] })
    .when(acts, endTurn, endTurn, acts, endTurn, endTurn, acts, endTurn, walksAway);

  expect(after.rolls('dodge')).toMatchObject([{ player: 'away-1' }]);
});

test('SK-BONE-HEAD, END-1: he has it back when the drive ends', () => {
  const drive = scene({ home: ['1 8,5 bone-head', '2 18,5'], ball: '18,5' });

  expect(drive.when(acts).player('home-1').conditions).toEqual(['no-tackle-zone']);
  expect(drive.when(acts, activate('home-2', 'move'), move('19,5')).player('home-1').conditions).toEqual([]);
});

test('SK-BONE-HEAD, SKILL-5: a prone player rolls too, and on a 1 stays down', () => {
  expect(
    scene({ home: ['1 8,5 prone bone-head'] })
      .when(acts)
      .where('home-1'),
  ).toBe('prone 8,5');
});

test('SK-BONE-HEAD, S7-9: turning face up takes no roll', () => {
  const after = given({ active: 'away', home: ['1 8,5 stunned bone-head'], away: [] }).when(endTurn);

  expect(after.where('home-1')).toBe('prone 8,5');
});

test('SK-BONE-HEAD, RR-3: one who is no Big Guy may use a team re-roll', () => {
  const after = scene({ home: { rerolls: 1, players: ['1 8,5 bone-head'] } })
    .rolling({ 'bone-head': [1, 2] })
    .exactly(acts, reroll('team'));

  expect(waitingFor(after)).toBe('home activation');
});

test('MOVE-3: without his tackle zone he cannot assist', () => {
  const after = scene({ home: ['1 8,5 bone-head', '2 9,4'] })
    .rolling({ block: [3] })
    .when(acts, activate('home-2', 'block'), block('away-1'));

  expect(after.happened('strengths-compared')).toMatchObject([{ attack: { total: 3 } }]);
});

test('MOVE-3, BALL-1: nor catch, so the ball bounces off him with no roll', () => {
  const lost = scene({ home: ['1 8,5 bone-head', '2 7,5'], ball: '7,5' });

  expect(lost.rolling({ pass: [6], bounce: [2] }).when(acts, activate('home-2', 'pass'), pass('8,5')).ball).toBe('8,4');
  expect(lost.refuses(acts, activate('home-2', 'hand-off'), handOff('home-1')).rule).toBe('HAND-1');
});

test('MOVE-3, INT-1: nor intercept', () => {
  const after = scene({ away: ['1 9,5', '2 6,5'], ball: '9,5' })
    .rolling({ pass: [4], catch: [3] })
    .exactly(acts, endTurn, activate('away-1', 'pass'), pass('6,5'));

  expect(after.carrier).toBe('away-2');
});
