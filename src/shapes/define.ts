/**
 * The building blocks of every public shape. A shape is defined once, open, and its `title` names it in TypeScript,
 * OpenAPI and GraphQL alike. `closed()` derives the strict form that requests must fit.
 */
import {
  type Static,
  type TLiteral,
  type TNull,
  type TObject,
  type TProperties,
  type TSchema,
  type TUnion,
  type TUnsafe,
  Type,
} from '@sinclair/typebox';

export function Shape<P extends TProperties>(title: string, description: string, properties: P): TObject<P> {
  return Type.Object(properties, { title, description });
}

/** A fixed set of words. A later release may add to it unless it is `final`. */
export function Words<const V extends readonly string[]>(
  title: string,
  description: string,
  values: V,
  growth: 'may-grow' | 'final' = 'may-grow',
): TUnsafe<V[number]> {
  const mayGrow = growth === 'may-grow';
  return Type.Unsafe({ title, description, type: 'string', enum: [...values], 'x-extensible': mayGrow });
}

export function Nullable<T extends TSchema>(schema: T): TUnion<[T, TNull]> {
  return Type.Union([schema, Type.Null()]);
}

/** Describes one use of a shape, and leaves the shape's own description alone. */
export function noted<T extends TSchema>(schema: T, note: string): T {
  return { ...schema, $comment: note };
}

export function pascalCase(words: string): string {
  return words.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** A maker of the members of one tagged union: `variantOf('Event')('moved', …)` is titled `MovedEvent`. */
export function variantOf(family: string) {
  return <T extends string, P extends TProperties>(
    tag: T,
    description: string,
    properties: P,
  ): TObject<{ type: TLiteral<T> } & P> =>
    Shape(pascalCase(tag) + family, description, { type: Type.Literal(tag), ...properties });
}

/** A union told apart by `type`, so that a fault is reported against the member that was meant. */
export function Tagged<const M extends readonly TObject[]>(
  title: string,
  description: string,
  members: M,
): TUnsafe<Static<M[number]>> {
  const discriminator = { propertyName: 'type' };
  return Type.Unsafe({ title, description, type: 'object', required: ['type'], discriminator, oneOf: [...members] });
}

/** `marked` if the object has the field `marker`, else `plain`. */
export function Either<A extends TObject, B extends TObject>(
  title: string,
  description: string,
  marker: keyof A['properties'] & string,
  marked: A,
  plain: B,
): TUnsafe<Static<A> | Static<B>> {
  return Type.Unsafe({ title, description, type: 'object', 'x-marker': marker, oneOf: [marked, plain] });
}

/** Users' text: no control characters, and no half of a surrogate pair, which Postgres and RFC 8785 both refuse. */
export function Text(maxLength: number, description: string) {
  return Type.String({ minLength: 1, maxLength, format: 'plain-text', description });
}

export function Id(description: string) {
  return Type.String({ pattern: '^[a-z0-9]+(-[a-z0-9]+)*$', maxLength: 60, description });
}

/** An object that must have one of these fields, and only one. */
export function exactlyOne<T extends TObject>(schema: T, ...fields: (keyof T['properties'] & string)[]): T {
  return { ...schema, 'x-exactly-one': fields };
}

export function Uuid(description: string) {
  return Type.String({ format: 'uuid', description });
}

export function Time(description: string) {
  return Type.String({ format: 'date-time', maxLength: 64, description });
}
