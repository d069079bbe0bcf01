/** Sets what came of the dice in self-play against what arithmetic says should. */
import { playerOf } from '../../src/rules/state/board.js';

const dodges = [2, 3, 4, 5, 6].map((needed) => [
  `dodge on ${needed}+`,
  { success: (7 - needed) / 6, failure: (needed - 1) / 6 },
]);

/** Of 36 throws of 2D6, 21 total 2-7, 9 total 8-9, and 3, 2 and 1 total 10, 11 and 12. */
const INJURIES = {
  stunned: 21 / 36,
  'knocked-out': 9 / 36,
  'badly-hurt': 3 / 36,
  'seriously-injured': 2 / 36,
  dead: 1 / 36,
};

const CHANCES = {
  'sevens injury': INJURIES,
  // A casualty is 6 in 36, and its D6 then splits 3 to 2 to 1, which comes to the same.
  'classic injury': INJURIES,
  'one block die': { 'attacker-down': 1 / 6, 'both-down': 1 / 6, push: 2 / 6, stumble: 1 / 6, 'defender-down': 1 / 6 },
  ...Object.fromEntries(dodges),
};

/** A watcher for one match. It counts results that nothing but the dice decided. */
export function watchDice(add) {
  let plainInjury = false;
  let blockDice = 0;
  return (event, state) => {
    if (event.type === 'rolled' && event.for === 'dodge')
      add(`dice dodge on ${event.needed}+: ${event.success ? 'success' : 'failure'}`);
    if (event.type === 'rolled' && event.for === 'injury') {
      plainInjury = event.modifiers.length === 0 && !playerOf(state, event.player).skills.includes('thick-skull');
    }
    if (event.type === 'injured' && plainInjury) {
      add(`dice ${state.ruleset} injury: ${event.injury}`);
      plainInjury = false;
    }
    // These coaches re-roll without looking at the die, so a re-roll leaves its chances as they were.
    if (event.type === 'strengths-compared') blockDice = event.dice;
    // Heroic Effort overrides the die.
    if (event.type === 'play-declared') blockDice = 0;
    if (event.type === 'block-die-chosen' && blockDice === 1) add(`dice one block die: ${event.face}`);
  };
}

/** With 25 rows, a fair run has one this far out about once in 600 runs. */
export const MOST_DEVIATIONS = 4;

/** One row for each result, with its distance from expectation in standard deviations. */
export function frequencies(counts) {
  return Object.entries(CHANCES).flatMap(([roll, chances]) => {
    const seen = (result) => counts[`dice ${roll}: ${result}`] ?? 0;
    const rolls = Object.keys(chances).reduce((total, result) => total + seen(result), 0);
    return Object.entries(chances).map(([result, chance]) => ({
      name: `${roll}: ${result}`,
      rolls,
      chance,
      share: seen(result) / rolls,
      deviations: Math.abs(seen(result) - rolls * chance) / Math.sqrt(rolls * chance * (1 - chance)),
    }));
  });
}
