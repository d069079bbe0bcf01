import { describe, expect, test } from 'vitest';
import { endTurn, hit, kick, setup } from '../support/actions.js';
import { given } from '../support/given.js';
import { afterTouchdown, atKickOff, DRIFT } from '../support/kick-offs.js';
import { markers, waitingFor } from '../support/readings.js';

const endTurns = (count) => Array(count).fill(endTurn);

describe.each([
  { ruleset: 'sevens', line: 6, wideZoneRule: 'S7-2' },
  { ruleset: 'classic', line: 12, wideZoneRule: 'SET-3' },
])('in $ruleset', ({ ruleset, line, wideZoneRule }) => {
  const apart = (options, others = {}) => given({ ruleset, options, home: ['1 5,5'], away: ['1 15,5'], ...others });

  test('S7-6: by default a half has eight turns, and a draw stands', () => {
    const secondHalf = apart(undefined, { half: 2 });

    expect(secondHalf.when(endTurns(15)).state.result).toBeNull();
    expect(secondHalf.when(endTurns(16)).state.result).toMatchObject({ winner: null, kind: 'played' });
  });

  test.each([1, 6, 16])('S7-6: with turnsPerHalf at %i, the second half lasts that long too', (turnsPerHalf) => {
    const secondHalf = apart({ turnsPerHalf }, { half: 2 });

    expect(secondHalf.when(endTurns(2 * turnsPerHalf - 1)).state.result).toBeNull();
    expect(secondHalf.when(endTurns(2 * turnsPerHalf)).state.result).toMatchObject({ kind: 'played' });
  });

  test('S7-6, KO-2: a riot ends a short half at its own last turn', () => {
    const after = atKickOff({ ruleset, options: { turnsPerHalf: 3 }, home: [`1 ${line},5`] })
      .rolling({ 'kick-off': [1, 1], riot: [6], ...DRIFT })
      .when(kick('16,5'));

    expect(after.happened('marker-moved').map(({ turn }) => turn)).toEqual([3, 3]);
    expect(after.state.half).toBe(2);
  });

  test("S7-6, TD-3: a score in the opponent's turn moves no marker past the last turn", () => {
    const pushedOver = { home: { turn: 5, players: ['1 2,5'] }, away: { turn: 6, players: ['1 1,5'] }, ball: '1,5' };
    const after = apart({ turnsPerHalf: 6 }, pushedOver)
      .rolling({ block: [3] })
      .when(hit);

    expect(after.score).toBe('0-1');
    expect(markers(after)).toEqual([5, 6]);
  });

  test('S7-6, END-4, END-5: overtime is as long as a half, and then comes the roll-off', () => {
    const overtime = apart({ turnsPerHalf: 3, overtime: true }, { half: 3 });

    expect(overtime.when(endTurns(5)).state.result).toBeNull();
    expect(overtime.rolling({ 'roll-off': [1, 6] }).when(endTurns(6)).state.result.winner).toBe('away');
  });

  test('S7-6, END-2: level scores at half time bring a second half, and no toss', () => {
    const after = apart({ turnsPerHalf: 1, overtime: true }).when(endTurns(2));

    expect(after.state).toMatchObject({ half: 2, kicking: 'home' });
  });

  test.each([0, 1, 3])('SET-3, S7-2: a wideZoneLimit of %i allows that many on a wing, and no more', (limit) => {
    const withWing = (count) => {
      const squares = [`${line},4`, `${line},5`, `${line},6`, ...['1,0', '2,0', '3,0', '4,0'].slice(0, count)];
      const home = squares.map((_, index) => `${index + 1}`);
      const action = setup('home', ...squares.map((at, index) => `${index + 1} ${at}`));
      return { scene: afterTouchdown({ ruleset, home, options: { wideZoneLimit: limit } }), action };
    };
    const [full, over] = [withWing(limit), withWing(limit + 1)];

    expect(waitingFor(full.scene.when(full.action))).toBe('away setup');
    expect(over.scene.refuses(over.action).rule).toBe(wideZoneRule);
  });
});
