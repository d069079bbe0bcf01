import { type Static, Type } from '@sinclair/typebox';
import { type Caller, requireScope } from '../access/caller.js';
import { Bot } from '../analysis/bots.js';
import { type Page, type PageQuery, pageOfRows } from '../requests/page.js';
import { Result } from '../rules/state/state.js';
import { Side } from '../rules/state/words.js';
import { Nullable, noted, Shape, Time, Uuid } from '../shapes/define.js';
import type { Db } from '../store/database.js';
import { type Listing, selectMatches } from '../store/match-log.js';
import { deadlineOf } from './clock.js';
import type { Match } from './match.js';
import { tableOf } from './table.js';
import { ExternalId, MatchStatus, statusOf } from './views.js';

const SideSummary = Shape('SideSummary', 'One side of a listed match.', {
  name: Type.String(),
  race: Type.String(),
  score: Type.Integer(),
  bot: Nullable(Bot),
});

export const MatchSummary = Shape('MatchSummary', 'A match in a list.', {
  id: Uuid("The match's id."),
  externalId: Nullable(ExternalId),
  createdAt: Time('When it was made.'),
  status: MatchStatus,
  ruleset: Type.String(),
  home: SideSummary,
  away: SideSummary,
  awaiting: noted(Nullable(Side), 'Whose decision is open. Null once the match is finished.'),
  result: Nullable(Result),
});
export type MatchSummary = Static<typeof MatchSummary>;

type Summary = Pick<MatchSummary, 'ruleset' | Side | 'awaiting' | 'result'>;

/**
 * The same for two points of a match only if their listings are, and much quicker to make. A finished match has none,
 * nor has an outdated one, whose table may not say what was stored.
 */
export function listingMark(match: Match): string | undefined {
  const { state, question, outdated } = tableOf(match);
  if (outdated || !question) return undefined;
  return `${question.side} ${state.home.score} ${state.away.score} ${match.paused} ${match.clock?.deadline}`;
}

export function listingOf(match: Match): Listing {
  const { state, question } = tableOf(match);
  const sideOf = (side: Side): Summary[Side] => {
    const { name, race, score } = state[side];
    return { name, race, score, bot: match.bots[side] };
  };
  const summary: Summary = {
    ruleset: state.ruleset,
    home: sideOf('home'),
    away: sideOf('away'),
    awaiting: question?.side ?? null,
    result: state.result,
  };
  return {
    status: statusOf(state),
    summary: JSON.stringify(summary),
    due: !match.paused && question !== null && match.bots[question.side] !== null,
    deadline: deadlineOf(match.clock),
  };
}

export function listMatches(
  db: Db,
  caller: Caller,
  query: PageQuery & { externalId?: string; status?: MatchStatus },
): Promise<Page<MatchSummary>> {
  const filter = {
    organisationId: requireScope(caller, 'read').organisationId,
    externalId: query.externalId,
    status: query.status,
  };
  return pageOfRows(query, (before, count) => selectMatches(db, filter, before, count), summaryOf);
}

export async function summariesOf(db: Db, ids: readonly string[]): Promise<MatchSummary[]> {
  if (ids.length === 0) return [];
  const rows = db
    .selectFrom('matches')
    .select(['id', 'externalId', 'createdAt', 'status', 'summary'])
    .where('id', 'in', ids);
  return (await rows.execute()).map(summaryOf);
}

function summaryOf({
  id,
  externalId,
  createdAt,
  status,
  summary,
}: Awaited<ReturnType<typeof selectMatches>>[number]): MatchSummary {
  return { id, externalId, createdAt: createdAt.toISOString(), status: status as MatchStatus, ...(summary as Summary) };
}
