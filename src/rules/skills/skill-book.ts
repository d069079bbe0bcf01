import { useSkill } from '../referee/ask.js';
import type { Game } from '../referee/game.js';
import { isStanding } from '../state/board.js';
import type { Player } from '../state/state.js';
import type { Hooks, Skill } from './skill.js';

export type SkillWith<H extends keyof Hooks> = Skill & Pick<Hooks, H>;

const NONE: readonly never[] = [];

/** A ruleset's skills, by id and by hook. */
export class SkillBook {
  readonly all: readonly Skill[];
  readonly #byId: ReadonlyMap<string, Skill>;
  readonly #byHook = new Map<string, Map<string, Skill>>();

  /** A later skill replaces an earlier one with its id. */
  constructor(skills: readonly Skill[]) {
    this.#byId = new Map(skills.map((skill) => [skill.id, skill]));
    this.all = [...this.#byId.values()];
    for (const skill of this.all) {
      for (const hook of Object.keys(skill)) {
        this.#byHook.set(hook, (this.#byHook.get(hook) ?? new Map<string, Skill>()).set(skill.id, skill));
      }
    }
  }

  get(id: string): Skill | undefined {
    return this.#byId.get(id);
  }

  /** Those of the named skills that have a hook. */
  having<H extends keyof Hooks>(ids: readonly string[], hook: H): readonly SkillWith<H>[] {
    const table = ids.length > 0 && this.#byHook.get(hook);
    if (!table) return NONE;
    let found: readonly SkillWith<H>[] = NONE;
    for (const id of ids) {
      const skill = table.get(id);
      if (skill) found = [...found, skill as SkillWith<H>];
    }
    return found;
  }
}

/** The skills with a hook that a player can use as he now stands or lies (SKILL-5). */
export function skillsWith<H extends keyof Hooks>(game: Game, player: Player, hook: H): readonly SkillWith<H>[] {
  const skills = game.rules.skills.having(player.skills, hook);
  return skills.length === 0 || isStanding(player) ? skills : skills.filter((skill) => skill.whileDown);
}

export function can(game: Game, player: Player, hook: keyof Hooks): boolean {
  return skillsWith(game, player, hook).length > 0;
}

/** The opponent who keeps a skill from being used, and the skill that he does it with. */
export function cancelledBy(game: Game, { id }: Skill, opponents: readonly Player[]): [Player, Skill] | undefined {
  for (const opponent of opponents) {
    const counter = skillsWith(game, opponent, 'cancels').find((skill) => skill.cancels.includes(id));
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
