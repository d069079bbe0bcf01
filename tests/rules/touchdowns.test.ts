import { describe, expect, test } from 'vitest';
import {
  activate,
  endTurn,
  followUp,
  handOff,
  hit,
  intercept,
  kick,
  move,
  moveTo,
  run,
  throwTo,
} from '../support/actions.js';
import { given } from '../support/given.js';
import { afterTouchdown, atKickOff, DRIFT } from '../support/kick-offs.js';
import { markers, turnovers, waitingFor } from '../support/readings.js';
import { HOLDS, STUN } from '../support/rolls.js';

const FAR_OFF = ['1 5,9'];

test.each([
  ['carries it in', ['1 18,0'], '18,0', run('19,0'), {}],
  ['picks it up there', ['1 18,5'], '19,5', run('19,5'), { 'pick-up': [3] }],
  ['catches a pass there', ['1 16,5', '2 19,5'], '16,5', throwTo('19,5'), { pass: [4], catch: [3] }],
  [
    'takes a hand-off there',
    ['1 18,5', '2 19,5'],
    '18,5',
    [activate('home-1', 'hand-off'), handOff('home-2')],
    { catch: [3] },
  ],
])('TD-1: a player scores who %s, and no marker moves', (_, home, ball, actions, dice) => {
  const after = given({ home, away: FAR_OFF, ball }).rolling(dice).when(actions);

  expect(after.score).toBe('1-0');
  expect(markers(after)).toEqual([1, 0]);
});

test('TD-1: a carrier scores by following up', () => {
  const after = given({ home: ['1 18,5'], away: ['1 19,5', '2'], ball: '18,5' })
    .rolling({ block: [3], injury: STUN })
    .when(hit, followUp);

  expect(after.score).toBe('1-0');
});

test('TD-1: falling as he enters is no score', () => {
  const after = given({ home: ['1 18,5 ma0'], away: FAR_OFF, ball: '18,5' })
    .rolling({ rush: [1], armour: HOLDS, bounce: [2] })
    .when(run('19,5'));

  expect(after).toMatchObject({ score: '0-0', ball: '19,4' });
});

test('TD-1: nor is reaching his own end zone, or the far one without the ball', () => {
  const scene = given({ home: ['1 1,5', '2 18,5'], away: FAR_OFF, ball: '1,5' });

  expect(scene.when(run('0,5'), activate('home-2', 'move'), move('19,5'), endTurn).score).toBe('0-0');
});

test('TD-2: the score comes as he arrives, and the rest of his path is not walked', () => {
  const after = given({ home: ['1 18,5 ma1'], away: FAR_OFF, ball: '18,5' }).exactly(
    activate('home-1', 'pass'),
    move('19,5', '18,4'),
  );

  expect(after.score).toBe('1-0');
  expect(waitingFor(after)).toBe('home setup');
});

describe("in the opponent's turn", () => {
  const pushedIn = (home, away) =>
    given({ home: { turn: home, players: ['1 2,5', '2 9,9'] }, away: { turn: away, players: ['1 1,5'] }, ball: '1,5' })
      .rolling({ block: [3] })
      .when(hit);

  test("TD-3, TO-6: a pushed carrier scores at once, the turn ends, and the scorers' marker moves on", () => {
    const after = pushedIn(3, 2);

    expect(after.score).toBe('0-1');
    expect(markers(after)).toEqual([3, 3]);
    expect(waitingFor(after)).toBe('away setup');
  });

  test('TD-3: that marker stops at 8', () => {
    expect(markers(pushedIn(7, 8))).toEqual([7, 8]);
  });

  test('TD-3, TD-4: the extra space can end the half', () => {
    expect(pushedIn(8, 7).state).toMatchObject({ half: 2, away: { score: 1 } });
  });

  test('TD-3: catching a bounce in the end zone scores', () => {
    const after = given({ home: ['1 2,5'], away: ['1 0,5'], ball: '1,5' })
      .rolling({ 'pick-up': [1], bounce: [4], catch: [5] })
      .when(run('1,5'));

    expect(after.score).toBe('0-1');
    expect(markers(after)).toEqual([1, 1]);
  });

  test('TD-3: so does an interception there', () => {
    const after = given({ home: ['1 1,2'], away: ['1 0,4'], ball: '1,2' })
      .rolling({ intercept: [6] })
      .when(throwTo('1,6'), intercept('away-1'));

    expect(after.score).toBe('0-1');
  });
});

test('TD-4: a touchdown is one point, the drive ends and the scorers kick', () => {
  const after = given({ active: 'away', home: ['1 9,9'], away: { score: 2, players: ['1 1,5'] }, ball: '1,5' }).when(
    activate('away-1', 'move'),
    move('0,5'),
  );

  expect(after).toMatchObject({ score: '0-3', ball: null, state: { kicking: 'away', phase: 'setup' } });
});

test('TD-4: it leads to a kick-off while either side has a turn left, and otherwise to half time', () => {
  expect(afterTouchdown({ home: { turn: 8 }, away: { turn: 7 } }).when().state.half).toBe(1);
  expect(afterTouchdown({ home: { turn: 8 }, away: { turn: 8 } }).when().state.half).toBe(2);
});

test('TD-5: a fumble that a team-mate catches in the end zone is a turnover and a score', () => {
  const after = given({ home: ['1 18,5', '2 19,5'], away: FAR_OFF, ball: '18,5' })
    .rolling({ pass: [1], bounce: [5], catch: [4] })
    .when(throwTo('16,5'));

  expect(turnovers(after)).toEqual(['TO-4']);
  expect(after.score).toBe('1-0');
  expect(markers(after)).toEqual([1, 0]);
});

test("TD-6: a kicker who catches the kick in the far end zone scores, and his team's marker moves on", () => {
  const after = atKickOff({ home: ['1 6,2 ma13'] })
    .rolling({ 'kick-off': [4, 6], ...DRIFT, catch: [4] })
    .when(kick('18,2'), activate('home-1', 'move'), moveTo('19,2'), endTurn);

  expect(after.score).toBe('2-0');
  expect(markers(after)).toEqual([2, 0]);
  expect(waitingFor(after)).toBe('home setup');
});
