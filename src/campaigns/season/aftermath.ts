/**
 * What a result does to its two teams (CAM-4 to CAM-13). Each step moves a team from what the fixture has done to it so
 * far to what this result should do. So a first result and a correction are one procedure.
 */
import { sum } from '../../rules/referee/dice.js';
import { other, SIDES, type Side } from '../../rules/state/words.js';
import type { EventOf, RosterPlayer } from '../shapes/events.js';
import { type FixtureResult, wasPlayed } from '../shapes/results.js';
import { castOf, type Rosters, recruitmentOf, survivorsOf } from './cast.js';
import type { Office } from './office.js';
import { freeNumber, refusePlayer, who } from './roster.js';
import { casualtiesOf } from './scoring.js';
import { type Account, fixtureOf, leavesMarks, liveFixtureOf, roundOf } from './season.js';
import { noteStandingDraws } from './standing-draws.js';
import { afterDepartures, candidatesOf, owe } from './star-roll.js';

const WINNINGS_PER_PIP = 10;
const FAN_FACTOR_BONUS = { 'semi-final': 1, final: 2 };

/** One team's part in one result. */
interface Reckoning {
  readonly office: Office;
  readonly fixtureId: string;
  readonly teamId: string;
  readonly side: Side;
  readonly rosters: Rosters;
  readonly result: FixtureResult;
  /** The result that this one corrects. */
  readonly earlier: FixtureResult | null;
  account(side?: Side): Account;
  notUndone(cause: string, detail: string, amount?: number): void;
}

export function record(
  office: Office,
  fixtureId: string,
  result: FixtureResult,
  grounds: Pick<EventOf<'result-recorded'>, 'receipt' | 'reason'> = {},
): void {
  const { season } = office;
  const before = fixtureOf(season, fixtureId);
  office.emit({ type: 'result-recorded', fixtureId, result, ...grounds });
  noteStandingDraws(office, before);

  const rosters = before.fixed;
  if (!rosters || !leavesMarks(season, before)) return;
  const reckonings = SIDES.map((side): Reckoning => {
    const teamId = before[side] ?? before.home;
    return {
      office,
      fixtureId,
      teamId,
      side,
      rosters,
      result,
      earlier: before.result,
      account: (of = side) => (fixtureOf(season, fixtureId).fixed ?? rosters)[of].account,
      notUndone: (cause, detail, amount) =>
        office.emit({ type: 'not-undone', fixtureId, teamId, cause, ...(amount && { amount }), detail }),
    };
  });
  // A concession moves one team's winnings to the other, so both dice are rolled before either is paid.
  for (const step of [payWizard, mendRoster, rollWinnings, payWinnings, oweStarRoll, rollFanFactor])
    for (const reckoning of reckonings) step(reckoning);
}

function pay(
  { office, teamId, fixtureId, account, notUndone }: Reckoning,
  cause: 'winnings' | 'wizard',
  due: number,
): void {
  const owed = due - account()[cause];
  const amount = Math.max(owed, -office.team(teamId).treasury);
  const rule = cause === 'wizard' ? 'CAM-1' : 'CAM-5';
  if (amount !== 0) office.emit({ type: 'treasury-changed', teamId, amount, cause, fixtureId, rule });
  if (amount > owed)
    notUndone(
      cause,
      `${amount - owed} of the ${-owed} to be taken back has been spent, and was not taken.`,
      amount - owed,
    );
}

function payWizard(reckoning: Reckoning): void {
  const { office, result, side } = reckoning;
  pay(reckoning, 'wizard', wasPlayed(result) && result[side].wizard ? -office.ruleset.teams.wizardPrice : 0);
}

function rollWinnings({ office, teamId, fixtureId, result, account }: Reckoning): void {
  if (wasPlayed(result) && !account().winningsDie) office.roll({ for: 'winnings', teamId, fixtureId, rule: 'CAM-5' });
}

/** CAM-5 */
function payWinnings(reckoning: Reckoning): void {
  const { result, side, account } = reckoning;
  const earned = (by: Side): number =>
    ((account(by).winningsDie ?? 0) + Number(result.winner === by)) * WINNINGS_PER_PIP;
  const takesAll = result.kind === 'conceded' && !result.excused;
  const due = takesAll ? (result.winner === side ? earned(side) + earned(other(side)) : 0) : earned(side);
  pay(reckoning, 'winnings', wasPlayed(result) ? due : 0);
}

