/** An operation is defined once. REST, GraphQL and the OpenAPI file are all made from that definition. */
import { type Static, type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox';
import { type Caller, noCredential, type Scope } from '../access/caller.js';
import { REST_OF_CONVOY } from '../requests/convoy.js';
import { type Idempotency, idempotencyOf } from '../requests/idempotency.js';
import { malformed, type ProblemCode } from '../requests/problem.js';
import type { Service } from '../service/service.js';
import { validatorOf } from '../shapes/validate.js';

/** Who is calling, as a transport has worked it out. */
export interface Session {
  readonly service: Service;
  /** Throws if the credential is bad. */
  identify(): Promise<Caller>;
  /** The key or token itself. */
  readonly secret: string;
  /** Counts against the tighter limit on what guests may store. */
  limitGuest(): Promise<void>;
}

interface Call<P, Q, B> {
  readonly service: Service;
  readonly caller: Caller;
  readonly secret: string;
  readonly params: P;
  readonly query: Q;
  readonly body: B;
  readonly idempotency: Idempotency | undefined;
}

/** For the docs, and to turn guests away early. The services themselves check scopes and seats. */
export type Access = 'open' | 'credential' | 'watcher' | 'coach' | 'follower' | 'manager' | 'play-or-guest' | Scope;

export const MEDIA_TYPES = {
  text: 'text/plain',
  svg: 'image/svg+xml',
  csv: 'text/csv',
  xml: 'application/xml',
} as const;
export type Rendition = keyof typeof MEDIA_TYPES;

interface Definition<P extends TProperties, Q extends TProperties, B extends TSchema, R extends TSchema> {
  /** Its OpenAPI operationId, and its GraphQL field. */
  readonly name: string;
  readonly route: `${'GET' | 'POST' | 'DELETE'} /${string}`;
  readonly summary: string;
  readonly description?: string;
  readonly access: Access;
  readonly params?: P;
  readonly query?: Q;
  readonly body?: B;
  readonly example?: Static<B>;
  /** In bytes, where it is above the usual. */
  readonly bodyLimit?: number;
  /** Left out where the answer is 204. */
  readonly response?: R;
  /** Fields of the answer that REST also serves bare, for `?format=<field>` or an Accept of their media type. */
  readonly renditions?: readonly Rendition[];
  /** Makes the rendition, where it is no field of the answer. */
  render?(answer: Static<R>): string;
  /** A quicker way to the answer's JSON, in pieces. */
  json?(answer: Static<R>): (string | Uint8Array)[];
  /** The one field of the answer, which REST always serves bare. */
  readonly file?: Rendition;
  /** The one field of the body, which REST also takes bare. */
  readonly upload?: 'csv';
  /** `creates` answers 201. Both take an idempotency key. A DELETE needs neither. */
  readonly effect?: 'creates' | 'writes';
  readonly problems?: readonly ProblemCode[];
  /** In GraphQL the body is the argument `input`, unless it is spread; `idAs` renames the path's `id`. */
  readonly graphql?: {
    readonly spread?: true;
    readonly idAs?: string;
    /** A file must pass through unchanged to the last field, so GraphQL gives it as text, and `takes` it as text. */
    readonly asText?: true;
    readonly takes?: { readonly shape: TObject; toBody(given: Record<string, unknown>): unknown };
  };
  run(call: Call<Static<TObject<P>>, Static<TObject<Q>>, Static<B>>): Static<R> | Promise<Static<R>>;
}

export interface Input {
  readonly params: Record<string, unknown>;
  readonly query: Record<string, unknown>;
  readonly body: unknown;
  readonly idempotencyKey: string | undefined;
}

export interface Operation extends Omit<Definition<TProperties, TProperties, TSchema, TSchema>, 'run'> {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly path: string;
  invoke(session: Session, input: Input): Promise<unknown>;
}

const NOBODY: Caller = { kind: 'guest', id: '' };
const MAX_KEY = 255;
/** Guests at one address share their keys, and a guessed key would fetch another guest's tokens. */
const MIN_GUEST_KEY = 16;

export function operation<P extends TProperties, Q extends TProperties, B extends TSchema, R extends TSchema>(
  definition: Definition<P, Q, B, R>,
): Operation {
  const { name, access, effect, run } = definition;
  const [method, path] = definition.route.split(' ') as [Operation['method'], string];
  const faultsIn = {
    params: validatorOf(Type.Object(definition.params ?? {})),
    query: validatorOf(Type.Object(definition.query ?? {}), 'url'),
    body: definition.body?.['x-checked-later'] ? () => [] : validatorOf(definition.body ?? Type.Object({})),
  };

  async function invoke({ service, identify, secret, limitGuest }: Session, input: Input): Promise<unknown> {
    const caller = access === 'open' ? NOBODY : await identify();
    if (access !== 'open' && caller.kind === 'guest') {
      if (access !== 'play-or-guest' || !service.guestPlay) throw noCredential();
      await limitGuest();
    }
    const { params, query, idempotencyKey: key } = input;
    const body = needsBody(definition) ? input.body : (input.body ?? {});
    const faults = [...faultsIn.params(params), ...faultsIn.query(query), ...faultsIn.body(body)];
    if (faults.length > 0) throw malformed(...faults);

    const retriable = effect && key !== undefined;
    const idempotency = retriable
      ? idempotencyOf(caller.id, checkedKey(key, caller), [name, params, query, body])
      : undefined;
    await REST_OF_CONVOY;
    return run({ service, caller, secret, params, query, body, idempotency } as Parameters<typeof run>[0]);
  }

  return { ...definition, method, path, invoke };
}

/** A body with no required field may be left out. */
export function needsBody({ body }: Pick<Operation, 'body'>): boolean {
  return Boolean(body?.required?.length || body?.['x-exactly-one'] || body?.oneOf);
}

function checkedKey(given: string, caller: Caller): string {
  const key = /^"(.*)"$/.exec(given)?.[1] ?? given;
  const least = caller.kind === 'guest' ? MIN_GUEST_KEY : 1;
  if (key.length >= least && key.length <= MAX_KEY) return key;
  throw malformed({
    pointer: '/idempotencyKey',
    detail: `must have ${least} to ${MAX_KEY} characters. A UUID will do`,
  });
}
