import { playbook } from '../../rules/plays/hand.js';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import type { Event } from '../../rules/state/events.js';
import { newState } from '../../rules/state/new-state.js';
import type { Side } from '../../rules/state/words.js';
import type { LoggedAction, StoredEntry } from '../entry.js';
import { isSecret } from '../secrets.js';

/**
 * In the export of a live match, secrets are sealed. Each gets a stand-in: what its side goes on to declare, and any
 * other card for the rest. That plays the same, since nothing public depends on a secret (DM-13).
 */
export function withStandIns(entries: readonly StoredEntry[]): StoredEntry[] {
  const all = entries.flatMap(({ events }) => events);
  const [created] = all;
  if (created?.type !== 'match-created') return [...entries];
  const rules = rulesetOf(created.ruleset);
  const deck = playbook({ state: newState(created), rules }).map(({ id }) => id);

  function declaredAfter(event: Event, side: Side, ends: Event['type'][]): Event[] {
    const rest = all.slice(all.indexOf(event) + 1).filter((each) => 'side' in each && each.side === side);
    const end = rest.findIndex(({ type }) => ends.includes(type));
    return end < 0 ? rest : rest.slice(0, end);
  }
  const playsFor = (event: Event, side: Side, count: number): string[] => {
    const declared = declaredAfter(event, side, ['plays-picked', 'hand-restored']).flatMap((it) =>
      it.type === 'play-declared' ? [it.play] : [],
    );
    return [...new Set([...declared, ...deck])].slice(0, count);
  };
  const measureFor = (event: Event, side: Side): string | undefined =>
    declaredAfter(event, side, ['hand-restored']).find((it) => it.type === 'measure-declared')?.measure ??
    rules.measures[0]?.id;

  return entries.map((entry) => {
    if (!entry.seals?.some(({ salt }) => salt === undefined)) return entry;
    const restored = entry.events.find((event) => event.type === 'state-restored')?.state;
    const events = entry.events.map((event): Event => {
      if (!isSecret(event) || 'plays' in event || 'measure' in event) return event;
      const { side } = event;
      if (event.type === 'plays-picked') return { ...event, plays: playsFor(event, side, event.count) };
      if (event.type === 'measure-drawn') return { ...event, measure: measureFor(event, side) };
      const { playsHeld = 0, measureHeld } = restored?.[side] ?? {};
      return {
        ...event,
        plays: playsFor(event, side, playsHeld),
        ...(measureHeld && { measure: measureFor(event, side) }),
      };
    });
    const filled = <A extends LoggedAction>(action: A, side: Side | null): A =>
      action.type === 'pick-play'
        ? {
            ...action,
            plays: events.flatMap((it) => (it.type === 'plays-picked' && it.side === side ? (it.plays ?? []) : [])),
          }
        : action;
    return {
      ...entry,
      action: filled(entry.action, entry.by.side),
      events: events.map((event) =>
        event.type === 'replayed' ? { ...event, action: filled(event.action, event.side) } : event,
      ),
    };
  });
}
