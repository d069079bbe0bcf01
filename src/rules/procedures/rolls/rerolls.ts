import type { Moment } from '../../plays/card.js';
import { isDeclaration } from '../../plays/declarations.js';
import { askInWindow, windowOpens } from '../../plays/window.js';
import { choose, refusal, replyTo, standingAnswer, useSkill } from '../../referee/ask.js';
import type { Game, Refusal, Rule } from '../../referee/game.js';
import type { SkillWith } from '../../skills/kit.js';
import type { Skill } from '../../skills/skill.js';
import { can, isCountered, skillsOf } from '../../skills/skill-book.js';
import type { Action } from '../../state/actions.js';
import { DECLINE } from '../../state/actions.js';
import { hasBall, isTurnOf, teamOf } from '../../state/board.js';
import type { Effect } from '../../state/effect.js';
import type { Player } from '../../state/state.js';
import type { RerollSource, Side } from '../../state/words.js';

export interface Rerollable {
  readonly player: Player;
  readonly for: string;
  /** Opponents whose skills may cancel his. */
  readonly against?: readonly Player[];
  /** The rule that keeps team re-rolls from this roll. */
  readonly noTeamReroll?: string;
  /** Whether it could cause a turnover, where its purpose does not tell. */
  readonly risky?: boolean;
}

const RISKY_ROLLS = ['dodge', 'rush', 'leap', 'pick-up', 'pass', 'blood-lust', 'always-hungry'];

interface Reroll {
  readonly source: RerollSource;
  /** The skill that gives it, unless it is the team's own. */
  readonly skill?: Skill;
  /** Returns whether the dice are rolled again. */
  take(): Rule<boolean> | true;
}

/**
 * Every re-roll, of any roll, goes through here. Returns whether to roll again; the caller does so once (RR-1).
 * Block dice come with a moment of their own. They have not failed, so a standing answer spends no re-roll on them.
 */
export function* offerReroll(game: Game, roll: Rerollable, outcome: () => string, blockDice?: Moment): Rule<boolean> {
  const { side } = roll.player;
  const skills = skillRerolls(game, roll).filter((skill) => !isCountered(game, skill, roll.against ?? []));
  const automatic = skills.find((skill) => !skill.rerolls.offeredAs);
  if (automatic) return yield* takeSkillReroll(game, roll, automatic);

  const failure: Moment = { when: 'failed-roll', player: roll.player };
  // Each pass of the loop follows a card that left the dice as they were.
  while (blockDice?.outcome !== 'worked') {
    const rerolls: Reroll[] = [];
    for (const reroll of ownRerolls(game, roll, skills).concat(teamRerolls(game, roll))) {
      const standing = reroll.skill && replyTo(game, side, reroll.skill.id);
      const settles = standing === 'never' || (standing === 'always' && !blockDice && !rerolls.some(isUsual));
      if (!settles) rerolls.push(reroll);
      else if (reroll.skill && standingAnswer(game, side, reroll.skill.id)) return yield* take(reroll);
    }

    const moments = risksTurnover(game, roll) ? [failure] : [];
    if (blockDice) moments.push(blockDice);
    if (rerolls.length === 0 && !windowOpens(game, side, moments)) return false;
    const answer = yield* rerolls.length > 0
      ? askWhich(game, roll, outcome(), rerolls, moments)
      : askInWindow(game, { side, rule: 'DM-13', prompt: `${outcome()} Declare anything?`, moments });
    if (failure.outcome === 'worked') return true;
    if (!isDeclaration(answer))
      return yield* take(rerolls.find(({ source }) => answer.type === 'reroll' && answer.source === source));
  }
  return false;
}

/** A re-roll that is certain comes before one that must be earned. */
function ownRerolls(game: Game, roll: Rerollable, skills: readonly SkillWith<'rerolls'>[]): Reroll[] {
  const own: Reroll[] = [];
  for (const skill of skills) {
    const source = skill.rerolls.offeredAs;
    if (source) own.push({ source, skill, take: () => takeSkillReroll(game, roll, skill) });
  }
  return own.length > 1 ? own.sort((a, b) => Number(isUsual(b)) - Number(isUsual(a))) : own;
}

/** DM-4: whether a team re-roll, if there were one, could save this roll from ending the turn. */
function risksTurnover(game: Game, roll: Rerollable): boolean {
  if (game.state.turnover || refuseTeamReroll(game, roll) || can(game, roll.player, 'barsTeamRerolls')) return false;
  return isRisky(game, roll);
}

export function isRisky({ state }: Game, roll: Rerollable): boolean {
  if (roll.risky !== undefined) return roll.risky;
  if (roll.for === 'catch') return state.activation?.as === 'pass' || state.activation?.as === 'hand-off';
  return roll.for === 'landing' ? hasBall(state, roll.player) : RISKY_ROLLS.includes(roll.for);
}

function isUsual({ skill }: Reroll): boolean {
  return skill?.asked === 'used-by-default';
}

