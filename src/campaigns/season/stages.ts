/** Adding a stage, and fixing who plays in it. */
import { Problem } from '../../requests/problem.js';
import { nextRoundRobin } from '../pairing/round-robin.js';
import type { NewStage } from '../shapes/settings.js';
import { type Office, unfit } from './office.js';
import { layered } from './options.js';
import { fixturesOf, type Season, type Stage, stageOf, winnerOf } from './season.js';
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

/** A stage that takes everybody stays open to late entries. Any other has its teams fixed as it begins. */
export function seedStage(office: Office, stage: Stage): Stage {
  const { season } = office;
  const { format, teams: named, top, from } = stage.terms;
  if (stage.teams || !(named || top || from || format === 'knockout')) return stage;

  const stages = [...season.stages.values()];
  const source = from ? stageOf(season, from) : stages[stages.findIndex(({ id }) => id === stage.id) - 1];
  const waiting = source && !named ? fixturesOf(season, { stageId: source.id }) : [];
  const left = waiting.filter(({ result, challenger, matchId }) => !result && (matchId || !challenger)).length;
  if (left > 0)
    throw unfit(`The stage that seeds this one has ${left} fixtures with no result. Finish or forfeit them.`);
  const ranked = standingsOf(season, source).filter(({ team }) => !team.dropped);
  const teams = [...(named ?? ranked.slice(0, top).map(({ team }) => team.id))];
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
  return nextRoundRobin(activeIn(season, stage), fixturesOf(season, { stageId: stage.id }), legsOf(stage)) === null;
}

export function progressOf(
  season: Season,
  stage: Stage,
): { status: 'pending' | 'in-progress' | 'finished'; winner: string | null } {
  const fixtures = fixturesOf(season, { stageId: stage.id });
  if (fixtures.length === 0) return { status: 'pending', winner: null };
  const isOver = fixtures.every(({ result }) => result) && (season.finished || isFullyPaired(season, stage));
  if (!isOver) return { status: 'in-progress', winner: null };
  if (stage.terms.format !== 'knockout') {
    const [first, second] = standingsOf(season, stage);
    return { status: 'finished', winner: first && first.rank !== second?.rank ? first.team.id : null };
  }
  const last = stage.rounds.at(-1);
  const [final] = last?.tables === 1 ? fixturesOf(season, { roundId: last.id }) : [];
  return { status: 'finished', winner: final ? winnerOf(final) : null };
}
