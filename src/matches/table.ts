/** A match with the rules running on it. */

import { Problem } from '../requests/problem.js';
import { refusal } from '../rules/referee/ask.js';
import { RulesDiffer, resume, stateOf } from '../rules/referee/checkpoint.js';
import type { Question } from '../rules/referee/game.js';
import { Referee } from '../rules/referee/referee.js';
import { restart } from '../rules/referee/restore.js';
import { DECLINE } from '../rules/state/actions.js';
import type { State } from '../rules/state/state.js';
import type { Draft } from './entry.js';
import { diceOf, hasTableDice, type Match, withNonce } from './match.js';

/** The board and the open decision, to be looked at only, and at once: the next action may be played on them. */
export interface Table {
  readonly state: State;
  readonly question: Question | null;
  /** Set where today's rules do not give the logged events of the current step. The state is still the log's. */
  readonly outdated?: true;
}

const tables = new WeakMap<Match, Table>();

/** Pass `played` where a referee has just brought the match to this point, to save running the step again. */
export function tableOf(match: Match, played?: Referee): Table {
  const laid = tables.get(match);
  if (laid) return laid;
  const table = played ?? resumed(match) ?? outdatedTable(match);
  tables.set(match, table);
  return table;
}

function resumed(match: Match): Referee | undefined {
  try {
    return resume(match.checkpoint);
  } catch (error) {
    if (error instanceof RulesDiffer) return undefined;
    throw error;
  }
}

/**
 * A referee of the caller's own: nothing that is played on it is seen by anyone else. It is taken from the match's table,
 * which is laid again if anyone should still want it.
 */
export function refereeOf(match: Match): Referee {
  const table = tableOf(match);
  tables.delete(match);
  if (table instanceof Referee) return table;
  throw new Problem(
    'version-mismatch',
    `This release plays the step at seq ${match.seq} otherwise than the log has it. Try again.`,
  );
}

/** The logged decision, with today's options if today's rules come to the same decision, and with none if not. */
function outdatedTable(match: Match): Table {
  const { checkpoint } = match;
  const state = stateOf(checkpoint);
  const asked = [checkpoint.opening, ...checkpoint.plays.map(({ events }) => events)]
    .flat()
    .findLast((event) => event.type === 'asked');
  if (!asked) return { state, question: null, outdated: true };
  const { side, kind } = asked;

  // Real dice would show a viewer what is still to come.
  let needsMoreDice = false;
  const { question: today } = restart(
    checkpoint,
    ({ count, sides }) => {
      needsMoreDice = true;
      return Array<number>(count).fill(sides);
    },
    hasTableDice(match),
  ).referee;
  if (!needsMoreDice && today?.side === side && today.kind === kind) return { state, question: today, outdated: true };
  const prompt = "Today's rules would not ask this, so it has no options to show.";
  return {
    state,
    question: {
      side,
      kind,
      rule: 'TURN-3',
      prompt,
      offers: [],
      default: DECLINE,
      refuse: () => refusal('TURN-3', prompt),
    },
    outdated: true,
  };
}

/** The entry that lets a live match go on after a change of rules. */
export function restartOf(match: Match): Draft & { referee: Referee } {
  return {
    by: { kind: 'service', side: null },
    action: { type: 'restart-step' },
    ...restart(match.checkpoint, diceOf(match), hasTableDice(match)),
  };
}

/** The entry for a decision whose time has run out. */
export function timeOutOf(match: Match): Draft & { referee: Referee } {
  const referee = refereeOf(match);
  const { question } = referee;
  if (!question || !match.clock) throw new Error(`no clock is running in match ${match.id}`);
  const { side } = question;
  const action = referee.resolve(question.default);
  const dice = diceOf(match, withNonce(match.nonces, side, action));
  const events = referee.apply(side, action, dice, { tableDice: hasTableDice(match), expired: match.clock.per });
  return { by: { kind: 'clock', side }, action, events, referee };
}
