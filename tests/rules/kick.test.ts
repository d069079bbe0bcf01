import { expect, test } from 'vitest';
import { activate, kick, move } from '../support/actions.js';
import { given, square } from '../support/given.js';
import { atKickOff, CALM, DRIFT, LANDS } from '../support/kick-offs.js';
import { needed, offered, rollOrder, turnovers, waitingFor } from '../support/readings.js';
import { STUN } from '../support/rolls.js';

const calm = (position = {}) => atKickOff(position).rolling(CALM);
const giveTo = (player) => ({ type: 'touchback', player });
const putOn = (at) => ({ type: 'touchback', to: square(at) });

test('KICK-1: the table is rolled, the kick scatters, the result is played, the ball lands, the receivers start', () => {
  const after = calm().rolling(LANDS).when(kick('16,5'));

  expect(rollOrder(after)).toEqual(['kick-off', 'kick-direction', 'kick-distance', 'weather', 'bounce']);
  expect(waitingFor(after)).toBe('away turn');
});

test('KICK-1: while the result is played, the ball is in the air and its landing square is known', () => {
  const after = atKickOff()
    .rolling({ 'kick-off': [4, 4], ...DRIFT })
    .exactly(kick('16,5'));

  expect(after.state.ball).toMatchObject({ at: null, landing: square('17,5') });
});

test('KICK-1, S7-3: home aims anywhere from x 7 to x 19', () => {
  const { squares } = atKickOff().exactly().decision.options[0];

  expect(squares).toHaveLength(13 * 11);
  expect(squares).toEqual(expect.arrayContaining([square('7,0'), square('19,10')]));
  for (const at of ['6,0', '20,5', '10,11']) expect(atKickOff().refuses(kick(at)).rule).toBe('S7-3');
});

test('KICK-1, S7-3: away aims anywhere from x 0 to x 12', () => {
  const scene = given({ active: 'away', home: ['1'], away: ['1 1,5'], ball: '1,5' });
  const scores = [activate('away-1', 'move'), move('0,5')];
  const lands = scene.rolling({ ...CALM, 'kick-direction': [4], 'kick-distance': [1], bounce: [4] });

  expect(lands.when(scores, kick('12,0')).ball).toBe('10,0');
  expect(scene.refuses(scores, kick('13,0')).rule).toBe('S7-3');
});

test('KICK-2: the kick drifts a D6 of squares in one direction', () => {
  const after = calm()
    .rolling({ 'kick-direction': [8], 'kick-distance': [6], bounce: [2] })
    .when(kick('10,2'));

  expect(after.happened('kick-scattered')).toMatchObject([{ to: square('16,8') }]);
  expect(after.ball).toBe('16,7');
});

test('KICK-3, AG-3: a player under the kick catches it with no modifier', () => {
  const after = calm()
    .rolling({ ...DRIFT, catch: [4] })
    .when(kick('12,5'));

  expect(needed(after, 'catch')).toEqual([4]);
  expect(after.carrier).toBe('away-2');
});

test('KICK-3, KICK-6: a dropped kick bounces, with no team re-roll and no turnover', () => {
  const after = calm({ home: { rerolls: 1 }, away: { rerolls: 1 } })
    .rolling({ ...DRIFT, catch: [3], bounce: [5] })
    .exactly(kick('12,5'));

  expect(after.ball).toBe('14,5');
  expect(turnovers(after)).toEqual([]);
  expect(waitingFor(after)).toBe('away turn');
});

test('KICK-3: the kick bounces off a player who is down', () => {
  const after = atKickOff({ away: ['1 13,5'] })
    .rolling({ 'kick-off': [5, 6], 'throw-a-rock': [6, 6, 1, 1], injury: STUN, ...LANDS })
    .when(kick('12,5'));

  expect(after.ball).toBe('14,5');
});

test('KICK-6: Catch works on a kick', () => {
  const after = calm({ away: ['1 13,5 catch'] })
    .rolling({ ...DRIFT, catch: [1, 4] })
    .when(kick('12,5'));

  expect(after.carrier).toBe('away-1');
});

test.each([
  ['drifts over the end line', '19,5', 5, []],
  ['drifts over a sideline', '16,0', 2, []],
  ["drifts onto the kickers' line", '7,8', 4, []],
  ['bounces off the pitch', '18,5', 5, [5]],
  ["bounces onto the kickers' line", '8,8', 4, [4]],
  ['bounces toward a kicker on his line', '8,5', 4, [4]],
])('KICK-4, S7-4: a kick that %s is a touchback, not a throw-in', (_, aim, direction, bounce) => {
  const after = calm()
    .rolling({ 'kick-direction': [direction], 'kick-distance': [1], bounce })
    .exactly(kick(aim));

  expect(waitingFor(after)).toBe('away touchback');
});

test('KICK-4, S7-4: a kick may come to rest in the middle third, just beyond the line', () => {
  const after = calm()
    .rolling({ 'kick-direction': [4], 'kick-distance': [1], bounce: [4] })
    .exactly(kick('9,8'));

  expect(after.ball).toBe('7,8');
  expect(waitingFor(after)).toBe('away turn');
});

test('KICK-5: a touchback goes to any standing receiver, with no roll', () => {
  const scene = calm().rolling(DRIFT);

  expect(scene.when(kick('19,5'), giveTo('away-3'))).toMatchObject({ carrier: 'away-3', ball: '13,6' });
  expect(scene.refuses(kick('19,5'), giveTo('home-1')).rule).toBe('KICK-5');
  expect(scene.refuses(kick('19,5'), putOn('16,5')).rule).toBe('KICK-5');
});

test('KICK-5: the touchback comes after the result, so a player whom a rock has stunned cannot take it', () => {
  const after = atKickOff()
    .rolling({ 'kick-off': [5, 6], 'throw-a-rock': [6, 6, 1, 1, 2], injury: STUN, ...DRIFT })
    .exactly(kick('19,5'));

  expect(offered(after)).toEqual([giveTo('away-1'), giveTo('away-3')]);
});

test("KICK-5: with nobody standing, the ball is put on an empty square of the receivers' zone and stays there", () => {
  const scene = atKickOff({ away: ['1 13,5'] }).rolling({
    'kick-off': [5, 6],
    'throw-a-rock': [6, 6, 1, 1],
    injury: STUN,
    ...DRIFT,
  });

  expect(scene.when(kick('19,5'), putOn('19,0'))).toMatchObject({ ball: '19,0', carrier: null, active: 'away' });
  for (const answer of [putOn('12,5'), putOn('13,5'), giveTo('away-1')]) {
    expect(scene.refuses(kick('19,5'), answer).rule).toBe('KICK-5');
  }
});

test('KICK-7: no kicker is named, so the set-up leads straight to the aim', () => {
  const after = calm().rolling(LANDS).exactly(kick('16,5'));

  expect(after.asked.slice(-3)).toEqual(['away setup', 'home kick', 'away turn']);
  expect(after.happened('kicked')[0]).not.toHaveProperty('player');
});
