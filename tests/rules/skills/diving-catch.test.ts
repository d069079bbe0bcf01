import { expect, test } from 'vitest';
import { decline, kick, move, standingAnswer, throwTo, useSkill } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { AWAY_LINE, atKickOff, CALM, LANDS } from '../../support/kick-offs.js';
import { needed, waitingFor } from '../../support/readings.js';

/** A 3 is inaccurate. The three scatters that follow bring the ball down in 9,5. */
const scene = (away = [], receiver = '') =>
  given({ home: ['1 5,5', `2 8,5 diving-catch ${receiver}`.trim()], away, ball: '5,5' });
const OVERTHROWN = { pass: [3], scatter: [5, 5, 4] };
const aim = throwTo('8,5');
const use = useSkill('diving-catch', 'home-2');

test('SK-DIVING-CATCH: he moves under an inaccurate pass, and catches it with no modifier', () => {
  const after = scene()
    .rolling({ ...OVERTHROWN, catch: [4] })
    .exactly(aim, use, move('9,5'));

  expect(needed(after, 'catch')).toEqual([4]);
  expect(after).toMatchObject({ carrier: 'home-2', ball: '9,5', active: 'home' });
});

test('SK-DIVING-CATCH: his coach is asked after the scatter, and by default declines', () => {
  const asked = scene().rolling(OVERTHROWN).exactly(aim);
  const after = scene()
    .rolling({ ...OVERTHROWN, bounce: [5] })
    .when(aim);

  expect(asked.decision).toMatchObject({ side: 'home', kind: 'skill', about: 'home-2', default: decline });
  expect([after.where('home-2'), after.ball]).toEqual(['standing 8,5', '10,5']);
});

test('SK-DIVING-CATCH: with a standing answer and no square named, he dives for the ball', () => {
  const after = scene()
    .rolling({ ...OVERTHROWN, catch: [4] })
    .when(standingAnswer('diving-catch', 'always'), aim);

  expect(after.carrier).toBe('home-2');
});

test('SK-DIVING-CATCH: he makes no dodge, and the tackle zones on the new square count', () => {
  const after = scene(['1 8,6', '2 10,4'])
    .rolling({ ...OVERTHROWN, catch: [6] })
    .when(aim, use, move('9,5'));

  expect(needed(after, 'catch')).toEqual([6]);
  expect(after.rolls('dodge')).toEqual([]);
});

test('SK-DIVING-CATCH: he may move though the ball is out of reach', () => {
  const after = scene()
    .rolling({ pass: [3], scatter: [5, 5, 5], bounce: [5] })
    .exactly(aim, use, move('9,5'));

  expect([after.where('home-2'), after.ball]).toEqual(['standing 9,5', '12,5']);
});

test('SK-DIVING-CATCH: he moves one square, and it must be empty', () => {
  const crowded = scene(['1 9,5 prone']).rolling(OVERTHROWN);

  expect(crowded.refuses(aim, use, move('9,5')).rule).toBe('MOVE-1');
  expect(crowded.refuses(aim, use, move('9,4', '10,4')).rule).toBe('SK-DIVING-CATCH');
});

test('SK-DIVING-CATCH, TD-1: a catch made by diving into the end zone scores', () => {
  const after = given({ home: ['1 15,5', '2 18,5 diving-catch'], away: ['1'], ball: '15,5' })
    .rolling({ ...OVERTHROWN, scatter: [4, 5, 5], catch: [4] })
    .when(throwTo('18,5'), use, move('19,5'));

  expect(after.score).toBe('1-0');
});

test('SK-DIVING-CATCH: an accurate pass brings no move and no bonus', () => {
  expect(
    needed(
      scene()
        .rolling({ pass: [6], catch: [3] })
        .exactly(aim),
      'catch',
    ),
  ).toEqual([3]);
});

test('SK-DIVING-CATCH: it does nothing for a pass aimed at another square', () => {
  const after = scene()
    .rolling({ ...OVERTHROWN, bounce: [5] })
    .exactly(throwTo('8,4'));

  expect(waitingFor(after)).toBe('away turn');
});

test('SK-DIVING-CATCH, SKILL-5: it does nothing while he is prone', () => {
  expect(
    waitingFor(
      scene([], 'prone')
        .rolling({ ...OVERTHROWN, bounce: [5] })
        .exactly(aim),
    ),
  ).toBe('away turn');
});

test('SK-DIVING-CATCH: it does nothing on a throw-in, even of a pass aimed at him', () => {
  const after = given({ home: ['1 5,0', '2 8,0 diving-catch'], away: [], ball: '5,0' })
    .rolling({ pass: [3], scatter: [2], 'throw-in-direction': [3], 'throw-in-distance': [1, 1], bounce: [7] })
    .exactly(throwTo('8,0'));

  expect(after).toMatchObject({ ball: '8,2', active: 'away' });
});

test('SK-DIVING-CATCH: it does nothing on a kick', () => {
  const after = atKickOff({ away: [...AWAY_LINE, '4 16,5 diving-catch'] })
    .rolling({ ...CALM, ...LANDS })
    .exactly(kick('16,5'));

  expect([after.ball, waitingFor(after)]).toEqual(['18,5', 'away turn']);
});
