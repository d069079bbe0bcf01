/** A log in plain sentences. It is made from entries as their viewer may see them, so it can tell no secret. */

import { type Static, Type } from '@sinclair/typebox';
import { betweenTurns, type Period, periodAt, periodName } from '../analysis/review/period.js';
import { Citation, citationOf, idsIn, oneLine, playersIn, spellOut, withNames } from '../analysis/review/sentences.js';
import { evolve } from '../rules/state/evolve.js';
import { newState } from '../rules/state/new-state.js';
import type { State } from '../rules/state/state.js';
import { PlayerId, Side } from '../rules/state/words.js';
import { Nullable, noted, Shape } from '../shapes/define.js';
import { Entry, isPlay, ToldEvent, wentBackTo } from './entry.js';
import { actorOf, deedOf } from './review-words.js';

const PERIOD = {
  half: Type.Integer({ description: '1 or 2, or 3 in overtime.' }),
  side: noted(Nullable(Side), 'Whose turn it was. Null before a kick-off.'),
  turn: noted(Nullable(Type.Integer()), "That side's turn in the half. Null before a kick-off and in a bonus turn."),
};

const Line = Shape('TranscriptLine', 'One event, spelt out.', {
  text: Type.String({ description: "With players' names, a roll's working, and the rule." }),
  ...PERIOD,
  players: Type.Array(PlayerId, { description: 'Everyone whom it concerns, markers and assists included.' }),
  rule: Nullable(Citation),
  repeated: Type.Boolean({ description: 'True where it is only played again, to bring the match back to a moment.' }),
  event: Type.Unsafe<ToldEvent>(ToldEvent),
});
type Line = Static<typeof Line>;

export const TranscriptEntry = Shape('TranscriptEntry', 'Who did what and when, and what came of it.', {
  seq: Entry.properties.seq,
  at: Entry.properties.at,
  by: Entry.properties.by,
  ...PERIOD,
  headline: Type.String({ description: 'Who acted and what they sent, in a sentence.' }),
  players: Type.Array(PlayerId, { description: 'Those whom the action names, and the one who was acting.' }),
  undoneBy: noted(Nullable(Type.Integer()), 'The later entry that took this one back, if any did.'),
  lines: Type.Array(Line),
});
export type TranscriptEntry = Static<typeof TranscriptEntry>;

export interface Filter extends Partial<Record<'half' | 'turn', number>> {
  readonly side?: Side;
  readonly player?: string;
  readonly types?: readonly string[];
}

/** The engine's bookkeeping, which is told only to someone who asks for it by type. */
const ROUTINE = ['step-began', 'asked', 'activation-ended', 'state-restored', 'hand-restored', 'replayed'];

export function startOf([first]: readonly Entry[]): State {
  const created = first?.events[0];
  if (created?.type !== 'match-created') throw new Error('a log starts with the creation of its match');
  return newState(created);
}

/** Each action that no longer counts, with the entry that took it back. A later rewind may make it count again. */
function undoings(log: readonly Entry[]): Map<number, number> {
  const undone = new Map<number, number>();
  const jumps = log.map(wentBackTo);
  const before = (seq: number): number => jumps[seq - 1] ?? seq - 1;
  for (const entry of log) {
    // Two lines of play, walked back to where they parted.
    let [dropped, resumed] = [entry.seq - 1, before(entry.seq)];
    while (dropped !== resumed) {
      if (dropped > resumed) {
        undone.set(dropped, entry.seq);
        dropped = before(dropped);
      } else {
        undone.delete(resumed);
        resumed = before(resumed);
      }
    }
  }
  return undone;
}

/** The entries of a log that follow `after`. Those before are only folded, for the names and the turn. */
export function transcribe(log: readonly Entry[], after = 0): TranscriptEntry[] {
  const state = startOf(log);
  const undone = undoings(log);
  let period = betweenTurns(1);
  let asked: string | undefined;

  return log.flatMap(({ seq, at, by, action, events }) => {
    const deed = deedOf(action, asked);
    const acting = isPlay(action) && state.activation ? [state.activation.player] : [];
    const began = period;
    let repeated = false;
    const lines = events.flatMap((event): Line[] => {
      evolve(state, event);
      period = periodAt(event, period);
      repeated ||= event.type === 'state-restored';
      if (event.type === 'asked') asked = event.kind;
      if (seq <= after) return [];
      const [text, rule] = [spellOut(event, state), citationOf(event, state)];
      return [{ text, ...period, players: playersIn(event), rule, repeated, event }];
    });
    if (seq <= after) return [];
    const headline = oneLine(`${actorOf(by)} ${withNames(deed, state)}.`);
    const players = [...new Set([...acting, ...idsIn(deed)])];
    const undoneBy = isPlay(action) ? (undone.get(seq) ?? null) : null;
    return [{ seq, at, by, ...began, headline, players, undoneBy, lines }];
  });
}

/** An entry stays if any of its lines does, or if its action fits and no type of event is asked for. */
export function sift(entries: readonly TranscriptEntry[], filter: Filter = {}): TranscriptEntry[] {
  const { types, player } = filter;
  const fits = (part: Line | TranscriptEntry): boolean =>
    (['half', 'turn', 'side'] as const).every((key) => filter[key] === undefined || filter[key] === part[key]) &&
    (!player || part.players.includes(player));
  const wanted = ({ event }: Line): boolean => (types ? types.includes(event.type) : !ROUTINE.includes(event.type));

  return entries.flatMap((entry) => {
    const lines = entry.lines.filter((line) => wanted(line) && fits(line));
    return lines.length > 0 || (!types && fits(entry)) ? [{ ...entry, lines }] : [];
  });
}

export function transcriptAsText(
  { home, away }: State,
  entries: readonly TranscriptEntry[],
  next: string | null,
): string {
  const text = [oneLine(`Home: ${home.name}. Away: ${away.name}.`)];
  let heading = '';
  const enter = (period: Period): void => {
    if (periodName(period) === heading) return;
    heading = periodName(period);
    text.push('', `== ${heading} ==`);
  };

  for (const entry of entries) {
    const { seq, at, headline, undoneBy, lines } = entry;
    enter(entry);
    text.push('', `Entry ${seq}, ${at}${undoneBy ? ` (taken back by entry ${undoneBy})` : ''}`, headline);
    for (const line of lines) {
      enter(line);
      text.push(`  ${line.repeated ? '(again) ' : ''}${line.text}`);
    }
  }
  if (entries.length === 0) text.push('', 'Nothing in the match fits what was asked for.');
  if (next) text.push('', `There is more. Ask again with cursor=${next}.`);
  return `${text.join('\n')}\n`;
}
