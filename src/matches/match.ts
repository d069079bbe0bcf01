import type { Seat } from '../access/caller.js';
import { advance, type Checkpoint, firstCheckpoint, type Stretch } from '../rules/referee/checkpoint.js';
import type { Dice } from '../rules/referee/referee.js';
import { restores, stretchesOf } from '../rules/referee/restore.js';
import type { Side } from '../rules/state/words.js';
import type { MatchRow } from '../store/match-log.js';
import { type Clock, newClock } from './clock.js';
import { type DiceProof, type DiceSecret, dieStream, type Nonces } from './dice.js';
import { type Bots, isPlay, type LoggedAction, type Origin, type StoredEntry } from './entry.js';
import { clockAfter } from './timekeeping.js';
import { type Undoable, undoableAfter } from './undo.js';

/** A match as its log adds up to at one `seq`. It is never changed, so a cache can hand it to anyone. */
export interface Match {
  readonly id: string;
  readonly organisationId: string;
  readonly externalId: string | null;
  readonly secret: DiceSecret;
  readonly dice: DiceProof;
  readonly bots: Bots;
  readonly origin: Origin | null;
  readonly seq: number;
  readonly hash: string;
  /** The entry that opened the current decision. */
  readonly openedAt: number;
  readonly checkpoint: Checkpoint;
  readonly nonces: Nonces;
  readonly diceRolled: number;
  /** The rewinds so far. Each gives the match new dice, so that it never repeats those that someone has seen. */
  readonly epoch: number;
  /** From a rewind until its release. */
  readonly paused: boolean;
  readonly clock: Clock | null;
  readonly undoable: Undoable | null;
  readonly generations: Readonly<Record<Seat, number>>;
}

export type MatchHeader = Pick<MatchRow, 'id' | 'organisationId' | 'externalId' | 'diceSecret' | 'diceSalt'>;

export function foldLog(header: MatchHeader, [first, ...rest]: readonly StoredEntry[]): Match {
  const [created, ...opening] = first?.events ?? [];
  if (first?.action.type !== 'create-match' || created?.type !== 'match-created' || !first.dice) {
    throw new Error(`the log of match ${header.id} does not start with its creation`);
  }
  const { id, organisationId, externalId, diceSecret: secret, diceSalt: salt } = header;
  const { bots, clock: limit } = first.action;
  const match: Match = {
    id,
    organisationId,
    externalId,
    secret: { secret, salt },
    dice: first.dice,
    bots,
    origin: first.action.origin ?? null,
    seq: 1,
    hash: first.hash,
    openedAt: 1,
    checkpoint: restores(opening)
      ? advance(firstCheckpoint(created, []), stretchesOf(opening))
      : firstCheckpoint(created, opening),
    nonces: { home: '', away: '' },
    diceRolled: 0,
    epoch: 0,
    paused: false,
    clock: limit ? clockAfter(newClock(limit), first, { bots, paused: false, undoable: null }).clock : null,
    undoable: null,
    generations: { home: 0, away: 0, spectator: 0 },
  };
  return extend(match, rest);
}

export function extend(match: Match, entries: readonly StoredEntry[]): Match {
  if (entries.length === 0) return match;
  const next = { ...match };
  const stretches: Stretch[] = [];
  for (const entry of entries) {
    const { seq, hash, dice, action, events, by } = entry;
    next.seq = seq;
    next.hash = hash;
    next.dice = dice ?? next.dice;
    if (action.type === 'reissue-token')
      next.generations = { ...next.generations, [action.seat]: next.generations[action.seat] + 1 };
    if (action.type === 'rewind') next.epoch += 1;
    if (action.type === 'rewind' || action.type === 'release') next.paused = action.type === 'rewind';
    if (by.side) next.nonces = withNonce(next.nonces, by.side, action);
    const timed = next.clock && clockAfter(next.clock, entry, next);
    next.clock = timed?.clock ?? null;
    next.undoable = undoableAfter(next.undoable, entry, timed?.gained ?? 0);

    if (by.side && isPlay(action)) stretches.push({ side: by.side, action, events });
    else stretches.push(...stretchesOf(events));
    for (const event of events) {
      if (event.type === 'rolled' && !event.reused) next.diceRolled += event.values.length;
      if (event.type === 'asked' || event.type === 'match-ended') next.openedAt = seq;
    }
  }
  next.checkpoint = advance(match.checkpoint, stretches);
  return next;
}

export function isFinished({ checkpoint }: Match): boolean {
  return checkpoint.stepStart.result !== null;
}

export function hasTableDice({ dice }: Match): boolean {
  return dice.mode === 'table';
}

export function withNonce(nonces: Nonces, side: Side, action: LoggedAction): Nonces {
  return action.type === 'ready' ? { ...nonces, [side]: action.nonce ?? '' } : nonces;
}

/** The match's next dice. A secret die has a stream of its own, so that no public die says anything about it. */
export function diceOf(match: Match, nonces = match.nonces): Dice {
  const { diceRolled, epoch } = match;
  const { secret } = match.secret;
  let open: ReturnType<typeof dieStream> | undefined;
  return (call) => {
    open ??= dieStream(secret, nonces, 'match', diceRolled, epoch);
    const die = call.secret ? dieStream(secret, nonces, call.for, 0, epoch) : open;
    const faces: number[] = [];
    while (faces.length < call.count) faces.push(die(call.sides));
    return faces;
  };
}
