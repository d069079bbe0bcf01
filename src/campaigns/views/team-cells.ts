/** What to write for a team in a sheet of results, so that an import takes it for that team and no other. */
import type { Coaches } from '../coaches.js';
import type { Season, Team } from '../season/season.js';
import { readResults } from '../spreadsheets/results.js';
import { writeSheet } from '../spreadsheets/write.js';

const folded = (name: string): string => name.normalize('NFKC').toUpperCase().toLowerCase();

/** Not so for "BYE", "n/a", an e-mail address or a name with stray spaces. The reader itself is asked. */
function readsBack(name: string): boolean {
  const sheet = writeSheet(['Home', 'Away', 'Home touchdowns', 'Away touchdowns'], [[name, 'BYE', null, null]]);
  return readResults(sheet).rows[0]?.home === name;
}

/** By the team's id: its name, or else its coach's or its external id. One that has none to itself is left out, and goes by its id. */
export function teamCells({ teams }: Season, coaches: Coaches): Map<string, string> {
  const namesOf = ({ id, name, externalId }: Team): string[] =>
    [name, coaches.get(id)?.name, coaches.get(id)?.nafName, externalId].flatMap((each) => each ?? []);
  const bearers = new Map<string, number>();
  for (const team of teams.values())
    for (const name of new Set(namesOf(team).map(folded))) bearers.set(name, (bearers.get(name) ?? 0) + 1);

  const cells = new Map<string, string>();
  for (const team of teams.values()) {
    const cell = namesOf(team).find((name) => bearers.get(folded(name)) === 1 && readsBack(name));
    if (cell) cells.set(team.id, cell);
  }
  return cells;
}
