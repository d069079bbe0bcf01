/** A match's options: the campaign's, then the stage's, then the round's. */
import { Problem } from '../../requests/problem.js';
import { refuseOptions } from '../../rules/plays/play-options.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import type { ChosenOptions } from '../../rules/state/options.js';
import { type Fixture, roundOf, type Season, stageOf } from './season.js';

/** Each layer of options over the ones before it. */
export function layered(ruleset: Ruleset, ...layers: (ChosenOptions | undefined)[]): ChosenOptions {
  const options: ChosenOptions = Object.assign({}, ...layers);
  if (options.specialPlays) options.specialPlays = Object.assign({}, ...layers.map((layer) => layer?.specialPlays));
  const fault = refuseOptions(ruleset, options);
  if (fault) throw new Problem('illegal-options', fault.detail, { rule: fault.rule });
  return options;
}

/** A round's options were settled when it was paired. */
export function optionsOf(ruleset: Ruleset, season: Season, { stageId, roundId }: Fixture): ChosenOptions {
  if (roundId) return roundOf(season, roundId).options;
  return layered(ruleset, season.settings.options, stageId ? stageOf(season, stageId).terms.options : undefined);
}
