/** What a roster is worth, and who has room on it. */
import { sum } from '../../rules/referee/dice.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import type { Lineup } from '../../rules/state/lineup.js';
import { checkSheet, lineupOf, RATING_PER_ROLL, type SheetProblem } from '../../rules/teams/check.js';
import { findPosition, findRace, type Race, type RosterPosition } from '../../rules/teams/races.js';
import type { TeamSheet } from '../../rules/teams/team-sheet.js';
import type { RosterPlayer } from '../shapes/events.js';
import type { Office } from './office.js';
import type { Fixed, Squad } from './season.js';

export function raceOf({ teams }: Ruleset, squad: Squad): Race {
  const race = findRace(squad.race, teams);
  if (!race) throw new Error(`there is no race ${squad.race}`);
  return race;
}

export function positionOf(ruleset: Ruleset, squad: Squad, { position }: RosterPlayer): RosterPosition {
  const found = findPosition(raceOf(ruleset, squad), position);
  if (!found) throw new Error(`${squad.race} has no ${position}`);
  return found;
}

export function sheetOf(squad: Squad, roster = squad.players): TeamSheet {
  const { name, race, fanFactor, apothecary, assistantCoaches, cheerleaders, rerolls, treasury } = squad;
  const players = roster.map(({ number, name, position, advances }) => ({
    number,
    ...(name !== null && { name }),
    position,
    advances,
  }));
  return {
    name,
    race,
    fanFactor,
    apothecary,
    assistantCoaches,
    cheerleaders,
    rerolls,
    veteran: true,
    treasury,
    players,
  };
}

/** TEAM-7. A sheet counts advances, so the rolls that gave none are added here. */
export function worthOf(ruleset: Ruleset, squad: Squad): { cost: number; rating: number } {
  const { cost, rating } = checkSheet(ruleset, sheetOf(squad));
  const empty = sum(squad.players.map(({ rolls, advances }) => rolls - advances.length));
  return { cost, rating: rating + empty * RATING_PER_ROLL };
}

/** CAM-4: the injured sit out, and still count in the rating. */
export function lineupFor(ruleset: Ruleset, { squad, rating }: Fixed, wizard: boolean): Lineup {
  const absent = squad.players.filter(({ missing }) => missing).map(({ number }) => number);
  const fit = squad.players.filter(({ missing }) => !missing);
  return { ...lineupOf(ruleset, sheetOf(squad, fit), wizard), rating, ...(absent.length > 0 && { absent }) };
}

/** TEAM-2, TEAM-3: why a player cannot join. */
export function refusePlayer(ruleset: Ruleset, squad: Squad, player: RosterPlayer): SheetProblem | undefined {
  const { problems } = checkSheet(ruleset, sheetOf(squad, [...squad.players, player]));
  return problems.find(({ code }) => code !== 'too-few-players');
}

export function freeNumber(players: readonly RosterPlayer[]): number {
  let number = 1;
  while (players.some((player) => player.number === number)) number++;
  return number;
}

export function rookie(id: string, number: number, position: string, name: string | null = null): RosterPlayer {
  return { id, number, name, position, advances: [], rolls: 0, missing: false };
}

export function who({ number, name }: Pick<RosterPlayer, 'number' | 'name'>): string {
  return name === null ? `number ${number}` : `${name} (number ${number})`;
}

/** CAM-11 */
export function topUp(office: Office, teamId: string): void {
  const { ruleset, occasion } = office;
  for (let team = office.team(teamId); team.players.length < ruleset.teams.minPlayers; team = office.team(teamId)) {
    const number = freeNumber(team.players);
    const recruit = ({ id }: RosterPosition): RosterPlayer => rookie(`${occasion.seq}-${number}`, number, id);
    const [cheapest] = raceOf(ruleset, team)
      .positions.filter((position) => !refusePlayer(ruleset, team, recruit(position)))
      .sort((a, b) => a.cost - b.cost);
    if (!cheapest) throw new Error(`${team.race} has no position with room`);
    office.emit({ type: 'player-joined', teamId, player: recruit(cheapest), cause: 'topped-up', rule: 'CAM-11' });
    const paid = Math.min(cheapest.cost, team.treasury);
    if (paid > 0) office.emit({ type: 'treasury-changed', teamId, amount: -paid, cause: 'player', rule: 'CAM-11' });
  }
}
