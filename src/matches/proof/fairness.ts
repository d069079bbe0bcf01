/** Whether every die that the server rolled is the one that the revealed secret gives. It needs no rules. */

import { MEASURES } from '../../rules/plays/measures/measures.js';
import { startsStep } from '../../rules/referee/checkpoint.js';
import { byFace } from '../../rules/referee/dice.js';
import { restores } from '../../rules/referee/restore.js';
import type { EventOf } from '../../rules/state/events.js';
import { commitmentTo, dieStream, type Nonces } from '../dice.js';
import { type StoredEntry, wentBackTo } from '../entry.js';
import { withNonce } from '../match.js';
import { type Finding, firstFinding } from './finding.js';

/** The entry that must reveal the secret, if the match has ended. */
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
      seq: entries.indexOf(reveal) + 1,
      code: 'wrong-secret',
      detail: 'The secret that is revealed is not the one that entry 1 committed to.',
    };
  }

  let nonces: Nonces = { home: '', away: '' };
  let [rolled, epoch] = [0, 0];
  const steps = new StepRolls();
  const atTable = entries[0]?.dice?.mode === 'table';
  return firstFinding(entries, 'wrong-die', ({ by, action, events }, seq) => {
    if (by.side) nonces = withNonce(nonces, by.side, action);
    if (action.type === 'rewind') epoch += 1;
    const die = dieStream(secret, nonces, 'match', rolled, epoch);
    const reusable = restores(events) ? steps.at(wentBackTo({ action, events }) ?? seq - 1) : [];
    // A fork's first entry repeats dice of its origin, whose own export vouches for them.
    const isFork = seq === 1 && action.type === 'create-match' && action.origin !== undefined;
    steps.add(events);

    for (const event of events) {
      if (event.type === 'measure-drawn') {
        const due = byFace(MEASURES, dieStream(secret, nonces, 'desperate-measure', 0, epoch)(MEASURES.length)).id;
        if (event.measure !== due) return `Entry ${seq} draws ${event.measure}, but the secret gives ${due}.`;
      }
      if (event.type !== 'rolled') continue;
      const roll = nameOf(event);
      if (event.reused) {
        if (isFork || takeFrom(reusable, roll)) continue;
        return `Entry ${seq} reuses a roll (${roll}) that was not made in the step that it goes back to.`;
      }
      const due = event.values.map(() => die(event.sides));
      rolled += due.length;
      if (event.entered && atTable) continue;
      if (event.entered) return `Entry ${seq} has a coach enter ${roll}, but the match has no table dice.`;
      if (due.some((face, index) => face !== event.values[index]))
        return `Entry ${seq} rolls ${roll}, but the secret gives ${due.join(', ')}.`;
    }
    return undefined;
  });
}

function nameOf(roll: EventOf<'rolled'>): string {
  return `${roll.values.join(', ')} for ${roll.for}`;
}

function takeFrom(rolls: string[], roll: string): boolean {
  const index = rolls.indexOf(roll);
  if (index >= 0) rolls.splice(index, 1);
  return index >= 0;
}

/** The rolls of the step that was in progress after each entry. Going back to that entry may reuse each of them once. */
class StepRolls {
  readonly #rolls: string[] = [];
  readonly #spans: [from: number, to: number][] = [];
  #from = 0;

  add(events: StoredEntry['events']): void {
    for (const event of events) {
      if (startsStep(event)) this.#from = this.#rolls.length;
      if (event.type === 'rolled') this.#rolls.push(nameOf(event));
    }
    this.#spans.push([this.#from, this.#rolls.length]);
  }

  at(seq: number): string[] {
    return this.#rolls.slice(...(this.#spans[seq - 1] ?? [0, 0]));
  }
}
