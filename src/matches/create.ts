import { randomUUID } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { type Caller, GUEST_ORGANISATION, requireScope } from '../access/caller.js';
import { seatToken } from '../access/seat-tokens.js';
import type { Idempotency } from '../requests/idempotency.js';
import { Problem } from '../requests/problem.js';
import { newMatch } from '../rules/new-match.js';
import type { Ruleset } from '../rules/rulesets/ruleset.js';
import { RulesetId, rulesetOf } from '../rules/rulesets/rulesets.js';
import type { Lineup } from '../rules/state/lineup.js';
import { ChosenOptions } from '../rules/state/options.js';
import { SIDES, type Side } from '../rules/state/words.js';
import { checkSheet, lineupOf, type SheetProblem, wizardProblems } from '../rules/teams/check.js';
import { TeamSheet } from '../rules/teams/team-sheet.js';
import { Either, Id, noted, Shape } from '../shapes/define.js';
import type { MatchContext } from './context.js';
import { settleOptions } from './custom-plays.js';
import { commitmentTo, DiceChoice, drawSecret } from './dice.js';
import { Bot, type Draft } from './entry.js';
import type { Match } from './match.js';
import { ExternalId, View, viewOf } from './views.js';

const Preset = Shape('PresetChoice', 'A ready-made team.', { preset: Id('The id of its race.') });

const NewSide = Shape('NewSide', 'One side of a new match.', {
  team: Either('TeamChoice', 'Either `preset` alone, or the fields of a team sheet.', 'preset', Preset, TeamSheet),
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
  externalId: Type.Optional(ExternalId),
  home: NewSide,
  away: NewSide,
});
export type NewMatch = Static<typeof NewMatch>;

export const CreatedMatch = Shape('CreatedMatch', "A new match as a spectator sees it, with every seat's token.", {
  ...View.properties,
  tokens: Shape('SeatTokens', 'Hand each to its coach alone.', {
    home: Type.String(),
    away: Type.String(),
    spectator: Type.String(),
  }),
});
export type CreatedMatch = Static<typeof CreatedMatch>;

export async function createMatch(
  context: MatchContext,
  caller: Caller,
  wanted: NewMatch,
  idempotency?: Idempotency,
): Promise<CreatedMatch> {
  const organisationId =
    caller.kind === 'guest' && context.guestPlay ? GUEST_ORGANISATION : requireScope(caller, 'play').organisationId;
  const match =
    (idempotency && (await context.book.createdBy(idempotency))) ??
    (await store(context, caller, organisationId, wanted, idempotency));
  const token = (seat: 'home' | 'away' | 'spectator'): string => seatToken(context.signer, match.id, seat, 0);
  return {
    ...viewOf(match, 'spectator'),
    tokens: { home: token('home'), away: token('away'), spectator: token('spectator') },
  };
}

async function store(
  { db, book }: MatchContext,
  caller: Caller,
  organisationId: string,
  wanted: NewMatch,
  idempotency?: Idempotency,
): Promise<Match> {
  const { dice = { mode: 'fair' }, externalId = null } = wanted;
  const secret = drawSecret(dice);
  const ruleset = rulesetOf(wanted.ruleset);
  const options = await settleOptions(db, caller, ruleset, wanted.options);
  const draft: Draft = {
    by: { kind: 'organiser', side: null },
    action: { type: 'create-match', bots: { home: wanted.home.bot ?? null, away: wanted.away.bot ?? null } },
    events: newMatch({ ruleset, options, ...lineups(ruleset, wanted) }).events,
    dice: { mode: dice.mode, commitment: commitmentTo(secret) },
  };
  const header = { id: randomUUID(), organisationId, externalId, diceSecret: secret.secret, diceSalt: secret.salt };
  return book.create(header, draft, idempotency);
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
