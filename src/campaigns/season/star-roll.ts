/** CAM-6 to CAM-8: the Star Player Roll, the advance and the Draft. */
import { sum } from '../../rules/referee/dice.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import { CHARACTERISTICS, refuseAdvance } from '../../rules/teams/advances.js';
import type { TeamAction } from '../shapes/actions.js';
import type { RosterPlayer, Step } from '../shapes/events.js';
import { forbidden, type Office } from './office.js';
import { positionOf, topUp, who } from './roster.js';
import type { Team } from './season.js';

const HOUR_MS = 3_600_000;
const INCREASES: Readonly<Record<number, string>> = { 10: 'ma', 11: 'ag', 12: 'st' };
const TITLES = ['Rookie', 'Experienced', 'Veteran', 'Emerging Star', 'Star Player', 'Super Star', 'Mega Star'];
/** What an absent coach takes, if he can: the first of these. */
const FAVOURITES = ['st', 'ag', 'ma', 'block', 'dodge', 'guard', 'sure-hands', 'tackle', 'mighty-blow', 'side-step'];

export const titleOf = ({ rolls }: RosterPlayer): string => TITLES[Math.min(rolls, TITLES.length - 1)] ?? '';

/** The D6 that keeps a player from the Draft once he has made that many rolls. */
export const staysOn = (rolls: number): number => Math.min(rolls + 1, 7);

export function owe(office: Office, teamId: string, step: Omit<Step, 'id' | 'deadline'>): void {
  const { season, occasion } = office;
  const hours = office.team(teamId).bot ? 0 : season.settings.stepHours || null;
  const deadline = hours === null ? null : new Date(Date.parse(occasion.at) + hours * HOUR_MS).toISOString();
  office.emit({ type: 'step-owed', teamId, step: { id: occasion.newId(), ...step, deadline } });
}

export function candidatesOf(team: Team, { players }: Pick<Step, 'players'>): RosterPlayer[] {
  return team.players.filter(({ id }) => players.includes(id));
}

/** CAM-7: every advance that these dice allow him. */
export function advancesFor(ruleset: Ruleset, team: Team, player: RosterPlayer, dice: readonly number[]): string[] {
  const position = positionOf(ruleset, team, player);
  const isDouble = dice.length === 2 && dice[0] === dice[1];
  const increases = CHARACTERISTICS.filter((each) => each === INCREASES[sum([...dice])]);
  const skills = ruleset.skills.all.filter(
    ({ kind, category }) => isDouble || (kind === 'skill' && position.access.includes(category)),
  );
  return [...increases, ...skills.map(({ id }) => id)].filter(
    (advance) => !refuseAdvance(ruleset, position, player.advances, advance),
  );
}

export function defaultFor(ruleset: Ruleset, team: Team, step: Step): TeamAction {
  // The player with the fewest rolls is the least likely to be drafted.
  const [player] = candidatesOf(team, step).sort((a, b) => a.rolls - b.rolls);
  if (!player) throw new Error('a step has no player left');
  if (step.kind === 'star-roll') return { type: 'star-roll', number: player.number };
  const advances = advancesFor(ruleset, team, player, step.values);
  return { type: 'advance', advance: FAVOURITES.find((each) => advances.includes(each)) ?? advances[0] ?? '' };
}

export function makeStarRoll(office: Office, team: Team, step: Step, number: number): void {
  const candidates = candidatesOf(team, step);
  const player = candidates.find((each) => each.number === number);
  if (!player) {
    const numbers = candidates.map((each) => each.number).join(', ');
    throw forbidden('CAM-6', `The roll is for a player on the roster who took part: number ${numbers}.`);
  }
  const [teamId, { fixtureId }] = [team.id, step];
  const about = { for: 'star-roll', teamId, playerId: player.id, number, fixtureId, rule: 'CAM-7' };
  const values = office.roll(about, office.season.settings.starRoll === 'd6' ? 1 : 2);
  office.emit({ type: 'step-closed', teamId, stepId: step.id });
  if (advancesFor(office.ruleset, team, player, values).length === 0)
    advanceAndDraft(office, teamId, step, player, null);
  else owe(office, teamId, { kind: 'advance', fixtureId, players: [player.id], values });
}

export function takeAdvance(office: Office, team: Team, step: Step, advance: string): void {
  const [player] = candidatesOf(team, step);
  if (!player) throw new Error('a step has no player left');
  const advances = advancesFor(office.ruleset, team, player, step.values);
  if (!advances.includes(advance)) {
    const roll = step.values.join(' and ');
    throw forbidden('CAM-7', `With a roll of ${roll}, ${who(player)} may take one of ${advances.join(', ')}.`);
  }
  office.emit({ type: 'step-closed', teamId: team.id, stepId: step.id });
  advanceAndDraft(office, team.id, step, player, advance);
}

function advanceAndDraft(
  office: Office,
  teamId: string,
  step: Step,
  player: RosterPlayer,
  advance: string | null,
): void {
  const about = { teamId, playerId: player.id, number: player.number, fixtureId: step.fixtureId };
  office.emit({ type: 'player-advanced', ...about, advance, rule: 'CAM-7' });
  const needed = staysOn(player.rolls + 1);
  if (sum(office.roll({ for: 'draft', ...about, needed, rule: 'CAM-8' })) >= needed) return;
  office.emit({ type: 'player-left', ...about, cause: 'drafted', rule: 'CAM-8' });
  afterDepartures(office, teamId);
}

/** CAM-6: a step falls away with the last player whom it could concern. */
export function afterDepartures(office: Office, teamId: string): void {
  const team = office.team(teamId);
  for (const step of team.owes) {
    if (candidatesOf(team, step).length === 0) office.emit({ type: 'step-closed', teamId, stepId: step.id });
  }
  topUp(office, teamId);
}
