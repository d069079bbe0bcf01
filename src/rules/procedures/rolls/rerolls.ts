import { choose, DECLINE, refusal, useSkill } from '../../referee/ask.js';
import type { Game, Refusal, Rule } from '../../referee/game.js';
import { can, cancelledBy, type SkillWith, skillsWith } from '../../skills/skill-book.js';
import type { Action } from '../../state/actions.js';
import { fielded, isTurnOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import type { RerollSource } from '../../state/words.js';

export interface Rerollable {
  readonly player: Player;
  readonly for: string;
  /** Opponents whose skills may cancel his. */
  readonly against?: readonly Player[];
  /** The rule that keeps team re-rolls from this roll. */
  readonly noTeamReroll?: string;
}

interface Reroll {
  readonly source: RerollSource;
  readonly byDefault?: boolean;
  /** Returns whether the dice are rolled again. */
  take(): Rule<boolean> | true;
}

/** Every re-roll, of any roll, goes through here. Returns whether to roll again; the caller does so once (RR-1). */
export function* offerReroll(game: Game, roll: Rerollable, outcome: string): Rule<boolean> {
  const skills = skillRerolls(game, roll);
  const automatic = skills.find((skill) => !skill.rerolls.offeredAs);
  if (automatic) return yield* takeSkillReroll(game, roll.player, automatic);

  const rerolls = teamRerolls(game, roll);
  for (const skill of skills) {
    const source = skill.rerolls.offeredAs;
    const byDefault = skill.asked === 'used-by-default';
    if (source) rerolls.unshift({ source, byDefault, take: () => takeSkillReroll(game, roll.player, skill) });
  }
  if (rerolls.length === 0) return false;

  const usual = rerolls.find((reroll) => reroll.byDefault);
  const answer = yield* choose<Action>(game, {
    side: roll.player.side,
    kind: 'reroll',
    rule: 'RR-1',
    prompt: `${outcome} Roll again?`,
    about: roll.player.id,
    choices: [...rerolls.map(({ source }) => ({ type: 'reroll', source }) as const), DECLINE],
    default: usual ? { type: 'reroll', source: usual.source } : DECLINE,
    explain: (action) => (action.type === 'reroll' && action.source === 'team' ? whyNoTeamReroll(game, roll) : null),
  });
  const taken = rerolls.find(({ source }) => answer.type === 'reroll' && answer.source === source)?.take();
  return taken === true || (taken !== undefined && (yield* taken));
}

/** RR-7 */
export function skillRerolls(game: Game, roll: Rerollable): SkillWith<'rerolls'>[] {
  return skillsWith(game, roll.player, 'rerolls').filter((skill) => {
    const { rolls, oncePerTurn } = skill.rerolls;
    if (rolls !== 'any' && !rolls.includes(roll.for)) return false;
    if (oncePerTurn && roll.player.skillsUsed.includes(skill.id)) return false;
    return !cancelledBy(game, skill, roll.against ?? []);
  });
}

function* takeSkillReroll(game: Game, player: Player, skill: SkillWith<'rerolls'>): Rule<boolean> {
  useSkill(game, player, skill);
  return skill.rerolls.earn ? yield* skill.rerolls.earn(game, player) : true;
}

/** RR-2 to RR-5. A re-roll that a player lends is spent before the team's own. */
function teamRerolls(game: Game, roll: Rerollable): Reroll[] {
  if (teamRerollsBarred(game, roll)) return [];
  const { side } = roll.player;
  const stock = game.state[side].rerolls;
  const use = (rerolls: number): true => {
    game.emit({ type: 'team-reroll-used', side, rerolls });
    return true;
  };
  for (const holder of fielded(game.state, side)) {
    for (const { lendsReroll: lent } of skillsWith(game, holder, 'lendsReroll')) {
      if (!lent.available(game, holder)) continue;
      const take = (): true => {
        lent.spend(game, holder);
        return use(stock);
      };
      return [{ source: lent.offeredAs, take }];
    }
  }
  return stock > 0 ? [{ source: 'team', take: () => use(stock - 1) }] : [];
}

function teamRerollsBarred(game: Game, { player, noTeamReroll }: Rerollable): Refusal | null {
  if (!isTurnOf(game.state, player.side)) return refusal('RR-2', "A team re-roll serves only in the team's own turn.");
  if (game.state[player.side].rerollUsed) return refusal('RR-2', "This turn's one team re-roll is spent.");
  if (noTeamReroll) return refusal(noTeamReroll, 'No team re-roll may be used on this roll.');
  return can(game, player, 'barsTeamRerolls') ? refusal('RR-5', 'A Big Guy cannot use team re-rolls.') : null;
}

function whyNoTeamReroll(game: Game, roll: Rerollable): Refusal {
  const [lent] = teamRerolls(game, roll);
  if (lent) return refusal('RR-2', `The ${lent.source} re-roll is spent before the team's own.`);
  return teamRerollsBarred(game, roll) ?? refusal('RR-2', 'The team has no re-roll left.');
}
