import { randomUUID } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { type Caller, GUEST_ORGANISATION, requireScope, type Seat } from '../access/caller.js';
import { seatToken } from '../access/seat-tokens.js';
import type { Signer } from '../access/signer.js';
import { Bot } from '../analysis/bots.js';
import type { Idempotency } from '../requests/idempotency.js';
import { malformed, Problem } from '../requests/problem.js';
import { newMatch } from '../rules/new-match.js';
import { mannerOf } from '../rules/referee/checkpoint.js';
import type { Ruleset } from '../rules/rulesets/ruleset.js';
import { RulesetId, rulesetOf } from '../rules/rulesets/rulesets.js';
import type { Lineup } from '../rules/state/lineup.js';
import { ChosenOptions } from '../rules/state/options.js';
import { SIDES, type Side } from '../rules/state/words.js';
import { checkSheet, lineupOf, type SheetProblem, wizardProblems } from '../rules/teams/check.js';
import { TeamSheet } from '../rules/teams/team-sheet.js';
import { Either, Id, noted, Shape } from '../shapes/define.js';
import { ClockChoice, limitOf } from './clock.js';
import type { MatchContext } from './context.js';
import { settleOptions } from './custom-plays.js';
import { commitmentTo, DiceChoice, type DiceSecret, drawSecret } from './dice.js';
import type { Draft, Origin } from './entry.js';
import type { Match } from './match.js';
import type { MatchDraft } from './match-book.js';
import { ExternalId, View, viewOf } from './views.js';

const Preset = Shape('PresetChoice', 'A ready-made team.', { preset: Id('The id of its race.') });

export const TeamChoice = Either(
  'TeamChoice',
  'Either `preset` alone, or the fields of a team sheet.',
  'preset',
  Preset,
  TeamSheet,
);

const NewSide = Shape('NewSide', 'One side of a new match.', {
  team: TeamChoice,
  wizard: Type.Optional(
    Type.Boolean({ description: "Whether to hire a wizard for this match, from the team's treasury." }),
  ),
  bot: Type.Optional(noted(Bot, 'Set it, and the service plays this side.')),
});
type NewSide = Static<typeof NewSide>;

export const NewMatch = Shape('NewMatch', 'A match to make.', {
  ruleset: Type.Optional(RulesetId),
  options: Type.Optional(ChosenOptions),
  dice: Type.Optional(noted(DiceChoice, 'Fair if left out.')),
  clock: Type.Optional(
    noted(ClockChoice, 'No time limit if left out. It runs from the moment that the match is made.'),
  ),
  externalId: Type.Optional(ExternalId),
  home: NewSide,
  away: NewSide,
});
export type NewMatch = Static<typeof NewMatch>;

export const SeatTokens = Shape('SeatTokens', 'Hand each to its coach alone.', {
  home: Type.String(),
  away: Type.String(),
  spectator: Type.String(),
});

export const CreatedMatch = Shape('CreatedMatch', "A new match as a spectator sees it, with every seat's token.", {
  ...View.properties,
  tokens: SeatTokens,
});
export type CreatedMatch = Static<typeof CreatedMatch>;

export function createMatch(
  context: MatchContext,
  caller: Caller,
  wanted: NewMatch,
  idempotency?: Idempotency,
): Promise<CreatedMatch> {
  const organisationId =
    caller.kind === 'guest' && context.guestPlay ? GUEST_ORGANISATION : requireScope(caller, 'play').organisationId;
  return openMatch(context, organisationId, wanted, idempotency, async () => {
    const ruleset = rulesetOf(wanted.ruleset);
    const options = await settleOptions(context.db, caller, ruleset, wanted.options);
    return { events: newMatch({ ruleset, options, ...lineups(ruleset, wanted) }).events };
  });
}

export type Terms = Pick<NewMatch, 'dice' | 'clock' | 'externalId'> & Partial<Record<Side, { bot?: Bot }>>;

type Begin = (secret: DiceSecret) => Promise<Pick<Draft, 'events'> & { origin?: Origin }>;

/** Stores a match whose first events `begin` gives, unless an earlier try of the request has, and hands out its seats. */
export async function openMatch(
  { book, signer }: MatchContext,
  organisationId: string,
  terms: Terms,
  idempotency: Idempotency | undefined,
  begin: Begin,
): Promise<CreatedMatch> {
  const earlier = idempotency && (await book.createdBy(idempotency));
  return withTokens(
    signer,
    earlier ?? (await book.create(await draftMatch(organisationId, terms, begin), idempotency)),
  );
}

export async function draftMatch(
  organisationId: string,
  { dice = { mode: 'fair' }, clock, externalId, home, away }: Terms,
  begin: Begin,
): Promise<MatchDraft> {
  const secret = drawSecret(dice);
  const limit = clock && { clock: limitOf(clock) };
  const { events, ...link } = await begin(secret);
  if (dice.mode !== 'table' && mannerOf(events).tableDice) {
    const detail = 'must be table to start at a `roll` decision. For other dice, start at another entry';
    throw malformed({ pointer: '/dice/mode', detail });
  }
  return {
    header: {
      id: randomUUID(),
      organisationId,
      externalId: externalId ?? null,
      diceSecret: secret.secret,
      diceSalt: secret.salt,
    },
    draft: {
      by: { kind: 'organiser', side: null },
      action: { type: 'create-match', bots: { home: home?.bot ?? null, away: away?.bot ?? null }, ...link, ...limit },
      events,
      dice: { mode: dice.mode, commitment: commitmentTo(secret) },
    },
  };
}

/** The tokens are the first that each seat had: one that has been reissued is not handed out again. */
export function firstTokens(signer: Signer, matchId: string): Static<typeof SeatTokens> {
  const token = (seat: Seat): string => seatToken(signer, matchId, seat, 0);
  return { home: token('home'), away: token('away'), spectator: token('spectator') };
}

export function withTokens(signer: Signer, match: Match): CreatedMatch {
  return { ...viewOf(match, 'spectator'), tokens: firstTokens(signer, match.id) };
}

/** Refuses with every problem of both teams at once. */
function lineups(ruleset: Ruleset, wanted: NewMatch): Record<Side, Lineup> {
  const [home, away] = [enter(ruleset, wanted.home), enter(ruleset, wanted.away)];
  if (!Array.isArray(home) && !Array.isArray(away)) return { home, away };
  const problems = SIDES.flatMap((side) => {
    const entered = side === 'home' ? home : away;
    return Array.isArray(entered) ? entered.map((problem) => ({ side, ...problem })) : [];
  });
  const detail = problems.map(({ side, detail }) => `${side}: ${detail}`).join(' ');
  throw new Problem('illegal-team', detail, { rule: problems[0]?.rule, problems });
}

function enter(ruleset: Ruleset, { team, wizard = false }: NewSide): Lineup | SheetProblem[] {
  const sheet = 'preset' in team ? Object.values(ruleset.presets).find(({ race }) => race === team.preset) : team;
  if (!sheet) {
    const detail = `There is no such preset. Choose from ${Object.keys(ruleset.presets).join(', ')}.`;
    return [{ code: 'unknown-preset', rule: 'TEAM-2', detail }];
  }
  const problems = [...checkSheet(ruleset, sheet).problems, ...(wizard ? wizardProblems(ruleset, sheet) : [])];
  return problems.length === 0 ? lineupOf(ruleset, sheet, wizard) : problems;
}
