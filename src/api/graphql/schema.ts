import { Type } from '@sinclair/typebox';
import {
  GraphQLBoolean,
  type GraphQLFieldConfig,
  type GraphQLFieldConfigArgumentMap,
  GraphQLObjectType,
  GraphQLSchema,
  GraphQLString,
} from 'graphql';
import { noCredential } from '../../access/caller.js';
import { Entry } from '../../matches/entry.js';
import { type Feed, followMatch } from '../../matches/follow.js';
import { malformed } from '../../requests/problem.js';
import { mapValues, type Node } from '../../shapes/node.js';
import { validatorOf } from '../../shapes/validate.js';
import { type Input, needsBody, type Operation, type Session } from '../operation.js';
import { After, MATCH_PARAMS } from '../operations/matches.js';
import { OPERATIONS } from '../operations/operations.js';
import { whoMay } from '../rest/openapi.js';
import { toJson } from './arguments.js';
import { describe, fieldsOf, Types } from './types.js';

export interface Context {
  session(): Session;
  /** Turns any error into what a GraphQL client may see of it. */
  explain(error: unknown): Error;
  /** Aborted when the socket that carries a subscription closes. */
  readonly hungUp?: AbortSignal;
  /** Cuts that socket. */
  hangUp?(): void;
  /** Mercurius's own. It is closed once the client has stopped the subscription. */
  readonly pubsub?: { readonly closed: boolean };
}

type Field = GraphQLFieldConfig<unknown, Context, Record<string, unknown>>;

const isMutation = ({ effect, method }: Operation): boolean => effect !== undefined || method === 'DELETE';

export function graphqlSchema(): GraphQLSchema {
  const types = new Types();
  const root = (name: string, operations: Operation[]): GraphQLObjectType =>
    new GraphQLObjectType({
      name,
      fields: Object.fromEntries(operations.map((each) => [each.name, fieldOf(types, each)])),
    });
  const query = root(
    'Query',
    OPERATIONS.filter((each) => !isMutation(each)),
  );
  const mutation = root('Mutation', OPERATIONS.filter(isMutation));
  const subscription = new GraphQLObjectType({ name: 'Subscription', fields: { entries: entriesField(types) } });
  return new GraphQLSchema({ query, mutation, subscription, types: types.members });
}

function argumentsOf(types: Types, shape: Node): GraphQLFieldConfigArgumentMap {
  return mapValues(fieldsOf(shape), (node, name) => ({
    type: types.input(node, shape.required?.includes(name) ?? false),
    description: describe(node),
  }));
}

/** A root field may be null, so that one refusal does not wipe out the answers to the others in its request. */
function fieldOf(types: Types, operation: Operation): Field {
  const { body, response, effect, graphql: { spread, idAs = 'id', asText, takes } = {} } = operation;
  const { id, ...otherParams } = operation.params ?? {};
  const params = Type.Object({ ...(id && { [idAs]: id }), ...otherParams });
  const query = Type.Object(operation.query ?? {});
  const payload: Node =
    takes?.shape ??
    (body && spread ? body : Type.Object(body ? { input: needsBody(operation) ? body : Type.Optional(body) } : {}));

  function inputOf(args: Record<string, unknown>): Input {
    const part = (shape: Node) =>
      toJson(
        shape,
        mapValues(fieldsOf(shape), (_, name) => args[name]),
      ) as Record<string, unknown>;
    const { [idAs]: givenId, ...givenParams } = part(params);
    return {
      params: id ? { id: givenId, ...givenParams } : givenParams,
      query: part(query),
      body: takes ? takes.toBody(part(payload)) : spread ? part(payload) : part(payload).input,
      idempotencyKey: typeof args.idempotencyKey === 'string' ? args.idempotencyKey : undefined,
    };
  }

  const retry = { type: GraphQLString, description: 'The same key with the same request gets the first answer again.' };
  return {
    type: asText ? GraphQLString : response ? types.output(response, false) : GraphQLBoolean,
    description: [`${operation.summary}.`, operation.description, whoMay(operation.access)].filter(Boolean).join(' '),
    args: {
      ...argumentsOf(types, params),
      ...argumentsOf(types, query),
      ...argumentsOf(types, payload),
      ...(effect && { idempotencyKey: retry }),
    },
    async resolve(_, args, { session, explain }) {
      try {
        const answer = await operation.invoke(session(), inputOf(args));
        return asText ? JSON.stringify(answer) : (answer ?? true);
      } catch (error) {
        throw explain(error);
      }
    },
  };
}

function entriesField(types: Types): Field {
  const shape = Type.Object({ matchId: MATCH_PARAMS.id, after: After });
  const faultsIn = validatorOf(shape);
  return {
    type: types.output(Entry),
    description: `A match's entries: the backlog, then the news, until the match ends. ${whoMay('watcher')}`,
    args: argumentsOf(types, shape),
    resolve(entry) {
      if (entry instanceof Error) throw entry;
      return entry;
    },
    async subscribe(_, args, { session, explain, hungUp, hangUp, pubsub }) {
      try {
        const { service, identify } = session();
        const caller = await identify();
        if (caller.kind === 'guest') throw noCredential();
        const faults = faultsIn(toJson(shape, args));
        if (faults.length > 0) throw malformed(...faults);

        const stopped = new AbortController();
        const left = AbortSignal.any([stopped.signal, ...(hungUp ? [hungUp] : [])]);
        const entries = entriesOf(
          await followMatch(service, caller, String(args.matchId), Number(args.after ?? 0), {
            left,
            drop: () => hangUp?.(),
          }),
          explain,
        );
        // Mercurius passes on no stop that comes before this function has returned.
        if (pubsub?.closed) stopped.abort();
        // A generator's own return() would wait for the next entry, which may never come.
        const stop = entries.return.bind(entries);
        entries.return = (value) => {
          stopped.abort();
          return stop(value);
        };
        return entries;
      } catch (error) {
        throw explain(error);
      }
    },
  };
}

async function* entriesOf(feed: Feed | null, explain: Context['explain']): AsyncGenerator<Entry | Error, void> {
  try {
    for await (const entry of feed ?? []) if (entry) yield entry;
  } catch (error) {
    yield explain(error);
  }
}
