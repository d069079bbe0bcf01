/** What a subscription's socket needs beyond what Mercurius gives it. */
import type { FastifyRequest } from 'fastify';
import {
  type DocumentNode,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  Location,
  validate,
} from 'graphql';
import { malformed } from '../../requests/problem.js';
import type { Sessions } from '../sessions.js';
import { checkSubscriptionCost } from './cost.js';
import { readDocument } from './documents.js';
import type { Context } from './schema.js';

interface Socket {
  send(text: string, sent: (error?: Error) => void): void;
  close(code: number): void;
  terminate(): void;
  once(event: 'close', listener: () => void): unknown;
}

interface SocketContext extends Context {
  readonly request: FastifyRequest;
  readonly _connectionInit?: { headers?: object };
}

const GOING_AWAY = 1001;
const GREETED_TWICE = 4429;
const greeted = new WeakSet<Socket>();

export function openSocket(socket: Socket, request: FastifyRequest, context: Context): SocketContext {
  if (greeted.has(socket)) {
    socket.close(GREETED_TWICE);
    throw new Error('a connection is initialised only once');
  }
  greeted.add(socket);

  // A client told this reconnects. One whose subscriptions merely completed would think their matches over.
  const { stopping } = context.session().service;
  const goAway = (): void => socket.close(GOING_AWAY);
  stopping.addEventListener('abort', goAway);
  if (stopping.aborted) goAway();

  const hungUp = new AbortController();
  socket.once('close', () => {
    stopping.removeEventListener('abort', goAway);
    hungUp.abort();
  });

  // No hook sees a syntax error or a bad variable, so they get their code on the way out.
  const send = socket.send.bind(socket);
  socket.send = (text, sent) => send(text.startsWith('{"type":"error"') ? withCodes(text) : text, sent);
  return { ...context, request, hungUp: hungUp.signal, hangUp: () => socket.terminate() };
}

function withCodes(text: string): string {
  const message: { payload: GraphQLFormattedError[] } = JSON.parse(text);
  const payload = message.payload.map((error) => ({
    ...error,
    extensions: { code: 'malformed', ...error.extensions },
  }));
  return JSON.stringify({ ...message, payload });
}

/** Each subscription is a request of its own: identified, counted, and validated, which Mercurius leaves out. */
export function admitSubscription(sessions: Sessions) {
  return async (schema: GraphQLSchema, document: DocumentNode, context: object): Promise<void> => {
    const { request, explain, _connectionInit: init } = context as SocketContext;
    // A browser can set no header on a socket, so the credential may come in the connection's first message.
    const given = Object.entries(init?.headers ?? init ?? {}).find(([name]) => name.toLowerCase() === 'authorization');
    if (typeof given?.[1] === 'string') request.headers.authorization = given[1];
    sessions.forget(request);
    try {
      await sessions.limit(request);
      // Mercurius would take any JSON for a parsed document.
      if (!(document.loc instanceof Location)) throw malformed({ pointer: '/query', detail: 'must be a string' });
      const reading = readDocument(document.loc.source.body);
      const [fault] = validate(schema, document);
      if (fault) throw fault;
      checkSubscriptionCost(schema, reading);
    } catch (error) {
      throw error instanceof GraphQLError ? error : explain(error);
    }
  };
}