function* take(reroll: Reroll | undefined): Rule<boolean> {
  const taken = reroll?.take();
  return taken === true || (taken !== undefined && (yield* taken));
}

function askWhich(game: Game, roll: Rerollable, outcome: string, rerolls: Reroll[], moments: Moment[]): Rule<Action> {
  const usual = rerolls.find(isUsual);
  return choose<Action>(game, {
    side: roll.player.side,
    kind: 'reroll',
    rule: 'RR-1',
    prompt: `${outcome} Roll again?`,
    about: roll.player.id,
    moments,
    topics: rerolls.flatMap(({ skill }) => (skill ? [skill.id] : [])),
    choices: [...rerolls.map(({ source }) => ({ type: 'reroll', source }) as const), DECLINE],
    default: usual ? { type: 'reroll', source: usual.source } : DECLINE,
    explain: (action) =>
      action.type === 'reroll' && action.source === 'team' ? whyNoTeamReroll(game, roll, rerolls) : null,
  });
}

/** RR-7: the skills that could re-roll it, if no opponent cancels them. */
export function skillRerolls(game: Game, { player, for: purpose }: Rerollable): SkillWith<'rerolls'>[] {
  return skillsOf(game, player).rerolls.filter(({ id, rerolls: { rolls, oncePerTurn } }) => {
    return (rolls === 'any' || rolls.includes(purpose)) && !(oncePerTurn && player.skillsUsed.includes(id));
  });
}

function* takeSkillReroll(game: Game, roll: Rerollable, skill: SkillWith<'rerolls'>): Rule<boolean> {
  useSkill(game, roll.player, skill, skill.rerolls.oncePerTurn);
  return skill.rerolls.earn ? yield* skill.rerolls.earn(game, roll) : true;
}

/** RR-2 to RR-5 */
function teamRerolls(game: Game, roll: Rerollable): Reroll[] {
  const next = refuseTeamReroll(game, roll) ? undefined : nextTeamReroll(game, roll.player.side);
  if (!next) return [];
  const [bar] = skillsOf(game, roll.player).barsTeamRerolls;
  if (bar) useSkill(game, roll.player, bar);
  return bar ? [] : [next];
}

/** A re-roll that a player lends is spent before the team's own, unless the coach never uses it. */
export function nextTeamReroll(game: Game, side: Side, heedsStandingAnswer = true): Reroll | undefined {
  const { rerolls: stock } = teamOf(game.state, side);
  const use = (rerolls: number): true => {
    game.emit({ type: 'team-reroll-used', side, rerolls });
    return true;
  };
  const lender = lenderOf(game, side, heedsStandingAnswer);
  if (!lender) return stock > 0 ? { source: 'team', take: () => use(stock - 1) } : undefined;
  const [holder, skill] = lender;
  const spend = (): true => {
    skill.lendsReroll.spend(game, holder);
    return use(stock);
  };
  return { source: skill.lendsReroll.offeredAs, skill, take: spend };
}

/** Squads in which nobody has a skill that lends one, and under which effects. Skills change only with the effects. */
const withoutLender = new WeakMap<readonly Player[], readonly Effect[]>();

export function lenderOf(
  game: Game,
  side: Side,
  heedsStandingAnswer: boolean,
): [Player, SkillWith<'lendsReroll'>] | undefined {
  const { players } = teamOf(game.state, side);
  if (withoutLender.get(players) === game.state.effects) return undefined;
  if (players.every(({ skills }) => game.rules.skills.kit(skills).lendsReroll.length === 0))
    withoutLender.set(players, game.state.effects);
  for (const holder of players) {
    if (!holder.at) continue;
    for (const skill of skillsOf(game, holder).lendsReroll) {
      if (heedsStandingAnswer && replyTo(game, side, skill.id) === 'never') continue;
      if (skill.lendsReroll.available(game, holder)) return [holder, skill];
    }
  }
  return undefined;
}

export function refuseTeamReroll(game: Game, { player, noTeamReroll }: Rerollable): Refusal | null {
  if (!isTurnOf(game.state, player.side)) return refusal('RR-2', "A team re-roll serves only in the team's own turn.");
  if (teamOf(game.state, player.side).rerollUsed) return refusal('RR-2', "This turn's one team re-roll is spent.");
  return noTeamReroll ? refusal(noTeamReroll, 'No team re-roll may be used on this roll.') : null;
}

function whyNoTeamReroll(game: Game, roll: Rerollable, offered: readonly Reroll[]): Refusal {
  const barred = refuseTeamReroll(game, roll);
  if (barred) return barred;
  if (can(game, roll.player, 'barsTeamRerolls')) return refusal('RR-5', 'A Big Guy cannot use team re-rolls.');
  const lent = offered.find(({ skill }) => skill?.lendsReroll)?.skill;
  return lent
    ? refusal(lent.rule, `The ${lent.name} re-roll is spent before the team's own.`)
    : refusal('RR-2', 'The team has no re-roll left.');
}
