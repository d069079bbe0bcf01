import type { Seat } from '../access/caller.js';
import { Problem } from '../requests/problem.js';
import {
  advance,
  type Checkpoint,
  firstCheckpoint,
  type Play,
  RulesDiffer,
  resume,
} from '../rules/referee/checkpoint.js';
import type { Question } from '../rules/referee/game.js';
import type { Referee } from '../rules/referee/referee.js';
import type { State } from '../rules/state/state.js';
import type { Side } from '../rules/state/words.js';
import type { MatchRow } from '../store/match-log.js';
import type { DiceProof, DiceSecret, Nonces } from './dice.js';
import { type Bots, isPlay, type LoggedAction, type StoredEntry } from './entry.js';

/** A match as its log adds up to at one `seq`. It is never changed, so a cache can hand it to anyone. */
export interface Match {
  readonly id: string;
  readonly organisationId: string;
  readonly externalId: string | null;
  readonly secret: DiceSecret;
  readonly dice: DiceProof;
  readonly bots: Bots;
  readonly seq: number;
  readonly hash: string;
  /** The entry that opened the current decision. */
  readonly openedAt: number;
  readonly checkpoint: Checkpoint;
  readonly nonces: Nonces;
  readonly diceRolled: number;
  readonly generations: Readonly<Record<Seat, number>>;
}

export type MatchHeader = Pick<MatchRow, 'id' | 'organisationId' | 'externalId' | 'diceSecret' | 'diceSalt'>;

export function foldLog(header: MatchHeader, [first, ...rest]: readonly StoredEntry[]): Match {
  const [created, ...opening] = first?.events ?? [];
  if (first?.action.type !== 'create-match' || created?.type !== 'match-created' || !first.dice) {
    throw new Error(`the log of match ${header.id} does not start with its creation`);
  }
  const { id, organisationId, externalId, diceSecret: secret, diceSalt: salt } = header;
  const match: Match = {
    id,
    organisationId,
    externalId,
    secret: { secret, salt },
    dice: first.dice,
    bots: first.action.bots,
    seq: 1,
    hash: first.hash,
    openedAt: 1,
    checkpoint: firstCheckpoint(created, opening),
    nonces: { home: '', away: '' },
    diceRolled: 0,
    generations: { home: 0, away: 0, spectator: 0 },
  };
  return extend(match, rest);
}

export function extend(match: Match, entries: readonly StoredEntry[]): Match {
  if (entries.length === 0) return match;
  let { seq, hash, openedAt, dice, nonces, diceRolled, generations } = match;
  const plays: Play[] = [];
  for (const entry of entries) {
    const { action, events, by } = entry;
    ({ seq, hash } = entry);
    dice = entry.dice ?? dice;
    if (action.type === 'reissue-token') generations = { ...generations, [action.seat]: generations[action.seat] + 1 };
    if (!isPlay(action) || !by.side) continue;
    plays.push({ side: by.side, action, events });
    nonces = withNonce(nonces, by.side, action);
    for (const event of events) {
      if (event.type === 'rolled') diceRolled += event.values.length;
      if (event.type === 'asked' || event.type === 'match-ended') openedAt = seq;
    }
  }
  return {
    ...match,
    seq,
    hash,
    openedAt,
    dice,
    nonces,
    diceRolled,
    generations,
    checkpoint: advance(match.checkpoint, plays),
  };
}

export function isFinished({ checkpoint }: Match): boolean {
  return checkpoint.stepStart.result !== null;
}

export function withNonce(nonces: Nonces, side: Side, action: LoggedAction): Nonces {
  return action.type === 'ready' ? { ...nonces, [side]: action.nonce ?? '' } : nonces;
}

/** The board and the open decision, to be looked at only. */
export interface Table {
  readonly state: State;
  readonly question: Question | null;
}

const tables = new WeakMap<Match, Table>();

/** Pass `played` where a referee has just brought the match to this point, to save running the step again. */
export function tableOf(match: Match, played?: Referee): Table {
  const table = tables.get(match) ?? played ?? refereeOf(match);
  tables.set(match, table);
  return table;
}

/** A referee of the caller's own: nothing that is played on it is seen by anyone else. */
export function refereeOf(match: Match): Referee {
  try {
    return resume(match.checkpoint);
  } catch (error) {
    if (!(error instanceof RulesDiffer)) throw error;
    throw new Problem(
      'version-mismatch',
      `This release cannot resume the match at seq ${match.seq}: ${error.message}. Its log can still be read.`,
    );
  }
}
