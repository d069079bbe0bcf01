/** Where one action is worked through: on a copy of the season, with nothing from outside but dice, ids and the time. */
import { Problem } from '../../requests/problem.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import type { Solver } from '../pairing/matching.js';
import type { Actor } from '../shapes/actions.js';
import type { CampaignEvent, EventOf } from '../shapes/events.js';
import { evolve } from './evolve.js';
import { copySeason, type Season, type Team, teamOf } from './season.js';

/** They keep a large Swiss draw from stalling live matches. The draw is the same without them. */
export interface Helpers {
  readonly solve?: Solver;
  /** For slow work that emits nothing, rolls nothing and uses no helper. */
  once?<Part>(make: () => Part): Part;
}

export interface Occasion extends Helpers {
  readonly seq: number;
  readonly at: string;
  readonly by: Actor;
  die(sides: number): number;
  newId(): string;
}

export class Office {
  readonly season: Season;
  readonly occasion: Occasion;
  readonly events: CampaignEvent[] = [];

  constructor(season: Season, occasion: Occasion) {
    this.season = copySeason(season);
    this.occasion = occasion;
  }

  get ruleset(): Ruleset {
    return rulesetOf(this.season.settings.ruleset);
  }

  /** The team as it is now. One that was fetched before an event is out of date after it. */
  team(id: string): Team {
    return teamOf(this.season, id);
  }

  emit(event: CampaignEvent): void {
    this.events.push(event);
    evolve(this.season, event, this.occasion.seq);
  }

  roll(about: Omit<EventOf<'rolled'>, 'type' | 'values' | 'sides'>, count = 1, sides = 6): number[] {
    const values = Array.from({ length: count }, () => this.occasion.die(sides));
    this.emit({ type: 'rolled', ...about, values, sides });
    return values;
  }
}

/** The campaign is in no state for what was asked. */
export function unfit(detail: string, rule?: string): Problem {
  return new Problem('illegal-campaign', detail, rule ? { rule } : {});
}

/** A coach may not do that to a team. */
export function forbidden(rule: string, detail: string): Problem {
  return new Problem('illegal-action', detail, { rule });
}
