/** Whether every die is the one that the revealed secret gives. It needs no rules. */

import { MEASURES } from '../../rules/plays/measures/measures.js';
import { byFace } from '../../rules/referee/dice.js';
import { restores } from '../../rules/referee/restore.js';
import { commitmentTo, dieStream, type Nonces } from '../dice.js';
import type { StoredEntry } from '../entry.js';
import { withNonce } from '../match.js';
import { type Finding, firstFinding } from './finding.js';

/** The secret, if the match has ended. */
export function revealOf(entries: readonly StoredEntry[]): StoredEntry | undefined {
  return entries.find(({ events }) => events.some(({ type }) => type === 'match-ended'));
}

export function checkDice(entries: readonly StoredEntry[], reveal: StoredEntry): Finding | undefined {
  const { secret, salt } = reveal.dice ?? {};
  if (
    typeof secret !== 'string' ||
    typeof salt !== 'string' ||
    commitmentTo({ secret, salt }) !== entries[0]?.dice?.commitment
  ) {
    return {
      seq: reveal.seq,
      code: 'wrong-secret',
      detail: 'The secret that is revealed is not the one that entry 1 committed to.',
    };
  }

  let nonces: Nonces = { home: '', away: '' };
  let [rolled, epoch] = [0, 0];
  const seen = new Set<string>();
  return firstFinding(entries, 'wrong-die', ({ by, action, events }, seq) => {
    if (by.side) nonces = withNonce(nonces, by.side, action);
    if (action.type === 'rewind') epoch += 1;
    const die = dieStream(secret, nonces, 'match', rolled, epoch);
    for (const event of events) {
      if (event.type === 'measure-drawn') {
        const due = byFace(MEASURES, dieStream(secret, nonces, 'desperate-measure', 0, epoch)(MEASURES.length)).id;
        if (event.measure !== due) return `Entry ${seq} draws ${event.measure}, but the secret gives ${due}.`;
      }
      if (event.type !== 'rolled') continue;
      const roll = `${event.for} ${event.values.join(', ')}`;
      // A fork's first entry repeats dice of its origin, whose own export vouches for them.
      if (event.reused && seq > 1 && !(restores(events) && seen.has(roll)))
        return `Entry ${seq} reuses a roll (${roll}) that was never made.`;
      seen.add(roll);
      if (event.reused) continue;
      const due = event.values.map(() => die(event.sides));
      rolled += due.length;
      if (due.some((face, index) => face !== event.values[index]))
        return `Entry ${seq} rolls ${roll}, but the secret gives ${due.join(', ')}.`;
    }
    return undefined;
  });
}
