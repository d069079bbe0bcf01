import { expect, test } from 'vitest';
import {
  activate,
  argue,
  block,
  boot,
  decline,
  endTurn,
  hit,
  kick,
  measure,
  moveTo,
  play,
  push,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { atKickOff, HOME_LINE, LANDS } from '../../support/kick-offs.js';
import { holding, scenesWith } from '../../support/measures.js';
import { rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = scenesWith('away', 'biased-referee', { home: ['1 8,5'], away: ['1 9,5'] });
const call = measure('biased-referee');
const down = { away: ['1 9,5 prone'] };

test.each([
  ['block', {}, hit],
  ['foul', down, boot],
])('DM-5, TO-8: a %s is called before any roll, and it is a turnover at once', (_, position, actions) => {
  const after = scene(position).when(actions, call);

  expect(rollOrder(after)).toEqual([]);
  expect(turnovers(after)).toEqual(['TO-8']);
  expect(after.where('home-1')).toBe('standing 8,5');
  expect(waitingFor(after)).toBe('away turn');
});

test('DM-5, ARG-1: if he wins the argument the block or foul goes ahead', () => {
  const blocked = scene()
    .rolling({ argue: [6], block: [3] })
    .when(hit, call, argue);
  const fouled = scene(down)
    .rolling({ argue: [6], armour: [1, 2] })
    .when(boot, call, argue);

  expect(blocked.where('away-1')).toBe('standing 10,5');
  expect([blocked, fouled].map(waitingFor)).toEqual(['home turn', 'home turn']);
  expect(blocked.state.away.measureHeld).toBe(false);
});

test.each([
  [5, []],
  [1, ['coach-ejected']],
])('DM-5, ARG-1: on a %i the call stands', (die, conditions) => {
  const after = scene()
    .rolling({ argue: [die] })
    .when(hit, call, argue);

  expect(turnovers(after)).toEqual(['TO-8']);
  expect(after.state.home.conditions).toEqual(conditions);
});

test('DM-5: a re-roll cannot buy it off', () => {
  const after = scene({ home: { rerolls: 2, players: ['1 8,5'] } }).exactly(hit, call, decline);

  expect(waitingFor(after)).toBe('away turn');
  expect([after.state.home.rerolls, after.state.away.rerolls]).toEqual([2, 0]);
});

test('DM-5, KO-3: a team under Get the Ref is immune', () => {
  const after = atKickOff({
    home: holding('biased-referee', { players: HOME_LINE }),
    away: ['1 13,4 ma9', '2 13,5', '3 13,6'],
  })
    .rolling({ 'kick-off': [1, 2], 'get-the-ref': [1, 1, 6, 6], ...LANDS, block: [3] })
    .exactly(kick('16,5'), activate('away-1', 'blitz'), moveTo('7,3'), block('home-1'));

  expect(waitingFor(after)).toBe('away push');
});

test("DM-5: it comes before Dump-Off, and before the rush that pays for a Blitz's block", () => {
  const after = scene({ home: ['1 8,5 ma0'], away: ['1 9,5 dump-off', '2 11,5'], ball: '9,5' }).when(
    activate('home-1', 'blitz'),
    block('away-1'),
    call,
  );

  expect(after.asked).toEqual(['home turn', 'home activation', 'away window', 'home argue', 'away turn']);
});

test("DM-5: declined, the block is rolled, and it is offered again on Frenzy's second", () => {
  const after = scene({ home: ['1 8,5 frenzy'] })
    .rolling({ block: [3] })
    .when(hit, decline, push('10,5'), call);

  expect(['home-1', 'away-1'].map(after.where)).toEqual(['standing 9,5', 'standing 10,5']);
  expect(turnovers(after)).toEqual(['TO-8']);
});

test.each([
  [
    'Knuckle-Dusters',
    { desperateMeasure: 'knuckle-dusters' },
    {},
    [hit[0], measure('knuckle-dusters'), hit[1]],
    { injury: [1, 2] },
  ],
  [
    'Spike',
    { specialPlays: ['spike'] },
    down,
    [play('spike', { player: 'home-1' }), ...boot],
    { 'special-play': [6], injury: [1, 2], armour: HOLDS, referee: [1] },
  ],
])('DM-5: it is not offered against %s', (_, cards, position, actions, dice) => {
  const after = scene({ ...position, home: { ...cards, rerolls: 1, players: ['1 8,5'] } })
    .rolling(dice)
    .exactly(actions);

  expect(after.where('away-1')).toBe('stunned 9,5');
  expect(after.asked).not.toContain('away window');
});

test("DM-5: nor against the block of I'll Get You!", () => {
  const after = given({
    home: holding('biased-referee', { rerolls: 1, specialPlays: ['ill-get-you'], players: ['1 8,5'] }),
    away: ['1 9,5'],
  })
    .rolling({ 'special-play': [6], block: [3] })
    .when(play('ill-get-you'));

  expect(after.where('away-1')).toBe('sent-off');
  expect(after.asked).not.toContain('home window');
});

test('DM-5: it is refused at any other moment', () => {
  expect(scene().refuses(endTurn, call).rule).toBe('DM-5');
});

test('DM-5: it is used once', () => {
  const after = scene()
    .rolling({ block: [3] })
    .exactly(hit, call, decline, endTurn, hit);

  expect(waitingFor(after)).toBe('home push');
});
