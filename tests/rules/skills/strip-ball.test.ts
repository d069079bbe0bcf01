import { expect, test } from 'vitest';
import { followUp, hit, push, stay } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { turnovers } from '../../support/readings.js';
import { HOLDS, STUN } from '../../support/rolls.js';

const scene = (carrier = '') => given({ home: ['1 8,5 strip-ball'], away: [`1 9,5 ${carrier}`.trim()], ball: '9,5' });

test('SK-STRIP-BALL: a pushed carrier drops the ball, which bounces from his new square', () => {
  const after = scene()
    .rolling({ block: [3], bounce: [5] })
    .exactly(hit, push('10,4'), stay);

  expect(after.where('away-1')).toBe('standing 10,4');
  expect(after).toMatchObject({ carrier: null, ball: '11,4', active: 'home' });
});

test('SK-STRIP-BALL, BLOCK-2: the ball bounces after the follow-up, so the blocker may catch it', () => {
  expect(
    scene()
      .rolling({ block: [3], bounce: [4], catch: [5] })
      .when(hit, followUp).carrier,
  ).toBe('home-1');
});

test('SK-STRIP-BALL, TO-11: dropping that bounce is no turnover', () => {
  expect(
    turnovers(
      scene()
        .rolling({ block: [3], bounce: [4, 4], catch: [1] })
        .when(hit, followUp),
    ),
  ).toEqual([]);
});

test('SK-STRIP-BALL, SK-DODGE: it works when Dodge makes a stumble a push', () => {
  expect(
    scene('dodge')
      .rolling({ block: [5], bounce: [5] })
      .when(hit),
  ).toMatchObject({ carrier: null, ball: '11,5' });
});

test('SK-STRIP-BALL: a carrier who is knocked down as well loses it to one bounce', () => {
  expect(
    scene()
      .rolling({ block: [6], armour: HOLDS, bounce: [5] })
      .when(hit).ball,
  ).toBe('11,5');
});

test('SK-STRIP-BALL, SK-SURE-HANDS: Sure Hands cancels it', () => {
  expect(
    scene('sure-hands')
      .rolling({ block: [3] })
      .when(hit).carrier,
  ).toBe('away-1');
});

test('SK-STRIP-BALL, SK-STAND-FIRM: a carrier who stands firm drops it in his own square', () => {
  const after = scene('stand-firm')
    .rolling({ block: [3], bounce: [5] })
    .when(hit);

  expect(after.where('away-1')).toBe('standing 9,5');
  expect(after).toMatchObject({ carrier: null, ball: '10,5' });
});

test('SK-STRIP-BALL: Both Down is no push, so a carrier who stays up keeps it', () => {
  const after = given({ home: ['1 8,5 strip-ball block'], away: ['1 9,5 block'], ball: '9,5' })
    .rolling({ block: [2] })
    .when(hit);

  expect(after.carrier).toBe('away-1');
});

test('SK-STRIP-BALL, BLOCK-11: a carrier further down a chain keeps it', () => {
  const after = given({ home: ['1 8,5 strip-ball'], away: ['1 9,5', '2 10,4', '3 10,5', '4 10,6'], ball: '10,5' })
    .rolling({ block: [3] })
    .when(hit);

  expect(after).toMatchObject({ carrier: 'away-3', ball: '11,5' });
});

test('SK-STRIP-BALL, BLOCK-16: a carrier who is stripped in the end zone does not score', () => {
  const after = given({ home: ['1 2,5 strip-ball'], away: ['1 1,5'], ball: '1,5' })
    .rolling({ block: [3], bounce: [2] })
    .when(hit);

  expect(after).toMatchObject({ score: '0-0', ball: '0,4' });
});

test('SK-STRIP-BALL, BLOCK-14: a carrier pushed into the crowd loses it to a throw-in', () => {
  const after = given({ home: ['1 8,1 strip-ball'], away: ['1 8,0'], ball: '8,0' })
    .rolling({ block: [3], injury: STUN, 'throw-in-direction': [3], 'throw-in-distance': [2, 3], bounce: [5] })
    .when(hit);

  expect(after.ball).toBe('9,4');
});
