import type { Square } from '../pitch/square.js';
import type { Pass } from '../procedures/ball/pass.js';
import type { Block } from '../procedures/blocking/block.js';
import type { Blow } from '../procedures/harm/armour.js';
import type { Dodge } from '../procedures/movement/dodge.js';
import type { AgilityRoll } from '../procedures/rolls/agility.js';
import type { Rerollable } from '../procedures/rolls/rerolls.js';
import type { Activation, Manoeuvre, Run } from '../procedures/turn/manoeuvre.js';
import type { Game, Rule } from '../referee/game.js';
import { titleCase } from '../referee/options.js';
import type { RollSource } from '../state/events.js';
import type { Player } from '../state/state.js';
import type { Injury, RerollSource } from '../state/words.js';

export const CATEGORIES = ['general', 'agility', 'strength', 'passing', 'physical', 'racial'] as const;
export const SKILL_KINDS = ['skill', 'trait', 'racial-characteristic'] as const;

/** What procedures ask of skills. `holder` is the player who has the skill. */
export interface Hooks {
  /** What it adds to his profile. A roster's figures count it already. */
  raises: Partial<Record<'ma' | 'av', number>>;
  /** Skills that an opponent cannot use against the holder. */
  cancels: readonly string[];

  /** What it adds to the holder's own agility roll. */
  modifies(roll: AgilityRoll): number;
  /** What it adds to an opponent's agility roll. */
  hinders(roll: AgilityRoll, holder: Player): number;
  ignoresTackleZones: readonly AgilityRoll['for'][];
  /** A number that replaces agility and every modifier. */
  fixes: { readonly roll: AgilityRoll['for']; readonly needed: number };
  rerolls: {
    readonly rolls: readonly string[] | 'any';
    readonly oncePerTurn?: boolean;
    /** Set where the coach is asked. Without it the re-roll is simply taken. */
    readonly offeredAs?: RerollSource;
    /** A roll that must be passed to get the re-roll. */
    earn?(game: Game, failed: Rerollable): Rule<boolean>;
  };
  /** A team re-roll that is there while the holder is on the pitch. */
  lendsReroll: {
    readonly offeredAs: RerollSource;
    available(game: Game, holder: Player): boolean;
    spend(game: Game, holder: Player): void;
  };
  barsTeamRerolls: true;

  /** After his action is declared, and before he stands up. */
  beforeAction(game: Game, activation: Activation): Rule;
  afterAction(game: Game, activation: Activation): Rule;
  /** Something more that he may do in an action. It takes the place of a common manoeuvre of its type. */
  manoeuvre: Manoeuvre;
  standsUpFree: true;
  extraRushes: number;

  /** An opponent is about to leave his tackle zone. Returns whether that one is held, or null if he did not try. */
  holdsLeaver(game: Game, holder: Player, leaver: Run): Rule<boolean | null>;
  /** An opponent has left his tackle zone from `vacated`. Returns whether he tried to follow. */
  chasesLeaver(game: Game, holder: Player, leaver: Run, vacated: Square): Rule<boolean>;
  /** His dodge roll is failing. */
  savesDodge(game: Game, dodge: Dodge): Rule;
  /** An opponent's dodge out of his tackle zone is succeeding. */
  spoilsDodge(game: Game, holder: Player, dodge: Dodge): Rule;
  /** His dodge has failed for good. Returns whether he stays on his feet where he was. */
  survivesDodge(game: Game, holder: Player): Rule<boolean>;

  assistsWhenMarked: true;
  /** A block has been declared on him. */
  whenTargeted(game: Game, holder: Player, block: Block): Rule;
  /** Returns whether the block on him is lost. */
  repelsBlock(game: Game, holder: Player, block: Block): Rule<boolean>;
  /** The ST that he blocks with, before anything is added. */
  blocksWith(game: Game, block: Block, own: number, opposing: number): Rule<number>;
  addsStrength(game: Game, block: Block): number;
  survivesBothDown: true;
  /** Returns whether Defender Stumbles only pushes him. */
  survivesStumble(game: Game, holder: Player): Rule<boolean>;
  /** Returns whether he stays where he is. */
  resistsPush(game: Game, holder: Player): Rule<boolean>;
  /** The squares that his own coach picks from, or null for an ordinary push. */
  steersPush(game: Game, holder: Player): Rule<Square[] | null>;
  /** His block has come up as a push of any kind. */
  afterPush(game: Game, holder: Player, defender: Player): void;
  /** He must follow up, and block once more if the first was only a push. */
  pressesOn: true;

  /** What it adds when he hurts an opponent. `either` serves the armour roll or the injury roll, not both. */
  hits: {
    readonly causes: readonly string[];
    readonly armour?: number;
    readonly injury?: number;
    readonly either?: number;
  };
  /** What it adds to rolls against the holder. */
  suffers(roll: 'armour' | 'injury', blow: Blow): number;
  /** His block has felled a player whom he stands over. Returns whether the armour roll is made again. */
  repeatsArmourRoll(game: Game, holder: Player, broken: boolean): Rule<boolean>;
  softensInjury(game: Game, holder: Player, injury: Injury): Rule<Injury>;
  /** He is a casualty as a drive ends. He gets this one chance. */
  mendsCasualty(game: Game, holder: Player): Rule;
  /** He has killed an opponent, who may yet be saved. */
  afterKill(game: Game, holder: Player, victim: Player): void;

  /** Bands added to the length of his passes. */
  lengthensPasses: number;
  /** An opponent's pass has been aimed. */
  whenOpponentPasses(game: Game, holder: Player, pass: Pass): Rule;
  /** His pass has been intercepted. Returns whether it goes on all the same. */
  foilsInterception(game: Game, holder: Player): Rule<boolean>;
  /** A pass aimed at him has scattered to `landing`. */
  whenPassScatters(game: Game, holder: Player, landing: Square): Rule;
  canBeThrown: true;
  /** He has picked up a team-mate. Returns whether the throw goes ahead. */
  beforeThrowing(game: Game, holder: Player, mate: Player): Rule<boolean>;
  /** His side's kick is about to scatter. Returns the distance, or null if he has no say. */
  steersKick(game: Game, holder: Player, distance: number): Rule<number | null>;
}

interface Facts {
  readonly id: string;
  readonly category: (typeof CATEGORIES)[number];
  readonly summary: string;
  readonly name: string;
  readonly kind: (typeof SKILL_KINDS)[number];
  readonly rule: string;
  /** Whether the sources leave part of it in doubt. */
  readonly uncertain?: boolean;
  /** SKILL-5: it works while he is prone or stunned. */
  readonly whileDown?: boolean;
  /** Whether any use spends it for the turn. A re-roll says so for itself. */
  readonly oncePerTurn?: boolean;
  /** Where its use is a choice: whether an absent coach uses it. */
  readonly asked?: 'used-by-default' | 'declined-by-default';
}

export type Skill = Facts & Readonly<Partial<Hooks>>;

type Definition = Omit<Skill, 'name' | 'kind' | 'rule'> & Partial<Facts>;

export function skill(definition: Definition): Skill {
  const { id, category } = definition;
  const kind = category === 'racial' ? 'racial-characteristic' : category === 'physical' ? 'trait' : 'skill';
  return { name: titleCase(id), kind, rule: `SK-${id.toUpperCase()}`, ...definition };
}

/** The fields that mark a roll as made for a skill, and by default name it after the skill. */
export function rollFor({ id, rule }: Skill): { for: string; rule: string; source: RollSource } {
  return { for: id, rule, source: { kind: 'skill', id } };
}
