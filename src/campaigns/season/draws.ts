/** The service's own draw for the next round of a stage. Null is an empty place in a knock-out's bracket. */
import { Problem } from '../../requests/problem.js';
import { bracket, nextKnockout } from '../pairing/knockout.js';
import { nextRoundRobin } from '../pairing/round-robin.js';
import { pairSwiss, type SwissEntrant } from '../pairing/swiss.js';
import type { Pair } from '../pairing/types.js';
import { type Office, unfit } from './office.js';
import { fixturesOf, type Stage, winnerOf } from './season.js';
import { activeIn, legsOf } from './stages.js';
import { standingsOf } from './standings.js';

const DRAW_SIDES = 1_000_000;

export function drawFor(office: Office, stage: Stage, allowRematches: boolean): (Pair | null)[] {
  const { season } = office;
  const active = activeIn(season, stage);
  if (stage.terms.format === 'knockout') return knockoutDraw(office, stage, active);
  if (active.length < 2) throw unfit('A round needs two teams that have not dropped. Enter more first.');
  if (stage.terms.format === 'swiss') return swissDraw(office, stage, allowRematches);
  return nextRoundRobin(active, fixturesOf(season, { stageId: stage.id }), legsOf(stage)) ?? [];
}

function swissDraw(office: Office, stage: Stage, allowRematches: boolean): Pair[] {
  const fixtures = fixturesOf(office.season, { stageId: stage.id });
  const free = fixtures.filter(({ result }) => result?.kind === 'bye' || result?.kind === 'forfeit').map(winnerOf);
  const rank = (): SwissEntrant[] =>
    standingsOf(office.season, stage)
      .filter(({ team }) => !team.dropped)
      .map(({ team: { id }, points }) => ({ id, points, hadFreeWin: free.includes(id) }));
  let entrants = office.occasion.once?.(rank) ?? rank();
  if (stage.rounds.length === 0) {
    const lots = office.roll({ for: 'draw' }, entrants.length, DRAW_SIDES);
    entrants = entrants
      .map((entrant, index) => ({ ...entrant, points: 0, lot: lots[index] ?? 0 }))
      .sort((a, b) => b.lot - a.lot);
  }
  const { pairs, rematches } = pairSwiss(entrants, fixtures, office.occasion.solve);
  if (rematches.length === 0 || allowRematches) return pairs;
  const names = rematches.map(({ home, away }) => [home, away ?? home].map((id) => office.team(id).name).join(' and '));
  throw new Problem(
    'rematch-unavoidable',
    `Every draw has a rematch. The best has ${names.join('; ')} meet again. Set \`allowRematches\` to accept that.`,
  );
}

function knockoutDraw({ season }: Office, stage: Stage, active: readonly string[]): (Pair | null)[] {
  const last = stage.rounds.at(-1);
  if (!last && active.length < 2) throw unfit('A knock-out needs two teams that have not dropped.');
  if (!last) return bracket(active);
  const fixtures = fixturesOf(season, { roundId: last.id });
  const undecided = fixtures.find(({ result }) => !result?.winner && result?.kind !== 'forfeit');
  if (undecided) throw unfit(`Fixture ${undecided.id} has no winner. Correct its result, or play it again.`);
  const winners = Array.from({ length: last.tables + (last.tables % 2) }, (_, index) => {
    const fixture = fixtures.find(({ table }) => table === index + 1);
    const winner = fixture ? winnerOf(fixture) : null;
    return winner && active.includes(winner) ? winner : null;
  });
  return nextKnockout(winners, stage.teams ?? []);
}
