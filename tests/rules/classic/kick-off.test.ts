import { expect, test } from 'vitest';
import { newMatch } from '../../../src/rules/new-match.js';
import { classic } from '../../../src/rules/rulesets/classic.js';
import { kick } from '../../support/actions.js';
import { atKickOff, CALM, DRIFT, LANDS } from '../../support/kick-offs.js';
import { markers, waitingFor } from '../../support/readings.js';
import { STUN } from '../../support/rolls.js';
import { linemen, playOut, ready, scriptedDice } from '../../support/scripted-match.js';

const SEVEN = ['1 13,4', '2 13,5', '3 13,6', '4 15,4', '5 15,5', '6 15,6', '7 15,7'];
const kickOff = atKickOff({ ruleset: 'classic', home: ['1 12,4', '2 12,5', '3 12,6'], away: SEVEN });
const aim = kick('19,7');

test('KICK-1: the kick is aimed anywhere in the receiving half, and by default at its middle', () => {
  const { options, default: usual } = kickOff.exactly().decision;

  expect(options[0].squares).toHaveLength(13 * 15);
  expect(usual).toEqual(kick('19,7'));
  for (const at of ['12,7', '26,7', '19,15']) expect(kickOff.refuses(kick(at)).rule).toBe('KICK-1');
});

test.each([
  ['scatters over the halfway line', '14,10', 4, 2, []],
  ['bounces over it', '14,10', 4, 1, [4]],
  ['scatters past the end line', '25,10', 5, 1, []],
  ['bounces past a sideline', '19,13', 7, 1, [7]],
])('KICK-4: it is a touchback if the ball %s', (_, at, direction, distance, bounce) => {
  const after = kickOff
    .rolling({ ...CALM, 'kick-direction': [direction], 'kick-distance': [distance], bounce })
    .exactly(kick(at));

  expect(waitingFor(after)).toBe('away touchback');
});

test.each([
  ['13,10', 4, '13,10'],
  ['23,13', 8, '25,14'],
])('KICK-4: a kick at %s may come to rest on the edge of the half', (at, bounce, rest) => {
  expect(kickOff.rolling({ ...CALM, ...DRIFT, bounce: [bounce] }).exactly(kick(at)).ball).toBe(rest);
});

test.each([1, 2, 3, 4, 5, 6])('KO-2: a riot lasts a whole D6 of turns, here %i', (die) => {
  const after = kickOff.rolling({ 'kick-off': [1, 1], riot: [die], ...LANDS }).when(aim);

  // They stood at 1 and 0, and away's own turn has since begun.
  expect(markers(after)).toEqual([1 + die, die + 1]);
});

test.each([2, 5, 6])('KO-12: a pitch invasion injures a whole D6 of players, here %i', (die) => {
  const picks = Array(die).fill(1);
  const after = kickOff
    .rolling({ 'kick-off': [6, 6], 'pitch-invasion': [6, 6, 1, 1, die, ...picks], ...LANDS })
    .rolling({ injury: picks.flatMap(() => STUN) })
    .when(aim);

  expect(new Set(after.happened('injured').map(({ player }) => player)).size).toBe(die);
});

test('CAM-2: each pip of the gate dice is a thousand fans', () => {
  const { referee } = newMatch({ ruleset: classic, home: linemen(), away: linemen() });
  playOut(referee, scriptedDice({ gate: [2, 5], weather: [3, 4], toss: [1] }), [ready, ready]);

  expect(referee.state.gate).toBe(7000);
});
