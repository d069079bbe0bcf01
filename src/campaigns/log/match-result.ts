/** What a campaign takes from the log of a finished match. */
import { type StoredEntry, wentBackTo } from '../../matches/entry.js';
import { findPlayer } from '../../rules/state/board.js';
import type { Event } from '../../rules/state/events.js';
import type { Player, State } from '../../rules/state/state.js';
import { other, type Side } from '../../rules/state/words.js';
import { type Fixture, isFriendly } from '../season/season.js';
import { type FixtureResult, type LastingInjury, type SideResult, unplayed } from '../shapes/results.js';

const CASUALTIES: readonly string[] = ['badly-hurt', 'seriously-injured', 'dead'];

/** The events that still count: none that a rewind or an undo took back, and none twice. */
function standingEvents(entries: readonly StoredEntry[]): Event[] {
  const standing: StoredEntry[] = [];
  for (let entry = entries.at(-1); entry; ) {
    const back = wentBackTo(entry);
    if (back === undefined) standing.push(entry);
    entry = entries[(back ?? entry.seq - 1) - 1];
  }
  const events: Event[] = [];
  for (const event of standing.reverse().flatMap((entry) => entry.events)) {
    // A step that was restarted under new rules is in the log twice.
    if (event.type === 'state-restored') events.length = events.findLastIndex(({ type }) => type === 'step-began') + 1;
    else events.push(event);
  }
  return events;
}

function injuryOf({ id, number, status, conditions }: Player, events: readonly Event[]): LastingInjury[] {
  if (status !== 'badly-hurt' && status !== 'seriously-injured' && status !== 'dead') return [];
  const isRaised = events.some((event) => event.type === 'dead-raised' && event.target === id);
  const fate = isRaised ? 'raised' : conditions.includes('rotting') && 'rotted';
  return [{ number, injury: status, ...(fate && { fate }) }];
}

function sideResult(state: State, events: readonly Event[], side: Side, touchdowns: number): SideResult {
  const own = (id: string | undefined): number[] => {
    const player = id === undefined ? undefined : findPlayer(state, id);
    return player?.side === side ? [player.number] : [];
  };
  const inflicted = events.flatMap((event) => {
    if (event.type !== 'injured' || !CASUALTIES.includes(event.injury)) return [];
    const [by] = own(event.by);
    const isOpponent = findPlayer(state, event.player)?.side === other(side);
    return isOpponent ? [{ cause: event.cause, ...(by !== undefined && { by }) }] : [];
  });
  const { players } = state[side];
  return {
    touchdowns,
    casualties: inflicted.length,
    scorers: events.flatMap((event) => (event.type === 'touchdown' ? own(event.player) : [])).slice(0, touchdowns),
    inflicted,
    tookPart: players.filter(({ played }) => played).map(({ number }) => number),
    injuries: players.flatMap((player) => injuryOf(player, events)),
    wizard: events.some((event) => event.type === 'match-created' && event[side].wizard),
  };
}

export function resultOfMatch(fixture: Fixture, state: State, entries: readonly StoredEntry[]): FixtureResult {
  if (!state.result) throw new Error('the match has no result');
  const { kind, winner, score } = state.result;
  const ending = entries.find(({ events }) => events.some(({ type }) => type === 'match-ended'));
  const playedAt = ending?.at ?? '';
  if (kind === 'void') return unplayed('void', null, playedAt);

  const events = standingEvents(entries);
  const [home, away] = [sideResult(state, events, 'home', score.home), sideResult(state, events, 'away', score.away)];
  const excused = kind === 'conceded' && events.some((event) => event.type === 'conceded' && event.rule === 'END-7');
  const result = { kind, reported: false, winner, excused, playedAt, home, away };
  if (isFriendly(fixture)) return { ...result, kind: 'friendly' };
  // Awarded before anybody took the field: a coach did not turn up.
  const isNoShow = kind === 'awarded' && winner && (home.tookPart.length === 0 || away.tookPart.length === 0);
  return isNoShow ? unplayed('forfeit', winner, playedAt) : result;
}
