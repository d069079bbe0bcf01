/** Results from a table, and corrections. A report is held to the rosters that the game was played with. */

import { other, SIDES, type Side } from '../../rules/state/words.js';
import { advanced, isManSized } from '../../rules/teams/advances.js';
import type { Correction } from '../shapes/actions.js';
import {
  type FixtureResult,
  type Report,
  type SideReport,
  type SideResult,
  unplayed,
  wasPlayed,
} from '../shapes/results.js';
import { record } from './aftermath.js';
import { castOf, type Rosters } from './cast.js';
import { fixRosters, requireOpen, requireWizard } from './fixtures.js';
import { type Office, unfit } from './office.js';
import { positionOf, raceOf, who } from './roster.js';
import { type Fixture, fixtureOf, isFriendly, isLive, stageOf } from './season.js';

export function reportResult(office: Office, fixtureId: string, report: Report): void {
  const fixture = fixtureOf(office.season, fixtureId);
  requireOpen(office, fixture);
  if (!report.forfeited) fixRosters(office, fixture);
  record(office, fixtureId, resultOf(office, fixtureOf(office.season, fixtureId), report, null));
}

export function correctResult(office: Office, fixtureId: string, { result: report, reason }: Correction): void {
  const fixture = fixtureOf(office.season, fixtureId);
  const earlier = fixture.result;
  if (reason.trim() === '') throw unfit('A correction needs a reason, which every coach can read.');
  if (isLive(fixture)) throw unfit(`It is being played, as match ${fixture.matchId}. Make a ruling on that match.`);
  if (!earlier) throw unfit('It has no result to correct. Report one.');
  if (fixture.away === null) throw unfit('A bye has no result to correct. Redraw the round, or adjust the points.');
  if (report && !report.forfeited && !fixture.fixed) fixRosters(office, fixture);
  const result = report
    ? resultOf(office, fixtureOf(office.season, fixtureId), report, earlier)
    : { ...unplayed('void', null, earlier.playedAt), reported: true };
  record(office, fixtureId, result, { reason });
}

/** What a correction leaves out of a side is kept from the `earlier` result, so that a new score revives nobody. */
function resultOf(office: Office, fixture: Fixture, report: Report, earlier: FixtureResult | null): FixtureResult {
  const { forfeited, conceded, excused = false } = report;
  const playedAt = utc(report.playedAt ?? earlier?.playedAt ?? office.occasion.at);
  if (forfeited) {
    if (Object.keys(report).some((field) => field !== 'forfeited' && field !== 'playedAt'))
      throw unfit('A forfeit was not played. Send `forfeited` alone.');
    if (isFriendly(fixture)) throw unfit('A friendly cannot be forfeited. Cancel it.');
    return { ...unplayed('forfeit', forfeited === 'both' ? null : other(forfeited), playedAt), reported: true };
  }
  const rosters = fixture.fixed;
  if (!report.home || !report.away || !rosters) throw unfit('A result needs `home` and `away`, or else `forfeited`.');
  if (excused && !conceded) throw unfit('Only a concession can be `excused`. Say who `conceded`.', 'END-7');

  const kept = earlier?.kind === 'friendly' || wasPlayed(earlier) ? earlier : null;
  const sides = {
    home: completed(rosters, 'home', report.home, kept?.home),
    away: completed(rosters, 'away', report.away, kept?.away),
  };
  for (const side of SIDES) checkSide(office, rosters, sides, side);
  const winner = winnerIn(report, sides);
  const isKnockout = fixture.stageId !== null && stageOf(office.season, fixture.stageId).terms.format === 'knockout';
  if (isKnockout && !winner) throw unfit('A knock-out needs a winner. Name the `winner` of the roll-off.', 'END-5');
  const kind = isFriendly(fixture) ? 'friendly' : conceded ? 'conceded' : 'played';
  return { kind, reported: true, winner, excused, playedAt, ...sides };
}

