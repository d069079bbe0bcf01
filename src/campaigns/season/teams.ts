/** Entering a team, and all that is done for it between matches. */
import { Problem } from '../../requests/problem.js';
import type { Refusal } from '../../rules/referee/game.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import { other } from '../../rules/state/words.js';
import { checkSheet } from '../../rules/teams/check.js';
import type { TeamSheet } from '../../rules/teams/team-sheet.js';
import type { Adjustment, Entrant, TeamAction } from '../shapes/actions.js';
import { unplayed } from '../shapes/results.js';
import { MOST_TEAMS } from '../shapes/settings.js';
import { record } from './aftermath.js';
import { cancelFixture } from './fixtures.js';
import { type Deal, strike } from './market.js';
import { forbidden, type Office, unfit } from './office.js';
import { fixturesOf, isLive, liveFixtureOf, type Season, sideOf, stageOf, type Team } from './season.js';
import { teamsIn } from './standings.js';
import { makeStarRoll, takeAdvance } from './star-roll.js';

export const LOT_SIDES = 1_000_000;

function legalSheet(ruleset: Ruleset, team: Entrant['team']): TeamSheet {
  const sheet = 'preset' in team ? Object.values(ruleset.presets).find(({ race }) => race === team.preset) : team;
  if (!sheet) {
    const known = Object.keys(ruleset.presets).join(', ');
    throw new Problem('illegal-team', `There is no such preset. Choose from ${known}.`, { rule: 'TEAM-2' });
  }
  const { problems } = checkSheet(ruleset, sheet);
  if (problems.length === 0) return sheet;
  throw new Problem('illegal-team', problems.map(({ detail }) => detail).join(' '), {
    rule: problems[0]?.rule,
    problems,
  });
}

function handIn(office: Office, teamId: string, sheet: TeamSheet): void {
  const { granted, treasury: held } = office.team(teamId);
  const treasury = checkSheet(office.ruleset, sheet).treasury + granted;
  if (treasury < 0)
    throw forbidden('CAM-10', `The team has been fined ${-granted}, so its sheet must leave that much unspent.`);
  office.emit({ type: 'sheet-handed-in', teamId, sheet });
  const amount = treasury - held;
  if (amount !== 0) office.emit({ type: 'treasury-changed', teamId, amount, cause: 'founding', rule: 'TEAM-1' });
}

export function enterTeam(office: Office, { team, name, externalId, bot }: Entrant): void {
  const { teams } = office.season;
  if (teams.size >= MOST_TEAMS) throw new Problem('limit-reached', `A campaign holds ${MOST_TEAMS} teams at most.`);
  const sheet = legalSheet(office.ruleset, team);
  // Teams that share a preset would otherwise share its name.
  const taken = new Set([...teams.values()].map((each) => each.name));
  let unique = sheet.name;
  for (let count = 2; 'preset' in team && taken.has(unique); count++) unique = `${sheet.name} ${count}`;

  const teamId = office.occasion.newId();
  office.emit({ type: 'team-entered', teamId, externalId: externalId ?? null, bot: bot ?? null });
  handIn(office, teamId, { ...sheet, name: name ?? unique });
  office.roll({ for: 'lot', teamId }, 1, LOT_SIDES);
}

/** Why a team can make no such deal at present, whatever its price. */
export function refuseDealing(season: Season, team: Team, { type }: Deal): Refusal | undefined {
  if (season.finished) return { rule: 'CAM-10', detail: 'The campaign is finished.' };
  const isRosterChange = type !== 'book-wizard' && type !== 'cancel-wizard';
  if (isRosterChange && season.settings.progression === 'resurrection')
    return { rule: 'CAM-10', detail: 'Rosters do not change in a resurrection event.' };
  if (liveFixtureOf(season, team)) return { rule: 'CAM-3', detail: 'A roster cannot change during a match.' };
  const [step] = team.owes;
  return step && { rule: 'CAM-6', detail: `The team owes its ${step.kind} first. Its \`decision\` has the options.` };
}

export function manageTeam(office: Office, teamId: string, action: TeamAction): void {
  const { season, ruleset, occasion } = office;
  const team = office.team(teamId);
  switch (action.type) {
    case 'star-roll':
    case 'advance': {
      const [step] = team.owes;
      if (liveFixtureOf(season, team)) throw forbidden('CAM-3', 'A roster cannot change during a match.');
      if (step?.kind !== action.type)
        throw forbidden('CAM-6', step ? `The team owes its ${step.kind} first.` : 'The team owes no step.');
      if (action.type === 'star-roll') makeStarRoll(office, team, step, action.number);
      else takeAdvance(office, team, step, action.advance);
      break;
    }
    case 'replace-sheet':
      replaceSheet(office, team, action.team);
      break;
    case 'drop':
      drop(office, team);
      break;
    case 'rejoin':
      if (occasion.by.kind === 'coach') throw new Problem('missing-scope', 'Only an organiser can take a team back.');
      if (!team.dropped) throw unfit('The team has not dropped.');
      office.emit({ type: 'team-rejoined', teamId });
      break;
    default: {
      const outcome = refuseDealing(season, team, action) ?? strike(ruleset, team, action, occasion.seq);
      if (!Array.isArray(outcome)) throw forbidden(outcome.rule, outcome.detail);
      for (const event of outcome) office.emit(event);
    }
  }
}

function replaceSheet(office: Office, team: Team, choice: Entrant['team']): void {
  if (team.lastFixture !== null) throw forbidden('CAM-3', 'The team has played, so its sheet cannot be replaced.');
  const sheet = legalSheet(office.ruleset, choice);
  if (sheet.veteran && office.occasion.by.kind === 'coach')
    throw forbidden('TEAM-1', 'A veteran sheet has no budget, so only an organiser may hand one in.');
  handIn(office, team.id, 'preset' in choice ? { ...sheet, name: team.name } : sheet);
}

function drop(office: Office, team: Team): void {
  if (team.dropped) throw unfit('The team has dropped already.');
  const open = [...office.season.fixtures.values()].filter((each) => sideOf(each, team.id) && !each.result);
  if (open.some(isLive))
    throw unfit('The team is in a match. Concede it, or have it ruled on, and then drop.', 'CAM-3');
  office.emit({ type: 'team-dropped', teamId: team.id });
  for (const fixture of open) {
    const winner = other(sideOf(fixture, team.id) ?? 'home');
    if (fixture.roundId === null) cancelFixture(office, fixture.id);
    else record(office, fixture.id, unplayed('forfeit', winner, office.occasion.at));
  }
}

export function adjustTeam(office: Office, teamId: string, { points, treasury, stageId, reason }: Adjustment): void {
  const { season } = office;
  const team = office.team(teamId);
  if (!points && !treasury) throw unfit('An adjustment needs `points` or `treasury`, other than 0.');
  if (treasury) {
    if (team.treasury + treasury < 0)
      throw unfit(`The treasury holds ${team.treasury}, and there is no debt.`, 'CAM-10');
    office.emit({ type: 'treasury-changed', teamId, amount: treasury, cause: 'adjustment', reason });
  }
  if (points) {
    const own = [...season.stages.values()].filter((each) => teamsIn(season, each).some(({ id }) => id === teamId));
    const begun = own.findLast(({ id }) => fixturesOf(season, { stageId: id }).length > 0);
    const stage = stageId ? stageOf(season, stageId) : (begun ?? own[0]);
    office.emit({ type: 'points-adjusted', teamId, stageId: stage?.id ?? null, points, reason });
  }
}
