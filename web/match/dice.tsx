import type { VNode } from 'preact';
import type { Schemas, State } from '../common/api.js';
import { RuleLink } from '../common/dialog.js';
import { Told } from './told.js';

/** Places on a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const BURST = 'M12 3l2 5 5-3-2 5 5 2-5 2 2 5-5-3-2 5-2-5-5 3 2-5-5-2 5-2-2-5 5 3z';
const FACES: Record<string, string> = {
  'attacker-down': 'M7 7l10 10M17 7L7 17',
  'both-down': 'M8 6v11m-3-3l3 3 3-3M16 6v11m-3-3l3 3 3-3',
  push: 'M5 12h13m-5-5l5 5-5 5',
  stumble: 'M12 5.5v8M12 18v.1',
};

export function Die({ value, sides }: { value: number; sides: number }): VNode {
  const pips = sides === 6 ? PIPS[value - 1] : undefined;
  return (
    <svg class="die" viewBox="0 0 24 24" aria-hidden="true">
      {pips?.map((pip) => (
        <circle key={pip} cx={6.5 + (pip % 3) * 5.5} cy={6.5 + Math.floor(pip / 3) * 5.5} r="2.1" />
      )) ?? (
        <text x="12" y="17.5">
          {value}
        </text>
      )}
    </svg>
  );
}

export function BlockDie({ face }: { face: string }): VNode {
  return (
    <svg class={`die face ${face}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={FACES[face] ?? BURST} />
    </svg>
  );
}

/** The dice of a roll, beside the service's account of what was needed and why. */
export function Roll({ roll, state }: { roll: Schemas['RolledEvent'] & { text: string }; state: State }): VNode {
  const verdict = roll.success === undefined ? '' : roll.success ? 'passed' : 'failed';
  return (
    <div class={`roll ${verdict}`}>
      <span class="dice">
        {roll.values.map((value) => (
          <Die value={value} sides={roll.sides} />
        ))}
      </span>
      <span>
        <Told text={roll.text} state={state} /> <RuleLink rule={roll.rule} />
      </span>
    </div>
  );
}
