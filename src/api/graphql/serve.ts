import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type ExecutionResult, GraphQLError, validate } from 'graphql';
import mercurius from 'mercurius';
import { Problem } from '../../requests/problem.js';
import { problemFrom } from '../errors.js';
import { withProblemHeaders } from '../rest/routes.js';
import type { Sessions } from '../sessions.js';
import { type Context, graphqlSchema } from './schema.js';

export async function serveGraphql(app: FastifyInstance, sessions: Sessions): Promise<void> {
  function contextOf(request: FastifyRequest): Context {
    return {
      session: () => sessions.of(request),
      explain: (error) => asGraphqlError(problemFrom(error, request.log)),
    };
  }

  await app.register(async (scope) => {
    scope.addHook('onRequest', sessions.limit);
    await scope.register(mercurius, {
      schema: graphqlSchema(),
      // Its page loads from a CDN.
      graphiql: false,
      context: contextOf,
      errorFormatter: (execution) => formatErrors(execution),
      errorHandler(error, request, reply) {
        const faults = 'errors' in error && Array.isArray(error.errors) ? error.errors : undefined;
        const problem = faults ? undefined : problemFrom(error, request.log);
        if (problem) withProblemHeaders(reply, problem);
        reply.code(problem?.status ?? 400).send({ errors: problem ? [asGraphqlError(problem)] : faults?.map(coded) });
      },
      subscription: {
        context: (_socket, request) => ({ ...contextOf(request), socketRequest: request }),
        keepAlive: 30_000,
      },
    });

    scope.graphql.addHook('preSubscriptionExecution', async (schema, document, context) => {
      // Mercurius runs a subscription without validating it.
      const [fault] = validate(schema, document);
      if (fault) throw new GraphQLError(fault.message, { nodes: fault.nodes, extensions: { code: 'malformed' } });

      // A browser can set no header on a socket, so the credential may come in the connection's first message.
      const { socketRequest, _connectionInit: init } = context as {
        socketRequest?: FastifyRequest;
        _connectionInit?: { headers?: object };
      };
      const given = Object.entries(init?.headers ?? init ?? {}).find(
        ([name]) => name.toLowerCase() === 'authorization',
      )?.[1];
      if (socketRequest && typeof given === 'string') socketRequest.headers.authorization = given;
    });
  });
}

function asGraphqlError(problem: Problem): GraphQLError {
  const { code, status, facts } = problem;
  return new GraphQLError(problem.message, { extensions: { code, status, ...facts } });
}

/** An error of GraphQL's own (syntax, an unknown field, a bad variable) gets the code that REST would give it. */
function coded(error: Error): GraphQLError {
  const { message, source, positions, path, extensions } =
    error instanceof GraphQLError ? error : new GraphQLError(error.message);
  return new GraphQLError(message, {
    source,
    positions,
    path,
    extensions: { code: path ? 'internal-error' : 'malformed', ...extensions },
  });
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
