import { playMatch } from './play-match.js';

function keysOf(event) {
  const detail = { rolled: event.for, 'skill-used': event.skill, 'kick-off-rolled': event.kickOff, asked: event.kind };
  const named = detail[event.type] ?? event.rule;
  return named ? [event.type, `${event.type} ${named}`] : [event.type];
}

/** Plays the matches of seeds `first` to `first + count - 1`, and counts what happened in them. */
export function tally(first, count) {
  const counts = new Map();
  const add = (key, by = 1) => counts.set(key, (counts.get(key) ?? 0) + by);
  for (let seed = first; seed < first + count; seed++) {
    try {
      add('decisions', playMatch(seed, (event) => keysOf(event).map((key) => add(key))).decisions);
    } catch (cause) {
      throw new Error(`the match of seed ${seed} broke`, { cause });
    }
  }
  return counts;
}
