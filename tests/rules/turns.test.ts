import { expect, test } from 'vitest';
import {
  activate,
  block,
  endActivation,
  endTurn,
  foul,
  handOff,
  hit,
  kick,
  move,
  pass,
  run,
  throwTo,
} from '../support/actions.js';
import { given, square } from '../support/given.js';
import { atKickOff, CALM, LANDS } from '../support/kick-offs.js';
import { markers, waitingFor } from '../support/readings.js';
import { HOLDS } from '../support/rolls.js';

const endTurns = (count) => Array(count).fill(endTurn);
const apart = { home: ['1 8,5', '2 8,7'], away: ['1 14,5'] };

test('TURN-1, S7-6: turns alternate, and the half ends after eight each', () => {
  const last = given(apart).when(endTurns(15));

  expect(last.happened('turn-started').map(({ side }) => side)).toEqual(
    Array.from({ length: 15 }, (_, index) => (index % 2 === 0 ? 'away' : 'home')),
  );
  expect(last.state).toMatchObject({ half: 1, home: { turn: 8 }, away: { turn: 8 } });
  expect(given(apart).when(endTurns(16)).state.half).toBe(2);
});

test('S7-6: turnsPerHalf sets the length of a half', () => {
  const scene = given({ ...apart, options: { turnsPerHalf: 6 } });

  expect(scene.when(endTurns(11)).state.half).toBe(1);
  expect(scene.when(endTurns(12)).state.half).toBe(2);
});

test("TURN-2: a marker moves as its own team's turn starts", () => {
  expect(markers(given(apart).when(endTurn))).toEqual([1, 1]);
  expect(markers(given(apart).when(endTurn, endTurn))).toEqual([2, 1]);
});

test('TURN-2: a team whose marker is at 8 is skipped', () => {
  const after = given({ home: { turn: 6, players: ['1 8,5'] }, away: { turn: 8, players: ['1 14,5'] } }).when(endTurn);

  expect(after.active).toBe('home');
  expect(markers(after)).toEqual([7, 8]);
});

test('TURN-2: receivers with no turn left are skipped after the kick-off too', () => {
  const after = atKickOff({ home: { turn: 7 }, away: { turn: 8 } })
    .rolling({ ...CALM, ...LANDS })
    .when(kick('16,5'));

  expect(after.active).toBe('home');
  expect(markers(after)).toEqual([8, 8]);
});

test('IP-1, IP-3: the marker has moved before a coach can act, so nobody is called for illegal procedure', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5'] }, away: { rerolls: 1, players: ['1 14,5'] } }).exactly(
    endTurn,
    activate('away-1', 'move'),
    move('13,5'),
  );

  expect(after.asked).toEqual(['home turn', 'away turn', 'away activation', 'away activation']);
  expect(after.state).toMatchObject({ home: { rerolls: 1 }, away: { turn: 1, rerolls: 1 } });
});

test('TURN-3: players act in any order, and an action cannot be taken up again', () => {
  const both = [activate('home-2', 'move'), move('9,7'), ...run('9,5')];

  expect(['home-1', 'home-2'].map(given(apart).when(both).where)).toEqual(['standing 9,5', 'standing 9,7']);
  expect(given(apart).refuses(both, activate('home-2', 'move')).rule).toBe('TURN-3');
});

test('TURN-3: one action ends before the next begins', () => {
  expect(() => given(apart).exactly(run('9,5'), activate('home-2', 'move'))).toThrow('home-1 is still acting');
});

test('TURN-3: a player has a fresh action, with all his MA, in the next turn', () => {
  const after = given({ home: ['1 8,5 ma1'], away: [] }).when(run('9,5'), endTurn, endTurn, run('10,5'));

  expect(after.where('home-1')).toBe('standing 10,5');
});

test('TURN-4: nobody moves before an action is declared', () => {
  expect(given(apart).refuses(move('9,5')).rule).toBe('TURN-3');
});

