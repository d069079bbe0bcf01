/** One action, rehearsed: what counts as its success, and when enough is known to tell. */

import { type BlockResult, blockIn, resultOfFace } from '../../rules/odds/block-results.js';
import { isLess, type Ratio, total } from '../../rules/odds/ratio.js';
import { type Branch, type Budget, type Rehearsal, rehearse, type Scene } from '../../rules/odds/rehearsal.js';
import { type Square, same } from '../../rules/pitch/square.js';
import type { DiceCall, Question } from '../../rules/referee/game.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import type { Action } from '../../rules/state/actions.js';
import { isStanding, playerAt, playerOf } from '../../rules/state/board.js';
import type { State } from '../../rules/state/state.js';
import type { RollAhead } from './shapes.js';

/** A moment at which a player is about to act. A rehearsal's events are those of the action alone. */
export interface Stage {
  readonly state: State;
  readonly rules: Ruleset;
  readonly player: string;
  readonly budget: Budget;
  scene(action: Action): Scene<unknown>;
}

export type Way = Branch<unknown>;

export interface Attempt {
  readonly ways: Way[];
  /** The ways in which it works, the luckiest first. */
  readonly worked: Way[];
  readonly chance: Ratio;
}

interface Aim {
  isKnown(game: Rehearsal, need: DiceCall | Question): boolean;
  isMet(game: Rehearsal): boolean;
}

export function attempt(stage: Stage, action: Action, aim: Aim, answer?: Scene<unknown>['answer']): Attempt {
  const scene = stage.scene(action);
  const ways = rehearse(
    {
      state: scene.state,
      rules: scene.rules,
      play: scene.play,
      stops: (game, need) => game.state.turnover || aim.isKnown(game, need) || scene.stops?.(game, need) === true,
      answer: (game, question) => answer?.(game, question) ?? scene.answer?.(game, question),
    },
    stage.budget,
  );
  const worked = ways.filter(({ game }) => aim.isMet(game));
  worked.sort((a, b) => setbacks(a) - setbacks(b));
  return { ways, worked, chance: total(worked) };
}

function setbacks({ game }: Way): number {
  return game.events.filter((it) => it.type === 'skill-used' || (it.type === 'rolled' && it.rerolled)).length;
}

/** Unless something `follows`, a ball that the step has knocked loose need not be chased until it rests. */
export function arriving({ player }: Stage, to: Square, follows: boolean): Aim {
  const isUp = ({ state }: Rehearsal): boolean => isStanding(playerOf(state, player)) && !state.turnover;
  const isMet = (game: Rehearsal): boolean => isUp(game) && same(playerOf(game.state, player).at, to);
  return { isMet, isKnown: (game, need) => !isUp(game) || (isBounce(need) && !(follows && isMet(game))) };
}

function isBounce(need: DiceCall | Question): boolean {
  return 'sides' in need && need.for === 'bounce';
}

/** A ball that misses and is caught all the same, after a scatter or a bounce, is not counted. */
export function delivering({ state, player }: Stage, to: Square): Aim {
  const receiver = receiverAt(state, player, to);
  return {
    isKnown: (game, need) => isBounce(need) || game.all('pass-thrown').some((it) => it.accuracy !== 'accurate'),
    isMet: (game) =>
      receiver ? game.state.ball.carrier === receiver : game.all('pass-thrown')[0]?.accuracy === 'accurate',
  };
}

export function receiverAt(state: State, thrower: string, to: Square): string | null {
  const there = playerAt(state, to);
  return there?.side === playerOf(state, thrower).side ? there.id : null;
}

/** How far a block is played: its first dice, any second block too, or on past the armour roll where it works. */
export type Depth = 'first' | 'both' | 'aftermath';

export function felling({ player }: Stage, depth: Depth): Aim {
  return {
    isKnown(game, need) {
      const result = blockResult(game, player);
      if (result === 'defender-down') return depth !== 'aftermath' && 'sides' in need;
      if (result !== 'pushed') return game.all('block-die-chosen').length > 0;
      const block = blockIn(game);
      if (depth === 'first' || !block?.defenders.every(({ at }) => at)) return true;
      const [compared, chosen] = [game.all('strengths-compared').length, game.all('block-die-chosen').length];
      return compared === chosen && !block.pressesOn;
    },
    isMet: (game) => blockResult(game, player) === 'defender-down' && !game.state.turnover,
  };
}

export function blockResult(game: Rehearsal, player: string): BlockResult {
  const fallen = game.all('knocked-down');
  if (fallen.some((it) => it.player === player && it.cause === 'rush')) return 'attacker-down';
  const [block, chosen] = [blockIn(game), game.all('block-die-chosen').at(-1)];
  if (!block || !chosen) return fallen.length > 0 ? 'defender-down' : 'nothing';
  return resultOfFace(game, block, chosen.face);
}

export interface Interception {
  readonly player: string;
  readonly needed: number;
  readonly chance: Ratio;
  /** The pass, if he is the one who tries. */
  readonly pass: Attempt;
}

/** A pass against each who could intercept it, the likeliest first, and the pass as it goes against that one. */
export function attemptPass(stage: Stage, to: Square): { pass: Attempt; interceptions: Interception[] } {
  const aim = delivering(stage, to);
  let eligible: string[] = [];
  const unopposed = attempt(stage, { type: 'pass', to }, aim, (_, { kind, offers }) => {
    if (kind === 'intercept')
      eligible = offers.flatMap(({ action }) => (action.type === 'intercept' ? action.player : []));
    return undefined;
  });
  const interceptions = eligible.map((player): Interception => {
    const pass = attempt(stage, { type: 'pass', to }, aim, (_, { kind }) =>
      kind === 'intercept' ? { type: 'intercept', player } : undefined,
    );
    const needed = pass.ways[0]?.game.all('rolled').find((roll) => roll.for === 'intercept')?.needed ?? 6;
    return { player, needed, pass, chance: total(pass.ways.filter(({ game }) => game.all('intercepted').length > 0)) };
  });
  interceptions.sort((a, b) => Number(isLess(a.chance, b.chance)) - Number(isLess(b.chance, a.chance)));
  return { pass: interceptions[0]?.pass ?? unopposed, interceptions };
}

/** The rolls that a side makes on the luckiest way, up to any block dice. */
export function rollsOf({ state, player }: Stage, { worked, ways }: Attempt, at?: Square): RollAhead[] {
  const { side } = playerOf(state, player);
  const rolls = (worked[0] ?? ways[0])?.game.all('rolled') ?? [];
  const end = rolls.findIndex((roll) => roll.for === 'block' || roll.for === 'armour');
  return rolls
    .slice(0, end < 0 ? undefined : end)
    .filter((roll) => roll.side === side && !roll.rerolled)
    .map(({ for: purpose, needed, player, modifiers }) => ({ for: purpose, needed, at, player, modifiers }));
}
