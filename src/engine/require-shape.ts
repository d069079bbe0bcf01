/** The service validates with Ajv, which compiles code at run time. A page's security policy may forbid that. */

import { EngineError } from './engine-error.js';

/** The parts of JSON Schema that the rules rely on. */
interface Schema {
  readonly type?: string;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxItems?: number;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly discriminator?: unknown;
}

export function requireShape(schema: object, value: unknown, name: string): void {
  const fault = faultIn(schema, value, name);
  if (fault) throw new EngineError('malformed', `${fault}.`);
}

function isOfType(value: unknown, type: string): boolean {
  if (type === 'integer') return Number.isInteger(value);
  return type === (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
}

function firstOf<T>(items: Iterable<T>, faultOf: (item: T) => string | undefined): string | undefined {
  for (const item of items) {
    const fault = faultOf(item);
    if (fault) return fault;
  }
  return undefined;
}

function faultIn(schema: Schema, value: unknown, path: string): string | undefined {
  const { type, minimum = -Infinity, maximum = Infinity, maxItems = Infinity, items = {} } = schema;
  if (type && !isOfType(value, type)) return `${path} must be ${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`;
  const words = schema.const === undefined ? schema.enum : [schema.const];
  if (words && !words.includes(value)) return `${path} must be one of ${words.join(', ')}`;
  if (typeof value === 'number' && (value < minimum || value > maximum))
    return `${path} must be ${value < minimum ? `at least ${minimum}` : `at most ${maximum}`}`;
  if (Array.isArray(value) && type) {
    if (value.length > maxItems) return `${path} must have at most ${maxItems} items`;
    return firstOf(value.entries(), ([index, item]) => faultIn(items, item, `${path}[${index}]`));
  }
  if (schema.discriminator) return faultInMember(schema.oneOf ?? [], value as Record<string, unknown>, path);
  const faults = (schema.anyOf ?? schema.oneOf)?.map((form) => faultIn(form, value, path));
  if (faults) return faults.every(Boolean) ? faults[0] : undefined;
  return schema.properties && faultInFields(schema, value as Record<string, unknown>, path);
}

function faultInMember(members: readonly Schema[], value: Record<string, unknown>, path: string): string | undefined {
  const tags = members.map(({ properties }) => properties?.type?.const);
  const member = members[tags.indexOf(value.type)];
  return member ? faultInFields(member, value, path) : `${path}.type must be one of ${tags.join(', ')}`;
}

function faultInFields(
  { properties = {}, required = [] }: Schema,
  value: Record<string, unknown>,
  path: string,
): string | undefined {
  const known = Object.keys(properties);
  const stranger = Object.keys(value).find((field) => !known.includes(field));
  if (stranger !== undefined) return `${path}.${stranger} is not a known field (known: ${known.join(', ')})`;
  return firstOf(Object.entries(properties), ([field, schema]) => {
    if (value[field] !== undefined) return faultIn(schema, value[field], `${path}.${field}`);
    return required.includes(field) ? `${path}.${field} is required` : undefined;
  });
}
