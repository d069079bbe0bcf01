/** Arranging a single fixture, and starting one. */
import { limitOf } from '../../matches/clock.js';
import { Problem } from '../../requests/problem.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import { SIDES, type Side } from '../../rules/state/words.js';
import { wizardProblems } from '../../rules/teams/check.js';
import type { Challenge, MatchTerms } from '../shapes/actions.js';
import { type Office, unfit } from './office.js';
import { optionsOf } from './options.js';
import { sheetOf, worthOf } from './roster.js';
import {
  type Fixture,
  fixtureOf,
  isLive,
  leavesMarks,
  liveFixtureOf,
  type Season,
  type Squad,
  type Stage,
  stageOf,
  type Team,
} from './season.js';
import { seedStage } from './stages.js';
import { teamsIn } from './standings.js';

export const MOST_CHALLENGES = 32;

export function requireEntrant(season: Season, stage: Stage | undefined, team: Team): void {
  if (team.dropped) throw unfit(`${team.name} has dropped. Have it rejoin first.`);
  if (!teamsIn(season, stage).some(({ id }) => id === team.id)) throw unfit(`${team.name} is not in that stage.`);
}

function ladderFor(office: Office, stageId: string | undefined): Stage {
  const { season } = office;
  const stages = stageId ? [stageOf(season, stageId)] : [...season.stages.values()];
  const ladder = stages.findLast(({ terms }) => terms.format === 'ladder');
  if (ladder) return seedStage(office, ladder);
  throw unfit('Only a ladder takes challenges. Add a ladder stage, pair a round, or set `friendly`.');
}

export function addFixture(office: Office, { home, away, stageId, friendly, externalId }: Challenge): string {
  const { season, occasion } = office;
  const challenger = occasion.by.teamId;
  const waiting = [...season.fixtures.values()].filter(
    (each) => challenger && each.challenger === challenger && !each.result,
  );
  if (waiting.length >= MOST_CHALLENGES)
    throw new Problem('limit-reached', `A team may have ${MOST_CHALLENGES} challenges open. Withdraw one first.`);
  if (home === away) throw unfit('A team cannot play itself.');
  if (friendly && stageId) throw unfit('A friendly is in no stage. Leave `stageId` out.');
  const ladder = friendly ? undefined : ladderFor(office, stageId);
  for (const id of [home, away]) requireEntrant(season, ladder, office.team(id));

  const fixtureId = occasion.newId();
  office.emit({
    type: 'fixture-added',
    fixtureId,
    stageId: ladder?.id ?? null,
    roundId: null,
    table: null,
    home,
    away,
    challenger,
    externalId: externalId ?? null,
  });
  return fixtureId;
}

export function cancelFixture(office: Office, fixtureId: string): void {
  const { home, away, matchId, result } = fixtureOf(office.season, fixtureId);
  if (result ? result.kind !== 'bye' && result.kind !== 'void' : matchId) {
    const names = [home, away ?? home].map((id) => office.team(id).name).join(' against ');
    throw unfit(`${names} has begun, so it cannot be taken away. Void it first.`);
  }
  office.emit({ type: 'fixture-cancelled', fixtureId, home, away });
}

/** Refuses a fixture that cannot be played now. One whose result was voided can be played again. */
export function requireOpen({ occasion }: Office, fixture: Fixture): void {
  if (fixture.away === null) throw unfit('A bye is not played. Redraw the round to give the team an opponent.');
  if (isLive(fixture))
    throw unfit(`It is being played, as match ${fixture.matchId}. A ruling on that match can end it.`);
  if (fixture.result && fixture.result.kind !== 'void')
    throw unfit('It has its result. Post a correction to change that.');
  if (fixture.challenger && fixture.challenger === occasion.by.teamId)
    throw unfit('This is your own challenge. The other coach accepts it by starting or reporting the game.');
}

/** CAM-1, CAM-3 */
export function fixRosters(office: Office, fixture: Fixture): Record<Side, Team> {
  const { season, ruleset } = office;
  const [home, away] = SIDES.map((side) => office.team(fixture[side] ?? fixture.home)) as [Team, Team];
  for (const team of leavesMarks(season, fixture) ? [home, away] : []) {
    const [live, [step]] = [liveFixtureOf(season, team), team.owes];
    if (live) throw unfit(`${team.name} is in another match, ${live.matchId}, which must end first.`, 'CAM-3');
    if (step) throw unfit(`${team.name} (${team.id}) owes its ${step.kind} from its last match first.`, 'CAM-3');
  }
  const ratings = [home, away].map((team) => worthOf(ruleset, team).rating);
  office.emit({ type: 'rosters-fixed', fixtureId: fixture.id, ratings });
  return { home, away };
}

export function requireWizard(ruleset: Ruleset, team: Squad): void {
  const [problem] = wizardProblems(ruleset, sheetOf(team));
  if (problem) throw new Problem('illegal-team', `${team.name}: ${problem.detail}`, { rule: problem.rule });
}

/** CAM-1: the ratings are fixed before the wizards are paid. */
export function openMatch(office: Office, fixtureId: string, terms: MatchTerms): void {
  const { season, ruleset, occasion } = office;
  const fixture = fixtureOf(season, fixtureId);
  requireOpen(office, fixture);
  const teams = fixRosters(office, fixture);
  const wizards: string[] = [];
  for (const side of SIDES) {
    const team = teams[side];
    const teamId = team.id;
    if (team.dropped) throw unfit(`${team.name} has dropped. Have it rejoin first.`);
    if (terms[side] && occasion.by.teamId && occasion.by.teamId !== teamId)
      throw new Problem('wrong-seat', 'A coach sets the terms of their own side only.');
    const hires = terms[side]?.wizard ?? (team.wizardBooked && wizardProblems(ruleset, sheetOf(team)).length === 0);
    if (team.wizardBooked) office.emit({ type: 'wizard-booked', teamId, booked: false });
    if (!hires) continue;
    requireWizard(ruleset, team);
    wizards.push(teamId);
    const amount = -ruleset.teams.wizardPrice;
    if (leavesMarks(season, fixture))
      office.emit({ type: 'treasury-changed', teamId, amount, cause: 'wizard', fixtureId, rule: 'CAM-1' });
  }
  const bots = { home: terms.home?.bot ?? teams.home.bot, away: terms.away?.bot ?? teams.away.bot };
  const options = optionsOf(ruleset, season, fixture);
  const clock = terms.clock ?? season.settings.clock;
  office.emit({
    type: 'match-opened',
    fixtureId,
    matchId: occasion.newId(),
    options,
    bots,
    wizards,
    ...(clock && { clock: limitOf(clock) }),
  });
}
