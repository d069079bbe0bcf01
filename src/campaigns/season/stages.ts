/** Adding a stage, and fixing who plays in it. */
import { Problem } from '../../requests/problem.js';
import { owesGames } from '../pairing/round-robin.js';
import type { NewStage } from '../shapes/settings.js';
import { type Office, unfit } from './office.js';
import { layered } from './options.js';
import { fixturesOf, isAwaited, type Season, type Stage, stageOf, winnerOf } from './season.js';
import { standingsOf, teamsIn } from './standings.js';

export const MOST_STAGES = 64;
const ONLY_FOR = { legs: 'round-robin', rounds: 'swiss', semiFinal: 'knockout', final: 'knockout' } as const;

export function addStage(office: Office, terms: NewStage): void {
  const { season, ruleset } = office;
  if (season.stages.size >= MOST_STAGES)
    throw new Problem('limit-reached', `A campaign holds ${MOST_STAGES} stages at most.`);
  for (const [field, format] of Object.entries(ONLY_FOR)) {
    if (field in terms && terms.format !== format)
      throw unfit(`Only a ${format} stage takes \`${field}\`. Leave it out.`);
  }
  if (terms.teams && (terms.top || terms.from)) throw unfit('Name the `teams`, or take them from standings: not both.');
  if (terms.from) stageOf(season, terms.from);
  for (const id of terms.teams ?? []) office.team(id);
  for (const last of [undefined, terms.semiFinal, terms.final])
    layered(ruleset, season.settings.options, terms.options, last);
  office.emit({ type: 'stage-added', stageId: office.occasion.newId(), stage: terms });
}

export function activeIn(season: Season, stage: Stage): string[] {
  return teamsIn(season, stage)
    .filter(({ dropped }) => !dropped)
    .map(({ id }) => id);
}

export const legsOf = ({ terms }: Stage): 1 | 2 => (terms.legs === 2 ? 2 : 1);

/** The stage whose standings pick and seed this one. With none, it is the whole campaign's. */
export function sourceOf(season: Season, { id, terms }: Stage): Stage | undefined {
  const stages = [...season.stages.values()];
  return terms.from ? stageOf(season, terms.from) : stages[stages.findIndex((each) => each.id === id) - 1];
}

/** Whom the standings would put in a stage now, best first. */
export function seedsFor(season: Season, stage: Stage): string[] {
  const ranked = standingsOf(season, sourceOf(season, stage)).filter(({ team }) => !team.dropped);
  return ranked.slice(0, stage.terms.top).map(({ team }) => team.id);
}

/** A stage that takes everybody stays open to late entries. Any other has its teams fixed as it begins. */
export function seedStage(office: Office, stage: Stage): Stage {
  const { season } = office;
  const { format, teams: named, top, from } = stage.terms;
  if (stage.teams || !(named || top || from || format === 'knockout')) return stage;

  const source = named ? undefined : sourceOf(season, stage);
  if (source && office.occasion.by.kind === 'coach' && progressOf(season, source).status !== 'finished')
    throw unfit('That stage takes its teams from one that is not over. Only an organiser can begin it early.');
  const waiting = source ? fixturesOf(season, { stageId: source.id }) : [];
  const left = waiting.filter(({ result, challenger, matchId }) => !result && (matchId || !challenger)).length;
  if (left > 0)
    throw unfit(`The stage that seeds this one has ${left} fixtures with no result. Finish or forfeit them.`);
  const teams = named ? [...named] : seedsFor(season, stage);
  if (teams.length < 2) throw unfit('A stage needs two teams. Enter more, or begin the stage that seeds it.');
  office.emit({ type: 'stage-seeded', stageId: stage.id, teams });
  return stageOf(season, stage.id);
}

/** Whether its last round has been paired. A ladder, or a Swiss stage with no limit, has none. */
export function isFullyPaired(season: Season, stage: Stage): boolean {
  const { terms, rounds } = stage;
  if (rounds.length === 0) return false;
  if (terms.format === 'knockout') return rounds.at(-1)?.tables === 1;
  if (terms.format === 'swiss') return rounds.length >= (terms.rounds ?? Number.POSITIVE_INFINITY);
  return !owesGames(activeIn(season, stage), fixturesOf(season, { stageId: stage.id }), legsOf(stage));
}

export function progressOf(
  season: Season,
  stage: Stage,
): { status: 'pending' | 'in-progress' | 'finished'; winner: string | null } {
  const fixtures = fixturesOf(season, { stageId: stage.id });
  if (fixtures.length === 0) return { status: 'pending', winner: null };
  const isOver = season.finished || (!fixtures.some((each) => isAwaited(season, each)) && isFullyPaired(season, stage));
  if (!isOver) return { status: 'in-progress', winner: null };
  if (stage.terms.format !== 'knockout') {
    const [first, second] = standingsOf(season, stage);
    return { status: 'finished', winner: first && first.rank !== second?.rank ? first.team.id : null };
  }
  const last = stage.rounds.at(-1);
  const [final] = last?.tables === 1 ? fixturesOf(season, { roundId: last.id }) : [];
  return { status: 'finished', winner: final ? winnerOf(final) : null };
}
