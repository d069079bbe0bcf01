import { describe, expect, test } from 'vitest';
import { stateFrom } from '../../src/rules/position.js';
import { advance, firstCheckpoint, RulesDiffer, resume, stateOf } from '../../src/rules/referee/checkpoint.js';
import { Referee } from '../../src/rules/referee/referee.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import {
  activate,
  block,
  boot,
  concede,
  decline,
  endActivation,
  followUp,
  push,
  reroll,
  run,
} from '../support/actions.js';
import { positionFrom, square } from '../support/given.js';
import { HOLDS } from '../support/rolls.js';
import { playOut, scriptedDice, scriptedMatch } from '../support/scripted-match.js';

const stored = (value) => JSON.parse(JSON.stringify(value));

/** Plays from a position, and returns the live referee with a checkpoint that has been through storage. */
function played(position, dice, ...actions) {
  const state = stateFrom(sevens, undefined, positionFrom(position));
  const stepStart = stored(state);
  const live = new Referee(state, sevens);
  const start = { stepStart, opening: live.start(scriptedDice({})), plays: [] };
  const plays = playOut(live, scriptedDice(dice), actions);
  return { live, start, plays, checkpoint: stored(advance(start, plays)) };
}

/** home-1 has failed a dodge on the first step of three, and may re-roll it. */
const midPath = () =>
  played({ home: { rerolls: 1, players: ['1 8,5'] }, away: ['1 7,5'] }, { dodge: [1] }, run('9,5', '10,5', '11,5'));

/** home-1 has rolled a double on a foul, and may argue. */
const midFoul = () => played({ home: ['1 8,5'], away: ['1 9,5 prone'] }, { armour: [4, 4] }, boot);

test("a new match resumes at home's ready decision", () => {
  const [created, ...opening] = stored(scriptedMatch().events);

  expect(resume(firstCheckpoint(created, opening)).question).toMatchObject({ side: 'home', kind: 'ready' });
});

test('a match resumed in the middle of a path walks the rest of it', () => {
  const referee = resume(midPath().checkpoint);
  expect(referee.question).toMatchObject({ side: 'home', kind: 'reroll' });

  playOut(referee, scriptedDice({ dodge: [3] }), [reroll('team')]);
  expect(referee.state.home.players[0].at).toEqual(square('11,5'));
  expect(referee.state.activation.movementUsed).toBe(3);
});

test('a resumed Blitz remembers that its block is spent', () => {
  const blitz = [activate('home-1', 'blitz'), block('away-1'), push('10,5'), followUp];
  const { checkpoint } = played({ home: ['1 8,5'], away: ['1 9,5'] }, { block: [3] }, blitz);

  expect(resume(checkpoint).refuse('home', block('away-1')).rule).toBe('ACT-3');
});

test('folding a checkpoint and resuming it both give the live state', () => {
  const { live, checkpoint } = midPath();

  expect(stateOf(checkpoint)).toEqual(live.state);
  expect(resume(checkpoint).state).toEqual(live.state);
});

test('playing on from a checkpoint leaves it as it was', () => {
  const { checkpoint } = midPath();
  const before = stored(checkpoint);
  const plays = playOut(resume(checkpoint), scriptedDice({ armour: HOLDS }), [decline]);
  advance(checkpoint, plays);

  expect(checkpoint).toEqual(before);
});

test('a checkpoint keeps only the plays of the current step, whether they come singly or together', () => {
  const actions = [...run('9,5'), endActivation, activate('home-2', 'move')];
  const { start, plays, checkpoint } = played({ home: ['1 8,5', '2 3,3'], away: [] }, {}, actions);

  expect(checkpoint.plays.map(({ action }) => action)).toEqual([activate('home-2', 'move')]);
  expect(checkpoint.stepStart.home.players[0].at).toEqual(square('9,5'));
  expect(plays.reduce((last, play) => advance(last, [play]), start)).toEqual(checkpoint);
});

test('a conceded match resumes with no decision', () => {
  const referee = resume(played({ home: ['1 8,5'], away: [] }, {}, run('9,5'), concede).checkpoint);

  expect(referee.question).toBeNull();
  expect(referee.state.result).toMatchObject({ winner: 'away' });
});

describe('under changed rules', () => {
  test('a roll with other modifiers is a difference', () => {
    expect(() => resume(midFoul().checkpoint, { ...sevens, foulBonus: -1 })).toThrow(RulesDiffer);
  });

  test('so is a roll that the log does not hold', () => {
    // With +1 the same dice break the armour, and call for an injury roll.
    expect(() => resume(midFoul().checkpoint, { ...sevens, foulBonus: 1 })).toThrow(RulesDiffer);
  });

  test('so is a logged action that is no longer legal', () => {
    const shorter = { ...sevens, pitch: { ...sevens.pitch, length: 11 } };

    expect(() => resume(midPath().checkpoint, shorter)).toThrow(RulesDiffer);
  });

  test('a change that the step does not touch is none, and nor is a new citation', () => {
    const kinder = { ...sevens, apothecaryNeeds: 2 };
    const { checkpoint } = midPath();
    const [roll] = checkpoint.plays.at(-1).events.filter(({ type }) => type === 'rolled');
    roll.rule = 'AG-1';
    roll.modifiers[0].because = 'older wording';

    expect(resume(checkpoint, kinder).question.kind).toBe('reroll');
  });
});
