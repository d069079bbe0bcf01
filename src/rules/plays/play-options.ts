import { refusal } from '../referee/ask.js';
import type { Refusal } from '../referee/game.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import { type ChosenOptions, withDefaults } from '../state/options.js';
import { checkPlay } from './check-play.js';

/** SP-6, SP-7: why a match cannot be played with these options, or null if it can. */
export function refuseOptions(ruleset: Ruleset, chosen: ChosenOptions | undefined): Refusal | null {
  const { desperateMeasures, specialPlays } = withDefaults(ruleset.defaults, chosen);
  const { custom, banned, allowance, count } = specialPlays;
  if (desperateMeasures && ruleset.measures.length === 0)
    return refusal('DM-0', `The ${ruleset.id} ruleset has no Desperate Measures. Leave \`desperateMeasures\` out.`);
  for (const [index, play] of custom.entries()) {
    const [problem] = checkPlay(ruleset, play);
    if (problem) return refusal('SP-7', `The custom play ${play.id} is wrong at ${problem.pointer}: ${problem.detail}`);
    if (custom.findIndex(({ id }) => id === play.id) < index)
      return refusal('SP-7', `Two custom plays are called ${play.id}.`);
  }
  const known = [...ruleset.plays, ...custom].map(({ id }) => id);
  const stranger = banned.find((id) => !known.includes(id));
  if (stranger)
    return refusal('SP-6', `${stranger} cannot be banned, as there is no such play. Choose from ${known.join(', ')}.`);
  const picks = allowance === 'match' || allowance === 'half';
  return count > 1 && !picks
    ? refusal('SP-6', `Nothing is picked under the ${allowance} allowance. Leave \`count\` out.`)
    : null;
}
