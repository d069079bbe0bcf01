import { expect, test } from 'vitest';
import { boot, followUp, hit, intercept, run, throwTo } from '../support/actions.js';
import { given } from '../support/given.js';
import { afterTouchdown } from '../support/kick-offs.js';
import { turnovers, waitingFor } from '../support/readings.js';
import { BREAKS, HOLDS, KNOCK_OUT, STUN } from '../support/rolls.js';

const passers = (others = {}) => given({ home: ['1 8,5', '2 11,5', '3 12,5'], away: [], ball: '8,5', ...others });

/** home-1 blocks away-1 toward the top sideline, where home-2 is in the way of the chain. */
const chainIntoCrowd = (ball) =>
  given({ home: ['1 8,2', '2 8,0'], away: ['1 8,1', '2 7,0', '3 9,0'], ball }).rolling({ block: [3], injury: STUN });

test('TO-1: a player of the active team going down ends its turn', () => {
  const after = given({ home: ['1 8,5', '2 3,3'], away: ['1 9,5'] })
    .rolling({ block: [1], armour: HOLDS })
    .when(hit);

  expect(turnovers(after)).toEqual(['TO-1']);
  expect(waitingFor(after)).toBe('away turn');
});

test('TO-1: an opponent going down does not', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5'], ball: '9,5' })
    .rolling({ block: [6], armour: HOLDS, bounce: [5] })
    .when(hit);

  expect(waitingFor(after)).toBe('home turn');
});

test('TO-2: a pass that ends on the ground is a turnover', () => {
  const after = passers()
    .rolling({ pass: [6], catch: [1], bounce: [2] })
    .when(throwTo('11,5'));

  expect(turnovers(after)).toEqual(['TO-2']);
  expect(after.active).toBe('away');
});

test("TO-2: so is one that ends in an opponent's hands", () => {
  const after = passers({ away: ['1 8,8'] })
    .rolling({ pass: [6], catch: [6] })
    .when(throwTo('8,8'));

  expect(after.carrier).toBe('away-1');
  expect(turnovers(after)).toEqual(['TO-2']);
});

test('TO-2: a team-mate who catches the bounce saves the turn', () => {
  const after = passers()
    .rolling({ pass: [6], catch: [1, 4], bounce: [5] })
    .when(throwTo('11,5'));

  expect(after).toMatchObject({ carrier: 'home-3', active: 'home' });
});

test('TO-2: so does one who catches the throw-in', () => {
  const after = given({ home: ['1 8,2', '2 10,4'], away: [], ball: '8,2' })
    .rolling({ pass: [6], bounce: [2], 'throw-in-direction': [3], 'throw-in-distance': [2, 3], catch: [4] })
    .when(throwTo('10,0'));

  expect(after).toMatchObject({ carrier: 'home-2', active: 'home' });
});

test('TO-3: a failed pick-up is a turnover though a team-mate catches the bounce', () => {
  const after = given({ home: ['1 8,5', '2 10,5'], away: [], ball: '9,5' })
    .rolling({ 'pick-up': [2], bounce: [5], catch: [4] })
    .when(run('9,5'));

  expect(after).toMatchObject({ carrier: 'home-2', active: 'away' });
  expect(turnovers(after)).toEqual(['TO-3']);
});

test('TO-4: a fumble is a turnover though a team-mate catches the bounce', () => {
  const after = passers({ home: ['1 8,5', '2 7,5'] })
    .rolling({ pass: [1], bounce: [4], catch: [4] })
    .when(throwTo('11,5'));

  expect(after).toMatchObject({ carrier: 'home-2', active: 'away' });
  expect(turnovers(after)).toEqual(['TO-4']);
});

test('TO-5: an interception is a turnover', () => {
  const after = passers({ away: ['1 9,5'] })
    .rolling({ intercept: [6] })
    .when(throwTo('11,5'), intercept('away-1'));

  expect(turnovers(after)).toEqual(['TO-5']);
  expect(after.active).toBe('away');
});

test('TO-6: a touchdown ends the turn, with players still to act', () => {
  const after = afterTouchdown({ home: ['1', '2 5,5'] }).exactly();

  expect(after.happened('turn-ended')).toMatchObject([{ side: 'home' }]);
  expect(waitingFor(after)).toBe('home setup');
});

test('TO-7: a sending-off is a turnover', () => {
  const after = given({ home: ['1 8,5', '2 3,3'], away: ['1 9,5 prone'] })
    .rolling({ armour: [3, 3] })
    .when(boot);

  expect(turnovers(after)).toEqual(['TO-7']);
  expect(after.active).toBe('away');
});

test("TO-9: the active team's carrier going into the crowd is a turnover", () => {
  const after = chainIntoCrowd('8,0')
    .rolling({ 'throw-in-direction': [3], 'throw-in-distance': [3, 3], bounce: [7] })
    .when(hit);

  expect(turnovers(after)).toEqual(['TO-9']);
  expect(after).toMatchObject({ ball: '8,6', active: 'away' });
});

test('TO-10: its player going into the crowd without the ball is not', () => {
  const after = chainIntoCrowd(undefined).when(hit);

  expect(after.where('home-2')).toBe('reserve');
  expect(waitingFor(after)).toBe('home turn');
});

test('TO-11: dropping a loose ball that nobody passed is no turnover', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5'], ball: '9,5' })
    .rolling({ block: [6], armour: HOLDS, bounce: [4, 4], catch: [1] })
    .when(hit, followUp);

  expect(after).toMatchObject({ ball: '8,5', carrier: null, active: 'home' });
});

test('TO-12: injuries are rolled and the ball settles before the turn passes', () => {
  const after = given({ home: ['1 8,5', '2 7,4'], away: ['1 9,5'], ball: '8,5' })
    .rolling({ block: [2], armour: [...BREAKS, ...BREAKS], injury: [...KNOCK_OUT, ...STUN], bounce: [1], catch: [4] })
    .when(hit);
  const types = after.events.map(({ type }) => type);

  expect(types.indexOf('turn-ended')).toBeGreaterThan(types.lastIndexOf('rolled'));
  expect(after).toMatchObject({ carrier: 'home-2', active: 'away' });
});
