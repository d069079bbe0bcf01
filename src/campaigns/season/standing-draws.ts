/** A draw that has been published stands when a result behind it changes. The change says so. */
import { SIDES } from '../../rules/state/words.js';
import type { Office } from './office.js';
import { scoreOf } from './scoring.js';
import { type Fixture, fixtureOf, roundOf, type Season, type Stage, stageOf } from './season.js';
import { seedsFor, sourceOf } from './stages.js';

function laterRound(season: Season, before: Fixture, after: Fixture): string[] {
  if (!after.roundId) return [];
  const { stageId, number } = roundOf(season, after.roundId);
  const { terms, rounds } = stageOf(season, stageId);
  const points = ({ result }: Fixture) => String(SIDES.map((side) => scoreOf(season.settings, result, side)?.points));
  const matters =
    terms.format === 'knockout'
      ? before.result?.winner !== after.result?.winner
      : terms.format === 'swiss' && points(before) !== points(after);
  if (!matters || rounds.length <= number) return [];
  return [`Round ${number + 1} was paired on the earlier result, and stands. Redraw it if it has not begun.`];
}

function laterStages(season: Season, before: Fixture): string[] {
  const isSeededOnIt = (stage: Stage): boolean =>
    stage.teams !== null && !stage.terms.teams && sourceOf(season, stage)?.id === before.stageId;
  return [...season.stages.values()].filter(isSeededOnIt).flatMap((stage) => {
    const earlier = { ...season, fixtures: new Map(season.fixtures).set(before.id, before) };
    const seeds = seedsFor(season, stage);
    if (String(seeds) === String(seedsFor(earlier, stage)) || String(seeds) === String(stage.teams)) return [];
    const { name, format } = stage.terms;
    const names = seeds.map((id) => season.teams.get(id)?.name).join(', ');
    return [`The seeds of ${name ?? `the ${format} stage`} were fixed, and stand. They would now be ${names}.`];
  });
}

/** `before` is the fixture as it was until its new result. */
export function noteStandingDraws(office: Office, before: Fixture): void {
  const { season } = office;
  if (!before.result) return;
  for (const detail of [...laterRound(season, before, fixtureOf(season, before.id)), ...laterStages(season, before)])
    office.emit({ type: 'not-undone', fixtureId: before.id, cause: 'draw', detail });
}
