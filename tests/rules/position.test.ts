import { expect, test } from 'vitest';
import { stateFrom } from '../../src/rules/position.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { given, positionFrom, square } from '../support/given.js';
import { markers } from '../support/readings.js';

const stateOf = (position) => stateFrom(sevens, undefined, positionFrom({ home: [], away: [], ...position }));

test('a position needs only two sides and shirt numbers', () => {
  const state = stateFrom(sevens, undefined, { home: { players: [{ number: 3 }] }, away: {} });

  expect(state).toMatchObject({ phase: 'turn', half: 1, active: 'home', weather: 'nice', ball: { at: null } });
  expect(state.home).toMatchObject({ race: 'human', turn: 1, score: 0, rerolls: 0, fanFactor: 1, apothecary: false });
  expect(state.home.players).toMatchObject([
    { id: 'home-3', status: 'reserve', at: null, ma: 6, st: 3, ag: 3, av: 8, skills: [] },
  ]);
});

test("the other side's marker is one behind home's, or level with away's, unless it is given", () => {
  const turn = (number) => ({ turn: number, players: [] });

  expect(markers({ state: stateOf({ home: turn(5) }) })).toEqual([5, 4]);
  expect(markers({ state: stateOf({ active: 'away', away: turn(5) }) })).toEqual([5, 5]);
  expect(markers({ state: stateOf({ home: turn(5), away: turn(7) }) })).toEqual([5, 7]);
});

test('the turn has already started, so its marker stays and a stunned player is still stunned', () => {
  const after = given({ home: { turn: 4, players: ['1 8,5 stunned'] }, away: [] }).when();

  expect(after.where('home-1')).toBe('stunned 8,5');
  expect(markers(after)).toEqual([4, 3]);
});

test("a standing player on the ball's square holds it", () => {
  expect(stateOf({ away: ['4 9,5'], ball: '9,5' }).ball.carrier).toBe('away-4');
  expect(stateOf({ away: ['4 9,5'], ball: '9,6' }).ball).toMatchObject({ at: square('9,6'), carrier: null });
});

test("a player takes the profile of his race's position, under whatever else is given", () => {
  const [player] = stateOf({ home: { race: 'orc', players: ['1 @blitzer ma7 dodge block'] } }).home.players;

  expect(player).toMatchObject({ ma: 7, st: 3, ag: 3, av: 9, skills: ['block', 'dodge'] });
});

test("options that are not given take the ruleset's defaults", () => {
  const { options } = stateFrom(sevens, { turnsPerHalf: 6 }, { home: {}, away: {} });

  expect(options).toMatchObject({ turnsPerHalf: 6, wideZoneLimit: 2, overtime: false });
});

test.each([
  ['two players in a square', { home: ['1 8,5'], away: ['1 8,5'] }, 'GEN-2'],
  ['a player off the pitch', { home: ['1 20,5'] }, 'GEN-2'],
  ['the ball off the pitch', { ball: '5,11' }, 'GEN-2'],
  ['a prone player with no square', { home: ['1 prone'] }, 'GEN-3'],
  ['a dead player with a square', { home: ['1 8,5 dead'] }, 'GEN-3'],
  ['the ball under a prone player', { home: ['1 8,5 prone'], ball: '8,5' }, 'BALL-2'],
  ['a shirt number used twice', { away: ['1', '1'] }, 'TEAM-2'],
  ['an unknown race', { home: { race: 'teapot', players: [] } }, 'TEAM-2'],
  ["another race's position", { home: ['1 @gutter-runner'] }, 'TEAM-2'],
  ['an unknown skill', { home: ['1 knitting'] }, 'SKILL-1'],
  ['a marker past the last turn', { home: { turn: 9, players: [] } }, 'TURN-2'],
  ['an active side whose marker has not moved', { home: { turn: 0, players: [] } }, 'TURN-2'],
])('a position with %s is refused', (_, position, rule) => {
  expect(stateOf(position)).toEqual({ rule, detail: expect.any(String) });
});
