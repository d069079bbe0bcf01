import { DIRECTIONS, type Square } from '../pitch/square.js';
import type { EventOf, Modifier, RollSource } from '../state/events.js';
import type { Side } from '../state/words.js';
import type { DiceCall, Game, Rule } from './game.js';
import { settled } from './settled.js';

export interface Roll {
  readonly for: string;
  readonly rule: string;
  /** One six-sided die, unless these say otherwise. */
  readonly count?: number;
  readonly sides?: number;
  readonly side?: Side;
  readonly player?: string;
  readonly modifiers?: Modifier[];
  readonly needed?: number;
  readonly source?: RollSource;
  readonly rerolled?: boolean;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function net(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { value }) => total + value, 0);
}

/** The entry of a table that a die's face picks. */
export function byFace<T>(table: readonly T[], face: number): T {
  const entry = table[face - 1];
  if (entry === undefined) throw new Error(`a table of ${table.length} has no entry ${face}`);
  return entry;
}

/** Dice alone. Follow it with `record` before anything else is asked: a match is resumed from its recorded dice. */
export function throwDice(game: Game, roll: Roll): Rule<number[]> {
  const call = callFor(roll);
  const values = game.diceAtHand?.(call);
  return values ? settled(values) : waitFor(call);
}

function* waitFor(call: DiceCall): Rule<number[]> {
  return (yield call) as number[];
}

function callFor(roll: Roll): DiceCall {
  const { for: purpose, count = 1, sides = 6, source } = roll;
  return { for: purpose, count, sides, source: source?.id, roll };
}

export function* throwSecretDie(purpose: string, sides: number): Rule<number> {
  return sum((yield { for: purpose, count: 1, sides, secret: true }) as number[]);
}

export function record(game: Game, roll: Roll, values: number[]): void {
  const { rule, sides = 6, modifiers = [], side, player, needed, source, rerolled } = roll;
  const event: EventOf<'rolled'> = { type: 'rolled', for: roll.for, values, sides, rule, modifiers };
  if (side) event.side = side;
  if (player) event.player = player;
  if (needed !== undefined) {
    event.needed = needed;
    event.success = sum(values) >= needed;
  }
  if (source) event.source = source;
  if (rerolled) event.rerolled = true;
  game.emit(event);
}

export function rollDice(game: Game, roll: Roll): Rule<number[]> {
  const call = callFor(roll);
  const values = game.diceAtHand?.(call);
  if (!values) return rollLater(game, roll, call);
  record(game, roll, values);
  return settled(values);
}

function* rollLater(game: Game, roll: Roll, call: DiceCall): Rule<number[]> {
  const values = (yield call) as number[];
  record(game, roll, values);
  return values;
}

/** The dice and their modifiers, added up. */
export function* rollTotal(game: Game, roll: Roll): Rule<number> {
  return sum(yield* rollDice(game, roll)) + net(roll.modifiers ?? []);
}

/** A roll that nothing can re-roll (RR-4). Returns whether it reached the number needed. */
export function* rollAtLeast(game: Game, roll: Roll & { needed: number }): Rule<boolean> {
  return sum(yield* rollDice(game, roll)) >= roll.needed;
}

/** GEN-5 */
export function* rollDirection(game: Game, purpose: string, rule: string, source?: RollSource): Rule<Square> {
  return byFace(DIRECTIONS, yield* rollTotal(game, { for: purpose, rule, sides: 8, source }));
}

/** GEN-6: a die with one face for each candidate. */
export function* pickAtRandom<T>(game: Game, roll: Omit<Roll, 'sides'>, candidates: readonly T[]): Rule<T> {
  const sides = candidates.length;
  return byFace(candidates, sides === 1 ? 1 : yield* rollTotal(game, { sides, ...roll }));
}
