import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../common/api.js';
import { signed } from '../common/words.js';
import { Die } from '../match/dice.js';
import type { Asked } from './answering.js';

/** A row of faces for each die that was rolled on a real table. An entered die cannot be undone, so it is confirmed. */
export function TableDice({ asked, dice }: { asked: Asked; dice: Schemas['WantedDice'] }): VNode {
  const [values, setValues] = useState<number[]>(Array(dice.count).fill(0));
  const faces = Array.from({ length: dice.sides }, (_, index) => index + 1);
  const others = asked.decision?.options?.filter(({ action }) => !('values' in action)) ?? [];
  return (
    <>
      <p class="hint">
        {asked.decision?.accepts} {dice.modifiers.map(({ value, because }) => `${signed(value)} for ${because}. `)}
      </p>
      {values.map((value, die) => (
        <fieldset key={die} class="options" aria-label={`Die ${die + 1}`}>
          {faces.map((face) => (
            <button
              key={face}
              type="button"
              class="face-choice"
              aria-label={String(face)}
              aria-pressed={face === value}
              onClick={() => setValues(values.with(die, face))}
            >
              <Die value={face} sides={dice.sides} />
            </button>
          ))}
        </fieldset>
      ))}
      <div class="options">
        <button
          type="button"
          class="primary"
          disabled={values.includes(0)}
          onClick={() => asked.send({ type: 'roll', values })}
        >
          Enter the roll
        </button>
        {others.map(({ id, label, action }) => (
          <button key={id} type="button" data-option={id} onClick={() => asked.send(action)}>
            {label}
          </button>
        ))}
      </div>
    </>
  );
}
