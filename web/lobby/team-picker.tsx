import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas, Side } from '../common/api.js';
import { titleCase } from '../common/words.js';
import { CHARACTERISTICS } from '../match/player-card.js';

export interface TeamPick {
  readonly race: string;
  /** The coach's own sheet, in place of the race's preset. The service checks it. */
  readonly sheet?: { readonly file: string; readonly team: Schemas['TeamSheetInput'] };
}

interface Props {
  readonly side: Side;
  readonly title: string;
  readonly races: readonly Schemas['Race'][];
  readonly pick: TeamPick;
  onPick(pick: TeamPick): void;
}

export function TeamPicker({ side, title, races, pick, onPick }: Props): VNode {
  const [unreadable, setUnreadable] = useState('');
  const race = pick.sheet ? undefined : races.find(({ id }) => id === pick.race);

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      onPick({ ...pick, sheet: { file: file.name, team: JSON.parse(await file.text()) } });
      setUnreadable('');
    } catch {
      setUnreadable(`${file.name} is not JSON. The API's documentation shows a team sheet.`);
    }
    input.value = '';
  }

  return (
    <fieldset class={`team-picker card ${side}`} aria-label={title}>
      <h3>{title}</h3>
      <h2>{pick.sheet?.file ?? race?.preset.name}</h2>
      <div class="races">
        {races.map(({ id, name }) => (
          <label key={id}>
            <input type="radio" name={side} checked={id === race?.id} onChange={() => onPick({ race: id })} />
            {name}
          </label>
        ))}
      </div>
      {race && <Squad race={race} />}
      <label class="upload">
        Or load your own team sheet (JSON)
        <input type="file" accept=".json,application/json" onChange={(event) => load(event.currentTarget)} />
      </label>
      {unreadable && <p role="alert">{unreadable}</p>}
    </fieldset>
  );
}

function Squad({ race }: { race: Schemas['Race'] }): VNode {
  return (
    <table>
      <thead>
        <tr>
          <th class="text">Players</th>
          {CHARACTERISTICS.map((what) => (
            <th key={what}>{what}</th>
          ))}
          <th class="text">Skills</th>
        </tr>
      </thead>
      <tbody>
        {race.positions.map((position) => {
          const count = race.preset.players.filter((player) => player.position === position.id).length;
          if (count === 0) return null;
          return (
            <tr key={position.id}>
              <td class="text">
                {count}&nbsp;×&nbsp;{position.name}
              </td>
              {CHARACTERISTICS.map((what) => (
                <td key={what}>{position[what]}</td>
              ))}
              <td class="text dim">{position.skills.map(titleCase).join(', ')}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