test.each([
  ['blitz', 'ACT-3'],
  ['pass', 'ACT-4'],
  ['hand-off', 'ACT-5'],
  ['foul', 'ACT-6'],
])('TURN-4, ACT-3, ACT-4, ACT-5, ACT-6: the one %s of a turn is spent once declared', (as, rule) => {
  const unused = [activate('home-1', as), endActivation];
  const nextTurn = given(apart).when(unused, endTurn, endTurn, activate('home-2', as));

  expect(given(apart).refuses(unused, activate('home-2', as)).rule).toBe(rule);
  expect(nextTurn.state.activation).toMatchObject({ player: 'home-2', as });
});

test('ACT-1: a Move may be of no squares', () => {
  const after = given(apart).when(activate('home-1', 'move'), endActivation);

  expect(after.player('home-1')).toMatchObject({ at: square('8,5'), acted: true });
  expect(waitingFor(after)).toBe('home turn');
});

test.each([
  [block('away-1'), 'ACT-2'],
  [pass('8,7'), 'ACT-4'],
  [handOff('home-2'), 'ACT-5'],
  [foul('away-2'), 'ACT-6'],
])('ACT-1: a Move does not allow %j', (action, rule) => {
  const scene = given({ home: ['1 8,5', '2 7,5'], away: ['1 9,5', '2 8,4 prone'], ball: '8,5' });

  expect(scene.refuses(activate('home-1', 'move'), action).rule).toBe(rule);
});

test('ACT-2: a Block has no movement before it and none after', () => {
  const scene = given({ home: ['1 8,5'], away: ['1 9,5'] });

  expect(scene.refuses(activate('home-1', 'block'), move('8,4')).rule).toBe('ACT-2');
  expect(waitingFor(scene.rolling({ block: [3] }).when(hit))).toBe('home turn');
});

test('ACT-2: a Block takes a standing player with a standing opponent next to him', () => {
  const scene = given({ home: ['1 8,5 prone', '2 3,3'], away: ['1 9,5', '2 3,4 prone'] });

  expect(scene.refuses(activate('home-1', 'block')).rule).toBe('ACT-2');
  expect(scene.refuses(activate('home-2', 'block')).rule).toBe('ACT-2');
});

test('ACT-2: any number of players may block in a turn', () => {
  const after = given({ home: ['1 8,2', '2 8,8'], away: ['1 9,2', '2 9,8'] })
    .rolling({ block: [3, 3] })
    .when(hit, activate('home-2', 'block'), block('away-2'));

  expect(['away-1', 'away-2'].map(after.where)).toEqual(['standing 10,2', 'standing 10,8']);
});

test.each([
  ['pass', pass('10,5'), { pass: [6], catch: [6] }],
  ['hand-off', handOff('home-2'), { catch: [6] }],
  ['foul', foul('away-1'), { armour: HOLDS }],
])('ACT-4, ACT-5, ACT-6: a %s may follow a move, and ends the action', (as, action, dice) => {
  const after = given({ home: ['1 8,5', '2 10,5'], away: ['1 10,4 prone'], ball: '8,5' })
    .rolling(dice)
    .exactly(activate('home-1', as), move('9,5'), action);

  expect(waitingFor(after)).toBe('home turn');
});

test('ACT-4, ACT-5: it takes the ball to pass or hand off', () => {
  const scene = given({ home: ['1 8,5', '2 9,5'], away: [], ball: '9,5' });

  expect(scene.refuses(throwTo('10,5')).rule).toBe('ACT-4');
  expect(scene.refuses(activate('home-1', 'hand-off'), handOff('home-2')).rule).toBe('ACT-5');
});

test('ACT-7: in one turn the ball is picked up, handed off, passed and run with', () => {
  const after = given({ home: ['1 4,5', '2 6,5', '3 9,5'], away: [], ball: '5,5' })
    .rolling({ 'pick-up': [3], catch: [3, 3], pass: [4] })
    .when(
      [activate('home-1', 'hand-off'), move('5,5'), handOff('home-2')],
      [activate('home-2', 'pass'), pass('9,5')],
      [activate('home-3', 'blitz'), move('10,5')],
    );

  expect(after).toMatchObject({ carrier: 'home-3', ball: '10,5', active: 'home' });
});
