import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stateFrom } from '../../src/rules/position.js';
import { Referee } from '../../src/rules/referee/referee.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { activate, move, moveTo, run } from '../support/actions.js';
import { given, positionFrom, square } from '../support/given.js';
import { rollOrder } from '../support/readings.js';
import { scriptedDice } from '../support/scripted-match.js';

/** The path that home-1 takes to a square, or null if the move is refused. No die is rolled. */
function pathTo(position, goal) {
  const referee = new Referee(stateFrom(sevens, undefined, positionFrom(position)), sevens);
  const noDice = scriptedDice({});
  referee.start(noDice);
  referee.apply('home', activate('home-1', 'move'), noDice);
  if (referee.refuse('home', moveTo(goal))) return null;
  return referee.resolve(moveTo(goal)).path.map(({ x, y }) => `${x},${y}`);
}

test('on an open pitch the path is straight', () => {
  expect(pathTo({ home: ['1 5,5'], away: [] }, '9,5')).toEqual(['6,5', '7,5', '8,5', '9,5']);
});

test('it goes the long way round a tackle zone', () => {
  const after = given({ home: ['1 5,5'], away: ['1 7,5'] }).when(activate('home-1', 'move'), moveTo('9,5'));

  expect(after.where('home-1')).toBe('standing 9,5');
  expect(rollOrder(after)).toEqual([]);
});

test('it takes no more rushes than it must', () => {
  expect(pathTo({ home: ['1 5,5 ma2'], away: [] }, '8,6')).toHaveLength(3);
});

test('it weighs rushes against a dodge', () => {
  // Passing away-1 takes four steps and a dodge, or five steps and none.
  // A rush is made 5 times in 6, which beats a dodge at 2 in 3 but not one at 8 in 9 with its re-roll.
  const steps = (player) => pathTo({ home: [player], away: ['1 7,6'] }, '9,5').length;

  expect(steps('1 5,6 ma4')).toBe(5);
  expect(steps('1 5,6 ma4 dodge')).toBe(4);
});

test('it steps round a loose ball, unless the ball is where he is going', () => {
  const position = { home: ['1 5,5 sure-hands'], away: [], ball: '7,5' };

  expect(pathTo(position, '9,5')).not.toContain('7,5');
  expect(pathTo(position, '7,5')).toEqual(['6,5', '7,5']);
});

test('it counts the Dodge re-roll only while he has it', () => {
  // He dodges out of away-2's zone first, and then faces the choice of a rush or a second dodge.
  const scene = given({ home: ['1 4,6 ma5 dodge'], away: ['1 7,6', '2 3,6'] });
  const rolls = (dice) => rollOrder(scene.rolling(dice).when(run('5,6'), moveTo('9,5')));

  expect(rolls({ dodge: [6, 6] })).toEqual(['dodge', 'dodge']);
  expect(rolls({ dodge: [1, 6], rush: [6] })).toEqual(['dodge', 'dodge', 'rush']);
});

test('TD-2: a carrier is not led through the end zone to a square outside it', () => {
  const position = { home: ['1 18,3', '2 18,4', '3 17,4', '4 16,4'], away: [], ball: '18,3' };

  expect(pathTo(position, '18,5').filter((at) => at.startsWith('19'))).toEqual([]);
});

test('a square that is too far, taken or his own is refused', () => {
  const scene = given({ home: ['1 5,5 ma2', '2 6,6'], away: [] });
  const ruleAgainst = (action) => scene.refuses(activate('home-1', 'move'), action).rule;

  expect(ruleAgainst(moveTo('10,5'))).toBe('MOVE-8');
  expect(ruleAgainst(moveTo('6,6'))).toBe('MOVE-1');
  expect(ruleAgainst(moveTo('5,5'))).toBe('MOVE-1');
  expect(ruleAgainst({ ...moveTo('6,5'), ...move('6,5') })).toBe('MOVE-1');
});

describe('against brute force', () => {
  const START = '9,2';
  const touching = (a, b) => {
    const [one, two] = [square(a), square(b)];
    return Math.max(Math.abs(one.x - two.x), Math.abs(one.y - two.y)) === 1;
  };
  // Everything within four steps of the start, which the top sideline cuts short.
  const AREA = Array.from({ length: 9 * 7 }, (_, index) => `${5 + (index % 9)},${Math.floor(index / 9)}`);
  const NEXT = new Map(AREA.map((at) => [at, AREA.filter((to) => touching(at, to))]));

  /** The chance of walking a path, from the rules alone. */
  function chanceOf({ ma, ag, dodge, opponents, ball }, path) {
    const zones = (at) => opponents.filter((opponent) => NEXT.get(at).includes(opponent)).length;
    const agility = (at) => (7 - Math.min(6, Math.max(2, 7 - ag - 1 + zones(at)))) / 6;
    const dodges = path.filter((_, index) => zones(path[index - 1] ?? START) > 0).map(agility);
    // With one re-roll he may fail any one dodge, and then make it.
    const spare = dodge ? dodges.reduce((total, odds) => total + (1 - odds), 0) : 0;
    const dodging = dodges.reduce((all, odds) => all * odds, 1) * (1 + spare);
    return dodging * (5 / 6) ** Math.max(0, path.length - ma) * (path.includes(ball) ? agility(ball) : 1);
  }

  function everyPath({ ma, opponents, goal }, path = []) {
    const at = path.at(-1) ?? START;
    if (at === goal) return [path];
    if (path.length === ma + 2) return [];
    return NEXT.get(at)
      .filter((to) => to !== START && !opponents.includes(to) && !path.includes(to))
      .flatMap((to) => everyPath({ ma, opponents, goal }, [...path, to]));
  }

  const boards = fc
    .record({
      ma: fc.integer({ min: 0, max: 2 }),
      ag: fc.integer({ min: 1, max: 5 }),
      dodge: fc.boolean(),
      spots: fc.shuffledSubarray(
        AREA.filter((at) => at !== START),
        { minLength: 3, maxLength: 10 },
      ),
    })
    .map(({ spots: [goal, ball, ...opponents], ...runner }) => ({ ...runner, goal, ball, opponents }));

  test('no path is safer than the one chosen, none as safe is shorter, and none exists if it is refused', () => {
    const property = fc.property(boards, (board) => {
      const { ma, ag, dodge, opponents, ball, goal } = board;
      const home = [`1 ${START} ma${ma} ag${ag}${dodge ? ' dodge' : ''}`];
      const chosen = pathTo({ home, away: opponents.map((at, index) => `${index} ${at}`), ball }, goal);
      const paths = everyPath(board);
      if (paths.length === 0) return void expect(chosen).toBeNull();

      const best = Math.max(...paths.map((path) => chanceOf(board, path)));
      const safest = paths.filter((path) => chanceOf(board, path) > best - 1e-9);
      expect(safest).toContainEqual(chosen);
      expect(chosen).toHaveLength(Math.min(...safest.map((path) => path.length)));
    });

    fc.assert(property, { seed: 7, numRuns: 400 });
  });
});
