import { net, record, sum, throwDice } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import type { SkillWith } from '../../skills/kit.js';
import { skillsOf } from '../../skills/skill-book.js';
import type { Modifier } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import { other } from '../../state/words.js';

/** What hurts a player. */
export interface Blow {
  readonly cause: string;
  /** Who did it. His skills count if they work on this cause. */
  readonly by?: Player;
  /** Skills that count whatever the cause, as when a spell hits like a Mighty Blow. */
  readonly asIf?: readonly string[];
  /** Added to the armour roll on top of any skill. */
  readonly modifiers?: readonly Modifier[];
  /** Whether the victim was the target of a block. */
  readonly blocked?: boolean;
  /** Whether his blocker is next to him, having followed up if he was pushed. */
  readonly stoodOver?: boolean;
  /** The rolls that are left out: with no armour roll, he goes straight to the injury roll. */
  readonly skips?: 'armour' | 'all-rolls';
  /** Left out: any fall in his own turn is a turnover. A rule: only if he held the ball. Null: never. */
  readonly turnoverRule?: string | null;
}

type HittingSkill = SkillWith<'hits'>;

export interface ArmourRoll {
  readonly dice: number[];
  readonly broken: boolean;
  /** The skill that could serve either roll, if it went on this one. */
  readonly spent?: HittingSkill;
}

/** INJ-2 */
export function* rollArmour(game: Game, victim: Player, blow: Blow): Rule<ArmourRoll> {
  const first = yield* rollOnce(game, victim, blow, false);
  if (!blow.by || !blow.stoodOver) return first;
  for (const skill of skillsOf(game, blow.by).repeatsArmourRoll) {
    if (yield* skill.repeatsArmourRoll(game, blow.by, first.broken)) return yield* rollOnce(game, victim, blow, true);
  }
  return first;
}

function* rollOnce(game: Game, victim: Player, blow: Blow, rerolled: boolean): Rule<ArmourRoll> {
  const roll = { for: 'armour', rule: 'INJ-2', count: 2, side: other(victim.side), player: victim.id, rerolled };
  const dice = yield* throwDice(game, roll);
  const skills = hittingSkills(game, blow);
  const always = [...(blow.modifiers ?? []), ...frailties(game, victim, 'armour', blow)];
  const breaks = (modifiers: Modifier[]): boolean => sum(dice) + net(modifiers) > victim.av;

  // INJ-5: one skill only, and one that could serve the injury roll is kept back unless it is needed here.
  const plain = [...always, ...bestOf(skills, ({ armour }) => armour)];
  const boosted = [...always, ...bestOf(skills, ({ either }) => either)];
  const boost = !breaks(plain) && net(boosted) > net(plain);
  const modifiers = boost ? boosted : plain;

  const needed = victim.av + 1 - net(modifiers);
  record(
    game,
    { for: roll.for, rule: roll.rule, side: roll.side, player: victim.id, modifiers, rerolled, needed },
    dice,
  );
  const spent = boost ? skills.find((skill) => skill.rule === boosted.at(-1)?.rule) : undefined;
  return { dice, broken: breaks(modifiers), spent };
}

/** INJ-5 */
export function injuryModifiers(game: Game, victim: Player, blow: Blow, spent?: HittingSkill): Modifier[] {
  const skills = hittingSkills(game, blow).filter((skill) => skill !== spent);
  return [...frailties(game, victim, 'injury', blow), ...bestOf(skills, ({ injury, either }) => injury ?? either)];
}

// The blow was struck while he stood, so it does not matter that he may be down himself by now.
function hittingSkills(game: Game, { by, asIf, cause }: Blow): readonly HittingSkill[] {
  if (asIf) return game.rules.skills.kit(asIf).hits;
  return game.rules.skills.kit(by?.skills ?? []).hits.filter((skill) => skill.hits.causes.includes(cause));
}

function bestOf(
  skills: readonly HittingSkill[],
  bonus: (hits: HittingSkill['hits']) => number | undefined,
): Modifier[] {
  if (skills.length === 0) return [];
  const modifiers = skills.map((skill) => ({ rule: skill.rule, value: bonus(skill.hits) ?? 0, because: skill.name }));
  return modifiers
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, 1);
}

function frailties(game: Game, victim: Player, roll: 'armour' | 'injury', blow: Blow): Modifier[] {
  return skillsOf(game, victim)
    .suffers.map((skill) => ({ rule: skill.rule, value: skill.suffers(roll, blow), because: skill.name }))
    .filter(({ value }) => value !== 0);
}
