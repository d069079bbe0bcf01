/** What a request that asks for several things at once would cost. docs/limits.md gives the sum in words. */
import { type GraphQLSchema, getNullableType, isIntrospectionType, isListType, Kind, visit } from 'graphql';
import { type ComplexityEstimator, getComplexity } from 'graphql-query-complexity';
import { MAX_PAGE } from '../../requests/page.js';
import { Problem } from '../../requests/problem.js';
import { OPERATIONS } from '../operations/operations.js';
import { GRAPHQL_LIMITS, type Reading } from './documents.js';

export const OPERATION_COST = 10_000;
export const HEAVY_COST = 200_000;
const SCHEMA_LIST = 10;
const SCHEMA_TYPES = 100;

/** These search, or go through a whole log or file, whatever is selected of their answers. */
export const HEAVY = [
  'adjudicate',
  'odds',
  'matchOdds',
  'luck',
  'transcript',
  'export',
  'verify',
  'exportCampaign',
  'verifyCampaign',
  'importTeams',
  'importResults',
  'pairRound',
];

const NAMES = new Set(OPERATIONS.map(({ name }) => name));

function estimatorFor(schema: GraphQLSchema): ComplexityEstimator {
  const roots: unknown[] = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  return ({ type, field, args, childComplexity }) => {
    if (isIntrospectionType(type) && isListType(getNullableType(field.type)))
      return 1 + childComplexity * (field.name === 'types' ? SCHEMA_TYPES : SCHEMA_LIST);
    if (!roots.includes(type)) return 1 + childComplexity;
    const isPaged = type === schema.getSubscriptionType() || field.args.some(({ name }) => name === 'limit');
    // A limit that is out of range is refused later, and must take nothing off the sum.
    const items = isPaged ? Math.min(Math.max(1, args.limit ?? MAX_PAGE), MAX_PAGE) : 1;
    const own = HEAVY.includes(field.name) ? HEAVY_COST : NAMES.has(field.name) ? OPERATION_COST : 1;
    return own + items * childComplexity;
  };
}

/** One root field with no alias can ask for no more than its REST twin gives, so it is spared the sum. */
export function checkCost(
  schema: GraphQLSchema,
  { document, aliases, roots }: Reading,
  variables: Record<string, unknown> | undefined,
  operationName?: string,
): void {
  if (roots <= 1 && aliases === 0) return;
  const cost = getComplexity({
    schema,
    query: document,
    variables,
    operationName,
    estimators: [estimatorFor(schema)],
    maxQueryNodes: GRAPHQL_LIMITS.selections + 1,
  });
  if (cost <= GRAPHQL_LIMITS.cost) return;
  throw new Problem(
    'too-large',
    `This request costs ${cost}, and the limit is ${GRAPHQL_LIMITS.cost}. Split it, or give its lists a smaller \`limit\`.`,
  );
}

/** No hook of a socket sees the variables. A subscription's cost turns on none, so each stands for a value that fits. */
export function checkSubscriptionCost(schema: GraphQLSchema, reading: Reading): void {
  if (reading.aliases === 0 && reading.roots <= 1) return;
  const document = visit(reading.document, {
    VariableDefinition: () => null,
    Directive: () => null,
    Variable: () => ({ kind: Kind.INT, value: '1' }),
  });
  checkCost(schema, { ...reading, document }, {});
}
