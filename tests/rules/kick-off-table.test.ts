import { describe, expect, test } from 'vitest';
import { activate, endTurn, foul, kick, move, moveTo, reroll, run, setup } from '../support/actions.js';
import { square } from '../support/given.js';
import { atKickOff, CALM, DRIFT, HOME_LINE, LANDS } from '../support/kick-offs.js';
import { markers, needed, offered, waitingFor } from '../support/readings.js';
import { HOLDS } from '../support/rolls.js';

const rerolls = ({ state }) => [state.home.rerolls, state.away.rerolls];
const snap = (player, to) => ({ type: 'quick-snap', player, to: square(to) });
const aim = kick('16,5');
/** A Move by home-2, who is given MA 0 where every step should be a rush. */
const slowRun = (...path) => [activate('home-2', 'move'), move(...path)];

describe('Get the Ref', () => {
  const rolled = (dice, position = {}) =>
    atKickOff(position).rolling({ 'kick-off': [1, 2], 'get-the-ref': dice, ...LANDS });
  const favoured = ({ state }) => ['home', 'away'].filter((side) => state[side].conditions.includes('never-penalised'));

  test('KO-3: each coach adds his Fan Factor to 2D6, and a tie favours both', () => {
    const fans = { away: { fanFactor: 3 } };

    expect(favoured(rolled([4, 4, 2, 3], fans).when(aim))).toEqual(['home']);
    expect(favoured(rolled([4, 4, 3, 3], fans).when(aim))).toEqual(['home', 'away']);
    expect(favoured(rolled([4, 4, 3, 4], fans).when(aim))).toEqual(['away']);
  });

  test.each([
    [[1, 1, 6, 6], 'standing 8,6'],
    [[6, 6, 1, 1], 'sent-off'],
  ])("KO-3, S7-18: after dice of %j, away's fouler who rolls a double is %s", (dice, where) => {
    const after = rolled(dice, { home: ['1 6,2', '2 6,5 ma0'], away: ['1 13,5'] })
      .rolling({ rush: [1], armour: [...HOLDS, 2, 2] })
      .when(aim, endTurn, slowRun('7,5'), activate('away-1', 'foul'), moveTo('8,6'), foul('home-2'));

    expect(after.where('away-1')).toBe(where);
  });

  test('KO-3: it outlasts a touchdown, and a later result adds to it', () => {
    // The kickers win both contests: home, and then away, who scores from a touchback.
    const after = rolled([6, 6, 1, 1, 6, 6, 1, 1], { away: ['1 13,5 ma13'] })
      .rolling({ 'kick-off': [1, 2, 1, 2], 'kick-direction': [5, 4], 'kick-distance': [1, 1], bounce: [] })
      .when(kick('19,5'), activate('away-1', 'move'), moveTo('0,0'), kick('0,5'));

    expect(after.score).toBe('1-1');
    expect(favoured(after)).toEqual(['home', 'away']);
  });

  test('KO-3, END-2: it ends with the half', () => {
    const after = rolled([3, 3, 3, 3], { home: { turn: 8 } }).when(aim, endTurn);

    expect(after.state.half).toBe(2);
    expect(favoured(after)).toEqual([]);
  });
});

describe('Perfect Defence', () => {
  const scene = atKickOff({ home: [...HOME_LINE, '4 3,3', '5 3,4', '6 3,5', '7 3,6', '8'] });
  const again = (...last) => setup('home', '1 6,2', '2 6,3', '3 6,8', '4 6,4', '5 1,4', '6 1,5', ...last);
  const rolled = scene.rolling({ 'kick-off': [2, 2], ...LANDS });

  test('KO-4: the kickers set up again, and the receivers stay', () => {
    const after = rolled.exactly(aim, again('7 1,6'));

    expect(['home-1', 'home-4', 'away-1'].map(after.where)).toEqual(['standing 6,2', 'standing 6,4', 'standing 13,4']);
    expect(waitingFor(after)).toBe('away turn');
  });

  test('KO-4: it takes the same players and a legal formation', () => {
    expect(rolled.refuses(aim, again('8 1,6')).rule).toBe('S7-2');
    expect(rolled.refuses(aim, again('7 7,6')).rule).toBe('S7-1');
  });
});

test('KO-5: Cheering Fans adds Fan Factor and cheerleaders to a D6, and a tie is rolled again', () => {
  // Home adds 1 and away 4, so 5 against 2 is a tie and 4 against 2 is away's.
  const after = atKickOff({ home: { assistantCoaches: 5 }, away: { fanFactor: 2, cheerleaders: 2 } })
    .rolling({ 'kick-off': [2, 3], 'cheering-fans': [5, 2, 4, 2], ...LANDS })
    .when(aim);

  expect(rerolls(after)).toEqual([0, 1]);
});

test('KO-6: a Bad Kick drifts 2D6 squares in one direction', () => {
  const after = atKickOff()
    .rolling({ 'kick-off': [3, 3], 'kick-direction': [5], 'kick-distance': [4, 5], bounce: [7] })
    .when(kick('8,1'));

  expect(after.ball).toBe('17,2');
});

test('KO-7: new weather applies to the catch of that very kick', () => {
  const after = atKickOff()
    .rolling({ 'kick-off': [3, 4], weather: [5, 6], ...DRIFT, catch: [5] })
    .when(kick('12,5'));

  expect(after.state.weather).toBe('pouring-rain');
  expect(needed(after, 'catch')).toEqual([5]);
});

