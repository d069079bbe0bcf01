/** How both coaches are taken to decide, wherever odds depend on it. docs/odds.md lists the same. */

import { facesOf } from '../procedures/blocking/block-dice.js';
import type { Question } from '../referee/game.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import type { Action } from '../state/actions.js';
import { DECLINE } from '../state/actions.js';
import { copyState, type State, type Team } from '../state/state.js';
import type { RerollSource } from '../state/words.js';
import { blockIn, rankedFaces, resultOfFace } from './block-results.js';
import type { Rehearsal } from './rehearsal.js';

/** One that is free comes first, and one that must be earned last. */
const REROLL_ORDER: readonly RerollSource[] = ['pass', 'leader', 'team', 'pro'];

const standingHabits = new WeakMap<Ruleset, Team['standingAnswers']>();

function habitsUnder(rules: Ruleset): Team['standingAnswers'] {
  const hindrances = rules.skills.all.filter((skill) => skill.spoilsDodge || skill.chasesLeaver);
  const habits: Team['standingAnswers'] = hindrances.map(({ id }) => ({ topic: id, reply: 'always' }));
  habits.push({ topic: 'hail-mary-pass', reply: 'never' });
  standingHabits.set(rules, habits);
  return habits;
}

/** The board alone: neither side holds a card, and the coaches' standing answers give way to the habits. */
export function boardOf(state: State, rules: Ruleset): State {
  const board = copyState(state);
  const habits = standingHabits.get(rules) ?? habitsUnder(rules);
  for (const team of [board.home, board.away]) {
    team.specialPlays = [];
    team.playsHeld = 0;
    team.desperateMeasure = null;
    team.measureHeld = false;
    team.standingAnswers = habits;
  }
  return board;
}

export function habitualAnswer(game: Rehearsal, question: Question): Action {
  if (question.kind !== 'reroll') return question.default;
  const offered = (source: RerollSource): boolean => question.refuse({ type: 'reroll', source }) === null;
  const source = wantsReroll(game, question) ? REROLL_ORDER.find(offered) : undefined;
  return source ? { type: 'reroll', source } : DECLINE;
}

/** A re-roll is kept for a roll that would stop the player. */
function wantsReroll(game: Rehearsal, { about }: Question): boolean {
  const roll = game.all('rolled').findLast(({ player }) => player === about);
  const skill = roll && game.rules.skills.get(roll.for);
  if (skill?.blocksWith || skill?.chasesLeaver) return false;
  const block = roll?.for === 'block' && blockIn(game);
  if (!block) return true;

  const shown = facesOf(roll.values);
  const face = rankedFaces(game, block).find((each) => shown.includes(each));
  const result = face && resultOfFace(game, block, face);
  return result !== 'defender-down' && !(result === 'pushed' && block.pressesOn);
}
