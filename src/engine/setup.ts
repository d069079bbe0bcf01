/** The two ways to come by a match: from two teams, or from a view of one in play. */

import { Type } from '@sinclair/typebox';
import { creation } from '../rules/new-match.js';
import { refuseOptions } from '../rules/plays/play-options.js';
import { Referee } from '../rules/referee/referee.js';
import type { Ruleset } from '../rules/rulesets/ruleset.js';
import { RULESETS, rulesetOf } from '../rules/rulesets/rulesets.js';
import type { Lineup } from '../rules/state/lineup.js';
import { newState } from '../rules/state/new-state.js';
import { ChosenOptions } from '../rules/state/options.js';
import { copyState, State } from '../rules/state/state.js';
import type { Side } from '../rules/state/words.js';
import { checkSheet, lineupOf, wizardProblems } from '../rules/teams/check.js';
import { TeamSheet } from '../rules/teams/team-sheet.js';
import { EngineError, requireOneOf } from './engine-error.js';
import { type Match, RefereedMatch, type View } from './match.js';
import { requireShape } from './require-shape.js';
import { type Seed, SeededDice } from './seeded-dice.js';
import { Tape } from './tape.js';

export interface SideSetup {
  readonly team: { readonly preset: string } | TeamSheet;
  /** Whether to hire a wizard, from the team's treasury. */
  readonly wizard?: boolean;
}

export interface MatchSetup {
  readonly seed: Seed;
  /** `sevens` if left out. */
  readonly ruleset?: string;
  /** As the service takes them, except `specialPlays.customIds`. */
  readonly options?: ChosenOptions;
  readonly home: SideSetup;
  readonly away: SideSetup;
}

const Preset = Type.Object({ preset: Type.String() });
const Entrant = Type.Object({ team: Type.Unsafe({ type: 'object' }), wizard: Type.Optional(Type.Boolean()) });
const Setup = Type.Object({
  seed: Type.Unknown(),
  ruleset: Type.Optional(Type.String()),
  options: Type.Optional(ChosenOptions),
  home: Entrant,
  away: Entrant,
});

/** The ids of the rulesets. */
export const rulesets: readonly string[] = Object.freeze(RULESETS.map(({ id }) => id));

function requireRuleset(id: string | undefined): Ruleset {
  if (id !== undefined) requireOneOf('ruleset', id, rulesets);
  return rulesetOf(id);
}

/** A ruleset's ready-made team sheets. The `race` of each is its name as a preset. */
export function presets(ruleset?: string): TeamSheet[] {
  return structuredClone(Object.values(requireRuleset(ruleset).presets));
}

/** A new match, waiting for home to be ready. */
export function createMatch(setup: MatchSetup): Match {
  requireShape(Setup, setup, 'setup');
  const dice = new SeededDice(setup.seed);
  const ruleset = requireRuleset(setup.ruleset);
  const options = structuredClone(setup.options);
  if (options?.specialPlays?.customIds?.length)
    throw new EngineError('illegal-options', 'Only the service can look up `customIds`. Put the plays in `custom`.');
  const refusal = refuseOptions(ruleset, options);
  if (refusal) throw new EngineError('illegal-options', refusal.detail, refusal.rule);

  const [home, away] = [enter(ruleset, 'home', setup.home), enter(ruleset, 'away', setup.away)];
  const tape = new Tape(newState(creation({ ruleset, options, home, away })));
  return new RefereedMatch(tape.replay(), tape, dice);
}

/** A preset never changes, so it is checked once. */
const presetLineups = new WeakMap<TeamSheet, Lineup>();

function enter(ruleset: Ruleset, side: Side, { team, wizard = false }: SideSetup): Lineup {
  requireShape('preset' in team ? Preset : TeamSheet, team, `${side}.team`);
  const sheet = 'preset' in team ? Object.values(ruleset.presets).find(({ race }) => race === team.preset) : team;
  if (!sheet) {
    const detail = `${side}: There is no such preset. Choose from ${Object.keys(ruleset.presets).join(', ')}.`;
    throw new EngineError('illegal-team', detail, 'TEAM-2');
  }
  if (!('preset' in team) || wizard) return checked(ruleset, side, sheet, wizard);
  const lineup = presetLineups.get(sheet) ?? checked(ruleset, side, sheet, false);
  presetLineups.set(sheet, lineup);
  return lineup;
}

function checked(ruleset: Ruleset, side: Side, sheet: TeamSheet, wizard: boolean): Lineup {
  const problems = [...checkSheet(ruleset, sheet).problems, ...(wizard ? wizardProblems(ruleset, sheet) : [])];
  if (problems.length === 0) return lineupOf(ruleset, sheet, wizard);
  throw new EngineError(
    'illegal-team',
    `${side}: ${problems.map(({ detail }) => detail).join(' ')}`,
    problems[0]?.rule,
  );
}

/**
 * A match that goes on from a view, the service's or the engine's, with other dice and none of the secrets that the view
 * hides. The view must be at a `turn` decision: in the middle of an action the state does not hold all that has happened.
 */
export function matchFromView(view: Pick<View, 'state' | 'decision'>, setup: { readonly seed: Seed }): Match {
  if (view?.decision?.kind !== 'turn')
    throw new EngineError('malformed', 'A match can go on only from a view whose decision is of kind `turn`.');
  const dice = new SeededDice(setup?.seed);
  requireShape(State, view.state, 'state');
  const stepStart = structuredClone(view.state);
  const referee = new Referee(copyState(stepStart), requireRuleset(stepStart.ruleset));
  referee.start(() => {
    throw new EngineError('malformed', 'The state is not that of a `turn` decision. Pass the view as it was given.');
  });
  return new RefereedMatch(referee, new Tape(stepStart), dice);
}