test('KO-7: a change to nice weather gives the ball no extra scatter', () => {
  const after = atKickOff({ weather: 'blizzard' })
    .rolling({ ...CALM, ...LANDS })
    .when(aim);

  expect(after).toMatchObject({ ball: '18,5', state: { weather: 'nice' } });
});

describe('Quick Snap', () => {
  const rolled = atKickOff().rolling({ 'kick-off': [4, 4], ...DRIFT });

  test('KO-8: receivers step in any order, over their line or off it, and still have their actions', () => {
    const after = rolled
      .rolling({ bounce: [5] })
      .exactly(aim, snap('away-2', '12,5'), snap('away-1', '13,5'), snap('away-3', '14,7'));

    expect(['away-1', 'away-2', 'away-3'].map(after.where)).toEqual([
      'standing 13,5',
      'standing 12,5',
      'standing 14,7',
    ]);
    expect(offered(after)).toContainEqual(activate('away-2', 'move'));
  });

  test('KO-8: it is one step each, to an empty square, for the receivers alone', () => {
    expect(rolled.refuses(aim, snap('away-1', '12,4'), snap('away-1', '11,4')).rule).toBe('KO-8');
    for (const step of [snap('away-1', '11,4'), snap('away-1', '13,5'), snap('home-1', '7,4')]) {
      expect(rolled.refuses(aim, step).rule).toBe('KO-8');
    }
  });

  test('KO-8: a player may step under the ball', () => {
    expect(rolled.rolling({ catch: [4] }).when(kick('13,3'), snap('away-1', '14,3')).carrier).toBe('away-1');
  });
});

test('KO-9: Brilliant Coaching adds assistant coaches alone to a D6, and a tie is rolled again', () => {
  const after = atKickOff({ home: { assistantCoaches: 2, rerolls: 1 }, away: { fanFactor: 9, cheerleaders: 3 } })
    .rolling({ 'kick-off': [4, 5], 'brilliant-coaching': [1, 3, 2, 3], ...LANDS })
    .when(aim);

  expect(rerolls(after)).toEqual([2, 0]);
});

test('S7-7: a re-roll won on the kick-off table is used like any other', () => {
  const after = atKickOff({ away: ['1 13,5 ma0'] })
    .rolling({ 'kick-off': [4, 5], 'brilliant-coaching': [1, 6], ...LANDS, rush: [1, 2] })
    .when(aim, activate('away-1', 'move'), move('14,5'), reroll('team'));

  expect(after.where('away-1')).toBe('standing 14,5');
  expect(rerolls(after)).toEqual([0, 0]);
});

describe('Blitz!', () => {
  const rolled = (position = {}) => atKickOff(position).rolling({ 'kick-off': [4, 6], ...DRIFT });

  test("KO-10, KO-13: the kickers take a turn with all their players, and their marker doesn't move", () => {
    const after = rolled().when(aim);

    expect(waitingFor(after)).toBe('home turn');
    expect(markers(after)).toEqual([1, 0]);
    expect(offered(after)).toEqual(expect.arrayContaining([1, 2, 3].map((n) => activate(`home-${n}`, 'blitz'))));
  });

  test('KO-10: the ball cannot be picked up while it is in the air', () => {
    const after = rolled().when(kick('7,4'), run('7,4', '8,4', '9,4'));

    expect(after).toMatchObject({ ball: null, carrier: null });
  });

  test('KO-10: a kicker who runs under the ball catches it, and then the receivers play', () => {
    const after = rolled()
      .rolling({ catch: [4] })
      .when(kick('7,4'), run('7,4', '8,4'), endTurn);

    expect(after).toMatchObject({ carrier: 'home-1', active: 'away' });
    expect(markers(after)).toEqual([1, 1]);
  });

  test('KO-10, KICK-6: a team re-roll serves in the bonus turn, but not for the catch that follows it', () => {
    const scene = rolled({ home: { rerolls: 2, players: ['1 6,2', '2 6,4 ma0'] } });
    const rushed = scene.rolling({ rush: [1, 2] }).when(aim, slowRun('7,4'), reroll('team'));
    const dropped = scene
      .rolling({ rush: [2, 2], catch: [1], bounce: [5] })
      .exactly(kick('7,4'), slowRun('7,4', '8,4'), endTurn);

    expect(rushed.where('home-2')).toBe('standing 7,4');
    expect(waitingFor(dropped)).toBe('away turn');
  });

  test('KO-10: a turnover ends the bonus turn, and the ball lands', () => {
    const after = rolled({ home: ['1 6,2', '2 6,4 ma0'] })
      .rolling({ rush: [1], armour: HOLDS, bounce: [5] })
      .when(aim, slowRun('7,4'));

    expect(after).toMatchObject({ ball: '18,5', active: 'away' });
  });

  test('KO-10: whoever acted in the bonus turn acts again in the next', () => {
    const after = rolled()
      .rolling({ bounce: [5] })
      .when(aim, activate('home-1', 'blitz'), endTurn, endTurn);

    expect(offered(after)).toContainEqual(activate('home-1', 'blitz'));
    expect(markers(after)).toEqual([2, 1]);
  });
});
