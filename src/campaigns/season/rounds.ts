/** Pairing a round, and changing its draw by hand. */
import { Problem } from '../../requests/problem.js';
import type { NewRound, Pairing, Redraw } from '../shapes/actions.js';
import { unplayed } from '../shapes/results.js';
import { record } from './aftermath.js';
import { drawFor } from './draws.js';
import { cancelFixture, openMatch, requireEntrant } from './fixtures.js';
import { type Office, unfit } from './office.js';
import { layered } from './options.js';
import { fixturesOf, type Round, roundOf, type Stage, stageOf } from './season.js';
import { isFullyPaired, legsOf, seedStage } from './stages.js';

type Teams = Pick<Pairing, 'home' | 'away'>;

const teamsOf = ({ home, away }: Teams): string[] => (away ? [home, away] : [home]);
const meeting = (pairing: Teams): string => teamsOf(pairing).sort().join();

/** `pairings` are somebody's own, and none of them is a fixture yet. */
function checkPairings(office: Office, stage: Stage, pairings: readonly Pairing[], allowRematches = false): void {
  const { season } = office;
  const placed = new Set<string>();
  for (const team of pairings.flatMap(teamsOf).map((id) => office.team(id))) {
    if (placed.has(team.id)) throw unfit(`${team.name} is in the draw twice.`);
    requireEntrant(season, stage, team);
    placed.add(team.id);
  }
  if (allowRematches || stage.terms.format === 'knockout') return;
  const met = new Map<string, number>();
  for (const pair of fixturesOf(season, { stageId: stage.id }).map(meeting)) met.set(pair, (met.get(pair) ?? 0) + 1);
  const again = pairings.find((each) => each.away && (met.get(meeting(each)) ?? 0) >= legsOf(stage));
  if (!again) return;
  const names = teamsOf(again).map((id) => office.team(id).name);
  throw unfit(
    `${names.join(' and ')} have met in this stage already. Set \`allowRematches\` if they are to meet again.`,
  );
}

function seat(office: Office, stage: Stage, round: Pick<Round, 'id'>, table: number, pairing: Pairing): string {
  const { home, away = null, externalId = null } = pairing;
  const fixtureId = office.occasion.newId();
  const place = { stageId: stage.id, roundId: round.id, table };
  office.emit({ type: 'fixture-added', fixtureId, ...place, home, away, challenger: null, externalId });
  // In a round robin everybody sits out as often, so a bye is no win.
  const winner = stage.terms.format === 'round-robin' ? null : 'home';
  if (!away) record(office, fixtureId, unplayed('bye', winner, office.occasion.at));
  return fixtureId;
}

function requireNextRound({ season }: Office, stage: Stage, wanted: NewRound): void {
  const { format } = stage.terms;
  if (format === 'ladder') throw unfit("A ladder has no rounds. Post a challenge to the campaign's `/fixtures`.");
  if (isFullyPaired(season, stage) && !(wanted.fixtures && format === 'round-robin'))
    throw unfit(`Round ${stage.rounds.length} was the last of this stage. Add another stage to play on.`);
  // A league may publish its schedule ahead, but only by number, or two callers who want one round would make two.
  const mayRunAhead = format === 'round-robin';
  if (mayRunAhead && wanted.number) return;
  const waiting = fixturesOf(season, { stageId: stage.id }).filter(({ result }) => !result);
  if (waiting.length === 0) return;
  throw unfit(
    `Round ${stage.rounds.length} has ${waiting.length} fixtures with no result, such as ${waiting[0]?.id}. Finish or forfeit them first${mayRunAhead ? ', or give the `number` of the round to pair ahead' : ''}.`,
  );
}

export function pairRound(office: Office, stageId: string, wanted: NewRound): Round {
  const { season, ruleset, occasion } = office;
  const { fixtures: own, allowRematches = false, externalId = null } = wanted;
  const number = stageOf(season, stageId).rounds.length + 1;
  if ((wanted.number ?? number) < number)
    throw new Problem('already-exists', `Round ${wanted.number} has been paired. Read it from the stage's rounds.`);
  if ((wanted.number ?? number) > number) throw unfit(`The next round is ${number}.`);
  requireNextRound(office, stageOf(season, stageId), wanted);
  const stage = seedStage(office, stageOf(season, stageId));
  const { terms } = stage;
  const isKnockout = terms.format === 'knockout';
  if (own) checkPairings(office, stage, own, allowRematches);
  if (own && isKnockout) {
    const through = drawFor(office, stage, true).flatMap((pair) => (pair ? teamsOf(pair) : []));
    if (own.flatMap(teamsOf).sort().join() !== through.sort().join())
      throw unfit(`The draw must hold exactly the teams that are still in: ${through.join(', ')}.`);
  }

  const draw = own ?? drawFor(office, stage, allowRematches);
  const tier = isKnockout && draw.length <= 2 ? (draw.length === 1 ? 'final' : 'semi-final') : null;
  const options = layered(
    ruleset,
    season.settings.options,
    isKnockout ? { overtime: true } : undefined,
    terms.options,
    tier ? { final: terms.final, 'semi-final': terms.semiFinal }[tier] : undefined,
    wanted.options,
  );
  const roundId = occasion.newId();
  office.emit({ type: 'round-paired', stageId, roundId, number, tables: draw.length, tier, externalId, options });
  for (const [index, pairing] of draw.entries()) {
    const fixtureId = pairing && seat(office, stage, { id: roundId }, index + 1, pairing);
    if (fixtureId && pairing.away && wanted.matches) openMatch(office, fixtureId, {});
  }
  return roundOf(season, roundId);
}

export function redrawRound(office: Office, roundId: string, { fixtures: pairings, allowRematches }: Redraw): void {
  const { season } = office;
  const round = roundOf(season, roundId);
  const stage = stageOf(season, round.stageId);
  const named = pairings.flatMap(teamsOf);
  const all = fixturesOf(season, { roundId });
  const replaced = all.filter((fixture) => teamsOf(fixture).some((id) => named.includes(id)));
  const stranded = replaced
    .flatMap(teamsOf)
    .map((id) => office.team(id))
    .filter(({ id, dropped }) => !named.includes(id) && !dropped);
  // In a knock-out that is how a team takes the place of one that went through on a wrong result.
  const isKnockout = stage.terms.format === 'knockout';
  if (isKnockout && pairings.length !== replaced.length)
    throw unfit(`A bracket keeps its shape: these teams have ${replaced.length} fixtures, so give as many.`);
  if (!isKnockout && stranded.length > 0)
    throw unfit(
      `That leaves ${stranded.map(({ name }) => name).join(' and ')} with no fixture. Pair them too, or give a bye.`,
    );

  office.emit({ type: 'round-redrawn', stageId: stage.id, roundId, number: round.number });
  for (const { id } of replaced) cancelFixture(office, id);
  checkPairings(office, stage, pairings, allowRematches);
  let extra = Math.max(0, ...all.map(({ table }) => table ?? 0));
  for (const [index, pairing] of pairings.entries())
    seat(office, stage, round, replaced[index]?.table ?? ++extra, pairing);
}
