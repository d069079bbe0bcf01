/** What both pictures of the pitch show, whether drawn or typed. */

import type { Pitch } from '../../rules/pitch/pitch.js';
import type { Square } from '../../rules/pitch/square.js';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import type { Event } from '../../rules/state/events.js';
import type { Player, State, Team } from '../../rules/state/state.js';
import type { Status } from '../../rules/state/words.js';
import { periodName, periodOf } from './period.js';
import { counted, words } from './sentences.js';

export interface Scene {
  readonly seq: number;
  readonly state: State;
  /** Who did what to make this entry. */
  readonly headline: string;
  /** What came of it, in sentences and as events. */
  readonly happened: readonly string[];
  readonly events: readonly Event[];
  /** What the match then waited for. */
  readonly waiting: string | null;
  /** The answers that were open to that coach, as far as the viewer may know them. */
  readonly options: readonly string[];
}

const BOXES: readonly (readonly [string, readonly Status[]])[] = [
  ['Reserves', ['reserve']],
  ['Knocked out', ['knocked-out']],
  ['Casualties', ['badly-hurt', 'seriously-injured', 'dead']],
  ['Sent off', ['sent-off']],
];

export interface DugoutBox {
  readonly label: string;
  readonly players: readonly Player[];
}

/** The four usual boxes, and a fifth only when someone is off the pitch for another reason, such as the heat. */
export function dugoutOf({ players }: Team): DugoutBox[] {
  const off = players.filter(({ at }) => !at);
  const boxes = BOXES.map(([label, held]) => ({ label, players: off.filter(({ status }) => held.includes(status)) }));
  const others = off.filter((player) => !boxes.some((box) => box.players.includes(player)));
  return others.length > 0 ? [...boxes, { label: 'Out for now', players: others }] : boxes;
}

export function pitchOf({ ruleset }: State): Pitch {
  return rulesetOf(ruleset).pitch;
}

export function looseBall({ ball }: State): Square | null {
  return ball.carrier ? null : ball.at;
}

/** An awarded result may have another score than was played. */
export function scoreOf({ result, home, away }: State): { home: number; away: number } {
  return result?.score ?? { home: home.score, away: away.score };
}

export function situationOf(state: State): string {
  const { result, phase, weather } = state;
  if (result?.kind === 'void') return 'The match is void';
  if (result) {
    const how = result.kind === 'played' ? 'Full time' : result.kind === 'conceded' ? 'Conceded' : 'Awarded';
    return `${how}: ${result.winner ? `${result.winner} wins` : 'a draw'}`;
  }
  return phase === 'pre-match' ? 'Before the match' : `${periodName(periodOf(state))}. Weather: ${words(weather)}`;
}

export function standingOf({ race, turn, rerolls }: Team): string {
  return `${words(race)}, turn ${turn}, ${counted(rerolls, 're-roll')}`;
}

export function describePlayer({ id, name, position, status }: Player, { ball }: State): string {
  const facts = [name, position && words(position), words(status), ball.carrier === id && 'has the ball'];
  return `${id}: ${facts.filter(Boolean).join(', ')}`;
}
