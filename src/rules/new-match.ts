import type { Dice } from './referee/referee.js';
import { Referee } from './referee/referee.js';
import type { Ruleset } from './rulesets/ruleset.js';
import type { Event, EventOf } from './state/events.js';
import type { Lineup } from './state/lineup.js';
import { newState } from './state/new-state.js';
import type { ChosenOptions } from './state/options.js';
import { withDefaults } from './state/options.js';

export interface Fixture {
  readonly ruleset: Ruleset;
  readonly options?: ChosenOptions;
  readonly home: Lineup;
  readonly away: Lineup;
}

const NO_DICE: Dice = () => {
  throw new Error('no die is rolled before both coaches are ready');
};

/** A match's first event holds every option's value and every profile, so no later change of defaults touches it. */
export function creation({ ruleset, options, home, away }: Fixture): EventOf<'match-created'> {
  return { type: 'match-created', ruleset: ruleset.id, options: withDefaults(ruleset.defaults, options), home, away };
}

/** A new match, waiting for home to be ready, and the events of its first entry. */
export function newMatch(fixture: Fixture): { referee: Referee; events: [EventOf<'match-created'>, ...Event[]] } {
  const created = creation(fixture);
  const referee = new Referee(newState(created), fixture.ruleset);
  return { referee, events: [created, ...referee.start(NO_DICE)] };
}
