/** A campaign as its events add up. Records are replaced and never edited, so a copy of the maps is a copy of all. */
import type { Bot } from '../../analysis/bots.js';
import { Problem } from '../../requests/problem.js';
import type { ChosenOptions } from '../../rules/state/options.js';
import type { Side } from '../../rules/state/words.js';
import type { TeamSheet } from '../../rules/teams/team-sheet.js';
import type { RosterPlayer, Step } from '../shapes/events.js';
import type { FixtureResult } from '../shapes/results.js';
import type { NewStage, Settings, Tier } from '../shapes/settings.js';

/** What a team takes into a match. */
export type Squad = Readonly<Required<Omit<TeamSheet, 'players' | 'veteran'>>> & {
  readonly players: readonly RosterPlayer[];
};

export interface Departure {
  readonly player: RosterPlayer;
  readonly cause: string;
  readonly fixtureId?: string;
}

export interface Team extends Squad {
  readonly id: string;
  readonly externalId: string | null;
  readonly bot: Bot | null;
  readonly lot: number;
  readonly dropped: boolean;
  readonly wizardBooked: boolean;
  readonly owes: readonly Step[];
  readonly departed: readonly Departure[];
  readonly adjustments: readonly { readonly stageId: string | null; readonly points: number }[];
  /** The money that has been given or taken by hand, in all. */
  readonly granted: number;
  /** The last fixture that its roster was fixed for. Friendlies are left out. */
  readonly lastFixture: string | null;
  readonly generation: number;
  /** The last entry that changed it. */
  readonly seq: number;
}

export interface Round {
  readonly id: string;
  readonly stageId: string;
  readonly number: number;
  readonly tables: number;
  readonly tier: Tier | null;
  readonly externalId: string | null;
  readonly options: ChosenOptions;
}

export interface Stage {
  readonly id: string;
  readonly terms: NewStage;
  /** Best first. Null where every team takes part, or until they are fixed. */
  readonly teams: readonly string[] | null;
  readonly rounds: readonly Round[];
}

/** What a fixture has done to one team so far. A correction works from this, and rolls no die twice. */
export interface Account {
  readonly winningsDie?: number;
  readonly fanFactorDie?: number;
  readonly winnings: number;
  readonly wizard: number;
  readonly fanFactor: number;
  /** The player whom its Star Player Roll was added to. */
  readonly star?: string;
}

export interface Fixed {
  readonly squad: Squad;
  readonly rating: number;
  readonly account: Account;
}

export interface Fixture {
  readonly id: string;
  readonly stageId: string | null;
  readonly roundId: string | null;
  readonly table: number | null;
  readonly home: string;
  readonly away: string | null;
  readonly challenger: string | null;
  readonly externalId: string | null;
  /** Null until its match opens, or a game is reported. */
  readonly fixed: (Readonly<Record<Side, Fixed>> & { readonly seq: number }) | null;
  readonly matchId: string | null;
  readonly result: FixtureResult | null;
  readonly corrected: boolean;
}

export interface Season {
  settings: Settings;
  finished: boolean;
  /** Of the spectators' token. */
  generation: number;
  readonly teams: Map<string, Team>;
  readonly stages: Map<string, Stage>;
  readonly fixtures: Map<string, Fixture>;
  /** Byes and void games that were called off. The log still speaks of their results. */
  readonly cancelled: Map<string, Fixture>;
}

export function newSeason(settings: Settings): Season {
  const parts = { teams: new Map(), stages: new Map(), fixtures: new Map(), cancelled: new Map() };
  return { settings, finished: false, generation: 0, ...parts };
}

export function copySeason(season: Season): Season {
  const { teams, stages, fixtures, cancelled } = season;
  return {
    ...season,
    teams: new Map(teams),
    stages: new Map(stages),
    fixtures: new Map(fixtures),
    cancelled: new Map(cancelled),
  };
}

function found<T>(part: T | undefined, what: string, id: string): T {
  if (part) return part;
  throw new Problem('not-found', `The campaign has no ${what} ${id}.`);
}

export const teamOf = ({ teams }: Season, id: string): Team => found(teams.get(id), 'team', id);
export const stageOf = ({ stages }: Season, id: string): Stage => found(stages.get(id), 'stage', id);
export const fixtureOf = ({ fixtures }: Season, id: string): Fixture => found(fixtures.get(id), 'fixture', id);

export function roundOf({ stages }: Season, id: string): Round {
  const rounds = [...stages.values()].flatMap((stage) => stage.rounds);
  return found(
    rounds.find((round) => round.id === id),
    'round',
    id,
  );
}

export function fixturesOf({ fixtures }: Season, part: { stageId: string } | { roundId: string }): Fixture[] {
  const all = [...fixtures.values()];
  if ('stageId' in part) return all.filter(({ stageId }) => stageId === part.stageId);
  return all.filter(({ roundId }) => roundId === part.roundId).sort((a, b) => (a.table ?? 0) - (b.table ?? 0));
}

export function sideOf({ home, away }: Fixture, teamId: string | null): Side | undefined {
  if (teamId === null) return undefined;
  return teamId === home ? 'home' : teamId === away ? 'away' : undefined;
}

export function winnerOf(fixture: Fixture): string | null {
  return fixture.result?.winner ? fixture[fixture.result.winner] : null;
}

export const isFriendly = ({ stageId }: Fixture): boolean => stageId === null;
export const isLive = ({ matchId, result }: Fixture): boolean => matchId !== null && result === null;

/** Whether a game is still owed. A void one may be left so, unless a knock-out is waiting for its winner. */
export function isAwaited(season: Season, { result, stageId, roundId }: Fixture): boolean {
  if (season.finished) return false;
  if (result?.kind !== 'void') return !result;
  const stage = season.stages.get(stageId ?? '');
  return stage?.terms.format === 'knockout' && stage.rounds.at(-1)?.id === roundId;
}

/** Whether a fixture changes rosters and treasuries. */
export function leavesMarks({ settings }: Season, fixture: Fixture): boolean {
  return settings.progression === 'campaign' && !isFriendly(fixture);
}

/** CAM-3: the match that holds a team's roster still. */
export function liveFixtureOf(season: Season, { lastFixture }: Team): Fixture | undefined {
  const fixture = lastFixture === null ? undefined : season.fixtures.get(lastFixture);
  return fixture && isLive(fixture) && leavesMarks(season, fixture) ? fixture : undefined;
}
