import type { Pitch } from '../pitch/pitch.js';
import type { Card } from '../plays/card.js';
import type { Game, Rule } from '../referee/game.js';
import type { Chapter } from '../rulebook/rulebook.js';
import type { SkillBook } from '../skills/skill-book.js';
import type { Modifier } from '../state/events.js';
import type { MatchOptions } from '../state/options.js';
import type { Player } from '../state/state.js';
import type { Injury } from '../state/words.js';
import type { TeamRules } from '../teams/team-rules.js';
import type { TeamSheet } from '../teams/team-sheet.js';

/** Everything in which one way of playing differs from another. No procedure asks which ruleset it is in. */
export interface Ruleset {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly pitch: Pitch;
  readonly playersFielded: number;
  readonly defaults: MatchOptions;
  readonly teams: TeamRules;
  /** Ready-made teams, by race. */
  readonly presets: Readonly<Record<string, TeamSheet>>;
  readonly skills: SkillBook;
  readonly plays: readonly Card[];
  readonly measures: readonly Card[];
  readonly chapters: readonly Chapter[];
  /** The base rules that it amends, and the rule that is cited in place of each. */
  readonly amends: Readonly<Record<string, string>>;

  /** CAM-2: the fans for each pip on the gate dice. */
  readonly fansPerPip: number;
  /** The die for the turns of a riot and the victims of a pitch invasion. */
  readonly crowdDie: 3 | 6;
  /** The bands that every pass counts longer than it measures. */
  readonly passShift: number;
  readonly foulBonus: number;
  readonly apothecaryNeeds: number;
  rollInjury(game: Game, victim: Player, modifiers: Modifier[]): Rule<Injury>;
  /** `armourDice` is empty where the foul had no armour roll. */
  refereeSpots(game: Game, fouler: Player, armourDice: readonly number[], modifiers: Modifier[]): Rule<boolean>;
}

/** The id under which a base rule is in force. */
export function cite({ rules }: Game, baseRule: string): string {
  return rules.amends[baseRule] ?? baseRule;
}
