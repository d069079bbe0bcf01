import { expect, test } from 'vitest';
import { decline, kick, standingAnswer, useSkill } from '../../support/actions.js';
import { square } from '../../support/given.js';
import { AWAY_LINE, atKickOff, HOME_LINE } from '../../support/kick-offs.js';
import { rollOrder } from '../../support/readings.js';

const withKicker = (...kickers) => atKickOff({ home: [...HOME_LINE, ...kickers] }).rolling({ 'kick-direction': [5] });
/** A Quick Snap stops the game with the ball in the air, where its landing square can be read. */
const SNAP = { 'kick-off': [4, 4] };
const scene = withKicker('4 3,5 kick').rolling(SNAP);
const aim = kick('10,5');
const use = useSkill('kick', 'home-4');

test.each([
  [1, '10,5'],
  [2, '11,5'],
  [5, '12,5'],
  [6, '13,5'],
])('SK-KICK: a scatter of %i is halved, rounding down', (die, landing) => {
  expect(scene.rolling({ 'kick-distance': [die] }).exactly(aim, use).state.ball.landing).toEqual(square(landing));
});

test('SK-KICK, SKILL-2: his coach chooses once both dice are seen, and by default uses it', () => {
  const after = scene.rolling({ 'kick-distance': [6] }).exactly(aim);

  expect(rollOrder(after)).toEqual(['kick-off', 'kick-direction', 'kick-distance']);
  expect(after.decision).toMatchObject({ side: 'home', kind: 'skill', about: 'home-4', default: use });
});

test('SK-KICK: if he declines, the ball goes the whole way, and a second kicker is not asked', () => {
  const after = withKicker('4 3,5 kick', '5 3,6 kick')
    .rolling({ ...SNAP, 'kick-distance': [6] })
    .exactly(aim, decline);

  expect(after.state.ball.landing).toEqual(square('16,5'));
});

test('SK-KICK: two kickers halve it once', () => {
  const after = withKicker('4 3,5 kick', '5 3,6 kick')
    .rolling({ ...SNAP, 'kick-distance': [6] })
    .exactly(aim, use);

  expect(after.state.ball.landing).toEqual(square('13,5'));
});

test('SK-KICK: a coach who always uses it is not asked', () => {
  const after = scene.rolling({ 'kick-distance': [6] }).exactly(standingAnswer('kick', 'always'), aim);

  expect(after.state.ball.landing).toEqual(square('13,5'));
});

test('SK-KICK, KO-6: it halves both dice of a Bad Kick', () => {
  // 11 becomes 5, and the ball then bounces one square on.
  const after = withKicker('4 3,5 kick')
    .rolling({ 'kick-off': [3, 3], 'kick-distance': [5, 6], bounce: [5] })
    .exactly(aim, use);

  expect(after.ball).toBe('16,5');
});

test.each([
  ['in a wide zone', { home: [...HOME_LINE, '4 3,1 kick'] }],
  ['on the line of scrimmage', { home: [...HOME_LINE, '4 6,8 kick'] }],
  ['in reserve', { home: [...HOME_LINE, '4 3,2', '5 3,3', '6 3,4', '7 3,5', '8 kick'] }],
  ['on the receiving team', { away: [...AWAY_LINE, '4 16,7 kick'] }],
])('SK-KICK: he has no say when he is %s', (_, teams) => {
  const after = atKickOff(teams)
    .rolling({ ...SNAP, 'kick-direction': [5], 'kick-distance': [6] })
    .exactly(aim);

  expect(after.state.ball.landing).toEqual(square('16,5'));
});

test('SK-KICK: a kicker in a wide zone does not stop one in the centre', () => {
  const after = withKicker('4 3,1 kick', '5 3,5 kick')
    .rolling({ ...SNAP, 'kick-distance': [6] })
    .exactly(aim);

  expect(after.decision).toMatchObject({ kind: 'skill', about: 'home-5' });
});