/** CAM-4, CAM-12, CAM-13 */
function mendRoster(reckoning: Reckoning): void {
  const { office, teamId, fixtureId, side, rosters, result, earlier, notUndone } = reckoning;
  const [was, now] = [earlier, result].map((each) => survivorsOf(office.ruleset, rosters, each, side)) as [
    RosterPlayer[],
    RosterPlayer[],
  ];
  const isPlaying = liveFixtureOf(office.season, office.team(teamId)) !== undefined;
  const onRoster = ({ id }: RosterPlayer) => office.team(teamId).players.find((player) => player.id === id);
  const about = ({ id, number }: RosterPlayer) => ({ teamId, playerId: id, number, fixtureId, rule: 'CAM-4' });

  for (const player of was.filter(({ id }) => !now.some((each) => each.id === id)).map(onRoster)) {
    if (!player) continue;
    const cause = recruitmentOf(player, rosters) ? 'corrected' : 'died';
    if (isPlaying) notUndone('roster', `${who(player)} should have left, but the team is in a match.`);
    else office.emit({ type: 'player-left', ...about(player), cause });
  }
  for (const player of now) {
    const before = was.find(({ id }) => id === player.id);
    const present = onRoster(player);
    if (!before && !present) bringIn(reckoning, player, isPlaying);
    if (!before || !present || before.missing === player.missing) continue;
    if (office.team(teamId).lastFixture === fixtureId)
      office.emit({ type: 'fitness-changed', ...about(present), missing: player.missing });
    else notUndone('fitness', `${who(present)} should ${player.missing ? '' : 'not '}have missed the next match.`);
  }
}

function bringIn(reckoning: Reckoning, wanted: RosterPlayer, isPlaying: boolean): void {
  const { office, teamId, fixtureId, rosters, earlier, notUndone } = reckoning;
  const team = office.team(teamId);
  const departure = team.departed.find(({ player }) => player.id === wanted.id);
  // One who was fired or drafted, or who died in another match, stays gone.
  if (departure && (departure.fixtureId !== fixtureId || departure.cause === 'drafted')) return;

  const number = team.players.some((each) => each.number === wanted.number) ? freeNumber(team.players) : wanted.number;
  const missing = wanted.missing && team.lastFixture === fixtureId;
  const player = { ...(departure?.player ?? wanted), number, missing };
  const obstacle = isPlaying ? 'The team is in a match.' : refusePlayer(office.ruleset, team, player)?.detail;
  const grounds = recruitmentOf(player, rosters) ?? { cause: 'corrected', rule: 'CAM-4' };
  if (!obstacle) office.emit({ type: 'player-joined', teamId, player, fixtureId, ...grounds });
  else if (earlier) notUndone('roster', `${who(wanted)} should be on the roster, and cannot be put on it. ${obstacle}`);
}

/** CAM-6, and then CAM-11: a rookie who makes up the numbers took no part. */
function oweStarRoll({ office, teamId, fixtureId, side, rosters, result, account, notUndone }: Reckoning): void {
  const cast = wasPlayed(result) ? castOf(office.ruleset, rosters, result, side) : [];
  const players = cast.filter(({ number }) => result[side].tookPart.includes(number)).map(({ id }) => id);
  const { star } = account();
  const owed = office.team(teamId).owes.find((step) => step.fixtureId === fixtureId);
  // A roll that still waits for its advance holds while its player took part and is on the roster.
  const stands =
    owed?.kind === 'advance'
      ? candidatesOf(office.team(teamId), owed).some(({ id }) => players.includes(id))
      : owed && String(owed.players) === String(players);

  if (owed && !stands) office.emit({ type: 'step-closed', teamId, stepId: owed.id });
  if (star && !players.includes(star))
    notUndone(
      'star-roll',
      'Its Star Player Roll, and the Draft after it, were made for a player who now took no part.',
    );
  if (!star && !stands && candidatesOf(office.team(teamId), { players }).length > 0)
    owe(office, teamId, { kind: 'star-roll', fixtureId, players, values: [] });
  afterDepartures(office, teamId);
}

/** CAM-9 */
function rollFanFactor({ office, teamId, fixtureId, side, rosters, result, account }: Reckoning): void {
  const { season } = office;
  const rule = 'CAM-9';
  if (wasPlayed(result) && season.settings.fanFactorRoll && !account().fanFactorDie)
    office.roll({ for: 'fan-factor', teamId, fixtureId, rule });
  const { fanFactorDie, fanFactor: given } = account();
  if (!fanFactorDie) return;

  const { roundId } = fixtureOf(season, fixtureId);
  const tier = roundId && roundOf(season, roundId).tier;
  const total = sum([
    fanFactorDie,
    result.winner === null ? 0 : result.winner === side ? 1 : -1,
    Number(result[side].touchdowns >= 2),
    Number(casualtiesOf(result[side], 'caused') >= 2),
    tier ? FAN_FACTOR_BONUS[tier] : 0,
    -Math.floor(rosters[side].squad.fanFactor / 10),
  ]);
  const due = wasPlayed(result) ? Number(total >= 6) - Number(total <= 1) : 0;
  const change = Math.max(due - given, 1 - office.team(teamId).fanFactor);
  if (change !== 0) office.emit({ type: 'fan-factor-changed', teamId, change, fixtureId, rule });
}
