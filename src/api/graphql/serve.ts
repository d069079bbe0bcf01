import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type ExecutionResult, GraphQLError, type GraphQLSchema, getOperationAST } from 'graphql';
import mercurius from 'mercurius';
import { MOST_BYTES } from '../../matches/proof/export-file.js';
import { malformed, Problem } from '../../requests/problem.js';
import { problemFrom } from '../errors.js';
import { withProblemHeaders } from '../rest/routes.js';
import type { Sessions } from '../sessions.js';
import { checkCost } from './cost.js';
import { DOCUMENTS_CACHED, readDocument } from './documents.js';
import { JIT, spareFromJit } from './jit.js';
import { type Context, graphqlSchema } from './schema.js';
import { admitSubscription, openSocket } from './socket.js';
import { checkVariables } from './variables.js';

export async function serveGraphql(app: FastifyInstance, sessions: Sessions): Promise<void> {
  function contextOf(request: FastifyRequest): Context {
    return {
      session: () => sessions.of(request),
      explain: (error) => asGraphqlError(problemFrom(error, request.log)),
    };
  }

  await app.register(async (scope) => {
    // Mercurius logs every refused subscription as an error. Our own faults are logged by `explain`.
    scope.log = app.log.child({}, { level: 'silent' });
    scope.addHook('onRequest', async (request, reply) => {
      reply.header('cache-control', 'no-store');
      await sessions.limit(request);
    });
    await scope.register(mercurius, {
      schema: graphqlSchema(),
      // Its page loads from a CDN.
      graphiql: false,
      cache: DOCUMENTS_CACHED,
      jit: JIT,
      // An export travels in a variable.
      additionalRouteOptions: { ...{ bodyLimit: MOST_BYTES } },
      context: contextOf,
      errorFormatter: (execution) => formatErrors(execution),
      errorHandler(error, request, reply) {
        const listed = 'errors' in error && Array.isArray(error.errors) ? error.errors : undefined;
        const faults = error instanceof GraphQLError ? [error] : listed;
        const problem = faults ? undefined : problemFrom(error, request.log, request.routeOptions.bodyLimit);
        if (problem) withProblemHeaders(reply, problem);
        reply.code(problem?.status ?? 400).send({ errors: problem ? [asGraphqlError(problem)] : faults?.map(coded) });
      },
      subscription: {
        context: (socket, request) => openSocket(socket, request, contextOf(request)),
        keepAlive: 30_000,
      },
    });
    scope.graphql.addHook('preParsing', async (schema, source, { reply }) =>
      checkOperation(schema, source, reply.request),
    );
    scope.graphql.addHook('preExecution', (schema, _, { reply }, variables) =>
      charge(sessions, schema, reply.request, variables),
    );
    scope.graphql.addHook('preExecution', spareFromJit);
    scope.graphql.addHook('preSubscriptionExecution', admitSubscription(sessions));
  });
}

interface Asked {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: unknown;
}

const askedIn = ({ method, body, query }: FastifyRequest): Asked => (method === 'POST' ? body : query) as Asked;

/** Each root field is an operation, and counts against the rate limit as its REST twin would. */
async function charge(
  sessions: Sessions,
  schema: GraphQLSchema,
  request: FastifyRequest,
  variables: Record<string, unknown> | undefined,
): Promise<void> {
  const { query, operationName } = askedIn(request);
  const reading = readDocument(query);
  checkCost(schema, reading, variables, operationName ?? undefined);
  for (let root = 1; root < reading.roots; root++) await sessions.limit(request);
}

/** Mercurius would take JSON for a document, run a mutation for a HEAD, and run a subscription as if it were a query. */
function checkOperation(schema: GraphQLSchema, source: string, request: FastifyRequest): void {
  const { method } = request;
  const { operationName, variables } = askedIn(request);
  const refusal = (detail: string): Problem => malformed({ pointer: '/query', detail });
  const operation = getOperationAST(readDocument(source).document, operationName);
  if (!operation) throw refusal('must have one operation, or the one that `operationName` names');
  if (operation.operation === 'subscription') throw refusal('is a subscription: send it over a WebSocket');
  if (operation.operation === 'mutation' && method !== 'POST') throw refusal('is a mutation: send it by POST');
  checkVariables(schema, operation, variables);
}

function asGraphqlError(problem: Problem): GraphQLError {
  const { code, status, facts } = problem;
  return new GraphQLError(problem.message, { extensions: { code, status, ...facts } });
}

const QUOTED = 400;

/** GraphQL quotes a bad value at any length, and does not say why it gives up on a document. */
function reworded(message: string): string {
  if (message === 'Validation aborted.')
    return 'Too many fields or fragments overlap: the limit is 500000 steps of comparing them. Select each field once.';
  return message.length > 2 * QUOTED ? `${message.slice(0, QUOTED)}…${message.slice(-QUOTED)}` : message;
}

/** An error of GraphQL's own (syntax, an unknown field, a bad variable) gets the code that REST would give it. */
function coded(error: Error): GraphQLError {
  const { message, locations, path, extensions } =
    error instanceof GraphQLError ? error : new GraphQLError(error.message);
  const code = path ? 'internal-error' : 'malformed';
  const text = extensions?.code ? message : reworded(message);
  // A compiled document's errors have locations, but no source to work them out from, and may have no extensions.
  return Object.assign(new GraphQLError(text, { path, extensions: { code, ...extensions } }), { locations });
}

/** Mercurius's own formatter logs each error, and an error may quote a variable such as a seed. */
function formatErrors({ data, errors = [] }: ExecutionResult): { statusCode: number; response: ExecutionResult } {
  const all = errors.flatMap((error): Error[] => {
    const inner = error.originalError;
    return inner && !(inner instanceof Problem) && 'errors' in inner && Array.isArray(inner.errors)
      ? inner.errors
      : [error];
  });
  return { statusCode: data ? 200 : 400, response: { data, errors: all.map(coded) } };
}