function utc(time: string): string {
  const date = new Date(time);
  // RFC 3339 has leap seconds, and years that an offset can push out of range.
  if (/^\d{4}-/.test(date.toJSON() ?? '')) return date.toISOString();
  throw unfit('`playedAt` is no time that a game could be played at. Write it like 2026-03-14T18:30:00Z.');
}

function completed(rosters: Rosters, side: Side, report: SideReport, earlier: SideResult | undefined): SideResult {
  const fit = rosters[side].squad.players.filter(({ missing }) => !missing).map(({ number }) => number);
  const { touchdowns, tookPart = earlier?.tookPart ?? fit, injuries = earlier?.injuries ?? [] } = report;
  const inflicted = report.inflicted ?? earlier?.inflicted.slice(0, report.casualties) ?? [];
  const casualties = report.casualties ?? (report.inflicted ? undefined : earlier?.casualties) ?? inflicted.length;
  const scorers = report.scorers ?? earlier?.scorers.slice(0, touchdowns) ?? [];
  const wizard = report.wizard ?? earlier?.wizard ?? false;
  return { touchdowns, casualties, scorers, inflicted, tookPart: [...new Set(tookPart)], injuries, wizard };
}

function winnerIn({ conceded, winner }: Report, { home, away }: Record<Side, SideResult>): Side | null {
  const leader = home.touchdowns === away.touchdowns ? null : home.touchdowns > away.touchdowns ? 'home' : 'away';
  const clear = conceded ? other(conceded) : leader;
  if (winner && clear && winner !== clear) throw unfit(`That is a win for ${clear}. Leave \`winner\` out.`);
  return clear ?? winner ?? null;
}

function checkSide(office: Office, rosters: Rosters, sides: Record<Side, SideResult>, side: Side): void {
  const { ruleset } = office;
  const { squad } = rosters[side];
  const { touchdowns, casualties, scorers, inflicted, tookPart, injuries, wizard } = sides[side];
  const fault = (detail: string, rule?: string) => unfit(`${squad.name}: ${detail}`, rule);
  const cast = castOf(ruleset, rosters, sides, side);
  const hurt = injuries.map(({ number }) => number);

  if (wizard) requireWizard(ruleset, squad);
  if (scorers.length > touchdowns) throw fault(`it has ${scorers.length} scorers for ${touchdowns} touchdowns.`);
  if (inflicted.length > casualties) throw fault(`\`inflicted\` lists more than its ${casualties} casualties.`);
  if (new Set(hurt).size < hurt.length) throw fault('a player has two injuries. Give the one that he ended with.');
  for (const number of [...tookPart, ...scorers, ...hurt, ...inflicted.flatMap(({ by }) => by ?? [])]) {
    const player = cast.find((each) => each.number === number);
    if (!player) throw fault(`nobody wears number ${number}. It has ${cast.map((each) => each.number).join(', ')}.`);
    if (player.missing) throw fault(`${who(player)} had to miss this match.`, 'CAM-4');
  }

  const taker = rosters[other(side)].squad;
  for (const { number, injury, fate } of injuries) {
    const player = cast.find((each) => each.number === number);
    if (!fate || !player) continue;
    const rule = fate === 'raised' ? 'CAM-12' : 'CAM-13';
    const isAble =
      fate === 'raised'
        ? raceOf(ruleset, taker).raises && taker.players.length < ruleset.teams.maxPlayers
        : taker.players.some(
            (each) => !each.missing && positionOf(ruleset, taker, each).skills.includes('nurgles-rot'),
          );
    if (injury !== 'dead') throw fault(`${who(player)} is not dead, so he has no \`fate\`.`, rule);
    if (!isAble) throw fault(`${taker.name} cannot have ${fate} anybody.`, rule);
    if (!isManSized(advanced(ruleset, positionOf(ruleset, squad, player), player.advances)))
      throw fault(`${who(player)} is too big or too small to be ${fate}.`, rule);
  }
  if (injuries.filter(({ fate }) => fate === 'raised').length > 1)
    throw fault('only one can be raised in a match.', 'CAM-12');
}
