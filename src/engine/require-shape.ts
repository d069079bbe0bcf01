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

/** Says what is wrong with a value, in words that follow its name: `.to.x must be an integer`. */
type Check = (value: unknown) => string | undefined;

const checks = new WeakMap<object, Check>();

export function requireShape(schema: object, value: unknown, name: string): void {
  let check = checks.get(schema);
  if (!check) {
    check = checkOf(schema);
    checks.set(schema, check);
  }
  const fault = check(value);
  if (fault) throw new EngineError('malformed', `${name}${fault}.`);
}

/** Each kind of schema has a check of its own, which asks only what that kind needs. */
function checkOf(schema: Schema): Check {
  const { type } = schema;
  const misfit = type && ` must be ${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`;
  const words = schema.const === undefined ? schema.enum : [schema.const];
  if (words) {
    const known = new Set(words);
    const stranger = ` must be one of ${words.join(', ')}`;
    return (value) => (known.has(value) ? undefined : type && type !== typeof value ? misfit : stranger);
  }
  if (type === 'integer' || type === 'number') return checkOfNumber(schema, misfit);
  if (type === 'null') return (value) => (value === null ? undefined : misfit);
  if (type === 'string') return (value) => (typeof value === 'string' ? undefined : misfit);
  if (type === 'boolean') return (value) => (typeof value === 'boolean' ? undefined : misfit);
  const parts = checkOfParts(schema);
  if (type === 'array') return (value) => (Array.isArray(value) ? parts?.(value) : misfit);
  return (value) => (type && (typeof value !== 'object' || !value || Array.isArray(value)) ? misfit : parts?.(value));
}

function checkOfNumber({ type, minimum = -Infinity, maximum = Infinity }: Schema, misfit?: string): Check {
  return (value) => {
    if (typeof value !== 'number' || (type === 'integer' && !Number.isInteger(value))) return misfit;
    if (value < minimum) return ` must be at least ${minimum}`;
    return value > maximum ? ` must be at most ${maximum}` : undefined;
  };
}

function checkOfParts(schema: Schema): Check | undefined {
  if (schema.type === 'array') return checkOfItems(schema);
  if (schema.discriminator) return checkOfMembers(schema.oneOf ?? []);
  const forms = (schema.anyOf ?? schema.oneOf)?.map(checkOf);
  if (forms) return (value) => (forms.every((form) => form(value)) ? forms[0]?.(value) : undefined);
  return schema.properties && checkOfFields(schema);
}

function checkOfItems({ items = {}, maxItems = Infinity }: Schema): Check {
  const check = checkOf(items);
  return (value) => {
    const list = value as unknown[];
    if (list.length > maxItems) return ` must have at most ${maxItems} items`;
    for (let index = 0; index < list.length; index++) {
      const fault = check(list[index]);
      if (fault) return `[${index}]${fault}`;
    }
    return undefined;
  };
}

function checkOfMembers(members: readonly Schema[]): Check {
  const byTag = new Map(members.map((member) => [member.properties?.type?.const, checkOfFields(member)]));
  return (value) => {
    const check = byTag.get((value as Record<string, unknown>).type);
    return check ? check(value) : `.type must be one of ${[...byTag.keys()].join(', ')}`;
  };
}

function checkOfFields({ properties = {}, required = [] }: Schema): Check {
  const known = Object.keys(properties);
  const fields = Object.entries(properties).map(([name, schema]) => ({
    name,
    check: checkOf(schema),
    isRequired: required.includes(name),
  }));
  return (value) => {
    const given = value as Record<string, unknown>;
    for (const name in given)
      if (!known.some((each) => each === name) && Object.hasOwn(given, name))
        return `.${name} is not a known field (known: ${known.join(', ')})`;
    for (const { name, check, isRequired } of fields) {
      const field = given[name];
      const fault = field !== undefined ? check(field) : isRequired && ' is required';
      if (fault) return `.${name}${fault}`;
    }
    return undefined;
  };
}
