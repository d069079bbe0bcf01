import type { VNode } from 'preact';
import type { Schemas } from '../common/api.js';

type NewMatch = Schemas['NewMatchInput'];

export const CLOCKS: Record<string, NewMatch['clock']> = {
  None: undefined,
  'Timed turns': { per: 'turn' },
  'A day for each decision': { per: 'decision', hours: 24 },
};

export interface Terms {
  readonly ruleset: string;
  readonly bot: string;
  readonly dice: string;
  readonly clock: string;
  readonly turnsPerHalf?: number | undefined;
  readonly allowance?: string | undefined;
}

interface Props {
  readonly terms: Terms;
  readonly rulesets: readonly Schemas['Ruleset'][];
  onChange(terms: Terms): void;
}

const BOTS: Record<Schemas['BotInput'], string> = { coach: 'Coach: plays to win', random: 'Random' };
const DICE = { fair: 'Rolled by the service', table: 'Rolled on our table' };
const ALLOWANCES = {
  match: 'A pick for the match',
  half: 'A pick for each half',
  open: 'Any, once a turn',
  off: 'None',
};

export function Settings({ terms, rulesets, onChange }: Props): VNode {
  const usual = rulesets.find(({ id }) => id === terms.ruleset)?.options;
  const choice = (label: string, field: keyof Terms, choices: Record<string, string>, fallback?: string): VNode => (
    <label>
      {label}
      <select
        value={terms[field] ?? fallback}
        onChange={({ currentTarget }) => onChange({ ...terms, [field]: currentTarget.value })}
      >
        {Object.entries(choices).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <details class="settings card">
      <summary>Match settings</summary>
      <div>
        {choice('Ruleset', 'ruleset', Object.fromEntries(rulesets.map(({ id, name }) => [id, name])))}
        <label>
          Turns per half
          <input
            type="number"
            min={1}
            placeholder={String(usual?.turnsPerHalf)}
            value={terms.turnsPerHalf}
            onInput={({ currentTarget: { value } }) => onChange({ ...terms, turnsPerHalf: value ? +value : undefined })}
          />
        </label>
        {choice('Special Plays', 'allowance', ALLOWANCES, usual?.specialPlays.allowance)}
        {choice('Bot', 'bot', BOTS)}
        {choice('Dice', 'dice', DICE)}
        {choice('Clock', 'clock', Object.fromEntries(Object.keys(CLOCKS).map((name) => [name, name])))}
      </div>
    </details>
  );
}
