import { useSkill } from '../referee/ask.js';
import type { Game } from '../referee/game.js';
import { isStanding } from '../state/board.js';
import type { Player } from '../state/state.js';
import { type Kit, sortByHook } from './kit.js';
import type { Hooks, Skill } from './skill.js';

interface Kits {
  readonly ids: readonly string[];
  readonly standing: Kit;
  readonly down: Kit;
}

const NO_SKILLS = sortByHook([]);
/** Users make up lists of skills too, so only so many are kept. */
const MAX_LISTS = 1000;

/** A ruleset's skills, by id and by hook. */
export class SkillBook {
  readonly all: readonly Skill[];
  readonly #byId: ReadonlyMap<string, Skill>;
  /** A player's list is replaced when it changes, and never edited. */
  readonly #byList = new WeakMap<readonly string[], Kits>();
  readonly #byIds = new Map<string, Kits>();
  /** The same player is asked about many times running. */
  #last: Kits = { ids: [], standing: NO_SKILLS, down: NO_SKILLS };

  /** A later skill replaces an earlier one with its id. */
  constructor(skills: readonly Skill[]) {
    this.#byId = new Map(skills.map((skill) => [skill.id, skill]));
    this.all = [...this.#byId.values()];
  }

  get(id: string): Skill | undefined {
    return this.#byId.get(id);
  }

  /** The named skills by hook, or only those that work while their holder is down (SKILL-5). */
  kit(ids: readonly string[], standing = true): Kit {
    if (ids.length === 0) return NO_SKILLS;
    if (ids !== this.#last.ids) this.#last = this.#byList.get(ids) ?? this.#sort(ids);
    return standing ? this.#last.standing : this.#last.down;
  }

  #sort(ids: readonly string[]): Kits {
    const key = ids.join();
    let kits = this.#byIds.get(key);
    if (!kits) {
      const skills = ids.flatMap((id) => this.get(id) ?? []);
      kits = { ids, standing: sortByHook(skills), down: sortByHook(skills.filter((skill) => skill.whileDown)) };
      if (this.#byIds.size >= MAX_LISTS) this.#byIds.clear();
      if (skills.length === ids.length) this.#byIds.set(key, kits);
    }
    const own = { ids, standing: kits.standing, down: kits.down };
    this.#byList.set(ids, own);
    return own;
  }
}

/** The skills that a player can use as he now stands or lies. */
export function skillsOf(game: Game, player: Player): Kit {
  return game.rules.skills.kit(player.skills, isStanding(player));
}

export function can(game: Game, player: Player, hook: keyof Hooks): boolean {
  return skillsOf(game, player)[hook].length > 0;
}

/** The opponent who keeps a skill from being used, and the skill that he does it with. */
export function cancelledBy(game: Game, { id }: Skill, opponents: readonly Player[]): [Player, Skill] | undefined {
  for (const opponent of opponents) {
    const counter = skillsOf(game, opponent).cancels.find((skill) => skill.cancels.includes(id));
    if (counter) return [opponent, counter];
  }
  return undefined;
}

/** As `cancelledBy`, at the moment when it matters: the log then shows why the skill did nothing. */
export function isCountered(game: Game, skill: Skill, opponents: readonly Player[]): boolean {
  const counter = cancelledBy(game, skill, opponents);
  if (counter) useSkill(game, ...counter);
  return counter !== undefined;
}
