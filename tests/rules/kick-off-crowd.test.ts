import { describe, expect, test } from 'vitest';
import { kick, useApothecary } from '../support/actions.js';
import { AWAY_LINE, atKickOff, DRIFT, LANDS } from '../support/kick-offs.js';
import { markers, turnovers, waitingFor } from '../support/readings.js';
import { KNOCK_OUT, STUN } from '../support/rolls.js';

const aim = kick('16,5');
const statuses = ({ state }, side) => state[side].players.map(({ status }) => status);

describe('Riot', () => {
  const riot = (die, position = {}) => atKickOff(position).rolling({ 'kick-off': [1, 1], riot: [die], ...DRIFT });

  test.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [4, 2],
    [5, 3],
    [6, 3],
  ])('KO-2, S7-5, GEN-6: a %i on the die moves both markers on by %i, and the kick goes on', (die, turns) => {
    const after = riot(die)
      .rolling({ bounce: [5] })
      .when(aim);

    // They stood at 1 and 0, and away's own turn has since begun.
    expect(markers(after)).toEqual([1 + turns, turns + 1]);
    expect(after.ball).toBe('18,5');
  });

  test('KO-2, KO-13: late in a half the markers still go forward, and stop at 8', () => {
    const after = riot(3, { home: { turn: 7 }, away: { turn: 5 } })
      .rolling({ bounce: [5] })
      .when(aim);

    expect(after).toMatchObject({ active: 'away', state: { half: 1 } });
    expect(markers(after)).toEqual([8, 8]);
  });

  test('KO-2: with both markers run out, the half ends before the ball lands', () => {
    const after = riot(3, { home: { turn: 7 } }).when(aim);

    expect(after.state).toMatchObject({ half: 2, phase: 'setup', ball: { at: null, landing: null } });
  });

  test('KO-2: in the second half that ends the match', () => {
    expect(riot(3, { half: 2, home: { turn: 7 } }).when(aim).state.result).toMatchObject({ winner: 'home' });
  });
});

describe('Throw a Rock', () => {
  const rock = (dice, position = {}) =>
    atKickOff(position).rolling({ 'kick-off': [5, 6], 'throw-a-rock': dice, ...LANDS });

  test('KO-11: the lower of 2D6 and Fan Factor has a player injured, with no armour roll', () => {
    const after = rock([4, 4, 3, 3, 2], { away: { fanFactor: 4 } })
      .rolling({ injury: KNOCK_OUT })
      .when(aim);

    expect(statuses(after, 'home')).toEqual(['standing', 'knocked-out', 'standing']);
    expect(statuses(after, 'away')).toEqual(['standing', 'standing', 'standing']);
  });

  test('KO-11: a tie hits both teams', () => {
    const after = rock([3, 3, 3, 3, 1, 3])
      .rolling({ injury: [...KNOCK_OUT, 6, 6] })
      .when(aim);

    expect(['home-1', 'away-3'].map(after.where)).toEqual(['knocked-out', 'dead']);
  });

  test('GEN-6, KO-14: each player on the pitch has one face of the die, and no reserve replaces the victim', () => {
    const after = rock([6, 6, 1, 1, 7], { away: ['8', ...AWAY_LINE, '4 15,1', '5 15,2', '6 15,3', '7 15,4'] })
      .rolling({ injury: KNOCK_OUT })
      .exactly(aim);

    expect(after.rolls('throw-a-rock').at(-1).sides).toBe(7);
    expect(['away-7', 'away-8'].map(after.where)).toEqual(['knocked-out', 'reserve']);
    expect(waitingFor(after)).toBe('away turn');
  });

  test('KO-14, KICK-6: a stunned kicker lies in his square, and it is no turnover', () => {
    const after = rock([1, 1, 6, 6, 1]).rolling({ injury: STUN }).when(aim);

    expect(after.where('home-1')).toBe('stunned 6,4');
    expect(turnovers(after)).toEqual([]);
  });

  test('KO-14: the apothecary may treat the victim', () => {
    const after = rock([1, 1, 6, 6, 1], { home: { apothecary: true } })
      .rolling({ injury: [6, 6], apothecary: [4] })
      .when(aim, useApothecary);

    expect(after.where('home-1')).toBe('prone 6,4');
  });
});

describe('Pitch Invasion', () => {
  // Its dice are both coaches' 2D6, then for each team that is hit a D3 and a die to pick each victim.
  const invasion = (dice, position = {}) =>
    atKickOff(position).rolling({ 'kick-off': [6, 6], 'pitch-invasion': dice, ...LANDS });

  test('KO-12, S7-5, KO-13: a D3 of different players in the lower team are injured, with no armour roll', () => {
    const after = invasion([4, 4, 3, 3, 4, 1, 1], { away: { fanFactor: 4 } })
      .rolling({ injury: [...STUN, ...KNOCK_OUT] })
      .when(aim);

    expect(statuses(after, 'home')).toEqual(['stunned', 'knocked-out', 'standing']);
    expect(statuses(after, 'away')).toEqual(['standing', 'standing', 'standing']);
  });

  test('KO-12: a team with too few players has each of them injured once', () => {
    const after = invasion([6, 6, 1, 1, 6], { away: ['1 13,4', '2 13,5'] })
      .rolling({ injury: [...KNOCK_OUT, 4, 6] })
      .when(aim);

    expect(statuses(after, 'away')).toEqual(['knocked-out', 'badly-hurt']);
  });

  test('KO-12: on a tie each team rolls for its own number of victims', () => {
    const after = invasion([3, 3, 3, 3, 1, 3, 3, 1, 2])
      .rolling({ injury: [...KNOCK_OUT, ...KNOCK_OUT, ...KNOCK_OUT] })
      .when(aim);

    expect(statuses(after, 'home')).toEqual(['standing', 'standing', 'knocked-out']);
    expect(statuses(after, 'away')).toEqual(['knocked-out', 'standing', 'knocked-out']);
  });
});
