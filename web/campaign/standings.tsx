import type { VNode } from 'preact';
import type { Schemas } from '../common/api.js';
import { figure, titleCase } from '../common/words.js';
import { inFull, tieBreak } from './standing-words.js';

type Standing = Schemas['Standing'];

const COLUMNS: readonly [short: string, long: string, cell: (line: Standing) => string | number][] = [
  ['P', 'Played', ({ played }) => played],
  ['W', 'Won', ({ won }) => won],
  ['D', 'Drawn', ({ drawn }) => drawn],
  ['L', 'Lost', ({ lost }) => lost],
  ['TD', 'Touchdowns for and against', (line) => `${line.touchdownsFor}–${line.touchdownsAgainst}`],
  ['Cas', 'Casualties for and against', (line) => `${line.casualtiesFor}–${line.casualtiesAgainst}`],
];

interface Props {
  readonly standings: readonly Standing[];
  readonly chosen: string | undefined;
  onChoose(teamId: string): void;
}

export function Standings({ standings, chosen, onChoose }: Props): VNode {
  const chosenLine = standings.find(({ teamId }) => teamId === chosen);
  return (
    <section class="standings card" aria-label="Standings">
      <h2>Standings</h2>
      {standings.length === 0 && <p class="hint">No team is here yet.</p>}
      <table>
        <thead>
          <tr>
            <th>#</th>
            <th class="text">Team</th>
            {COLUMNS.map(([short, long]) => (
              <th key={short} title={long}>
                {short}
              </th>
            ))}
            <th title="Points">Pts</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((line, place) => (
            <tr key={line.teamId} aria-current={line.teamId === chosen}>
              <td>{line.rank}</td>
              <td class="text">
                <button type="button" class="bare" title="Show the roster" onClick={() => onChoose(line.teamId)}>
                  {line.name}
                </button>
                <div class="dim">
                  {[titleCase(line.race), line.coach, line.status !== 'active' && titleCase(line.status)]
                    .filter(Boolean)
                    .join(' · ')}
                </div>
                <div class="dim">{tieBreak(line, standings[place + 1])}</div>
              </td>
              {COLUMNS.map(([short, , cell]) => (
                <td key={short}>{cell(line)}</td>
              ))}
              <td class="points">{figure(line.points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {chosenLine && <p class="hint">{inFull(chosenLine)}</p>}
    </section>
  );
}
