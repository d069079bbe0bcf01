/** Asks GraphQL for every field of an answer, and puts the answer in the form that REST gives it. */
import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isAbstractType, isEnumType, isLeafType } from 'graphql';
import { expect } from 'vitest';

/** The schema as a client's author has it. */
export const schema = buildSchema(readFileSync('schema/schema.graphql', 'utf8'));

export const ROOTS = { ...schema.getQueryType().getFields(), ...schema.getMutationType().getFields() };

/** No field has an alias, so a query fails if two members of a union give one name different types. */
export function everythingIn(wrapped) {
  const type = getNamedType(wrapped);
  if (isLeafType(type)) return '';
  const parts = isAbstractType(type)
    ? ['__typename', ...schema.getPossibleTypes(type).map((member) => `... on ${member} ${everythingIn(member)}`)]
    : Object.values(type.getFields()).map((field) => `${field.name} ${everythingIn(field.type)}`);
  return `{ ${parts.join(' ')} }`;
}

export function asRest(wrapped, value) {
  if (value === null) return null;
  if (Array.isArray(value)) return value.map((item) => asRest(wrapped, item));
  const type = getNamedType(wrapped);
  if (isEnumType(type)) return value.toLowerCase().replaceAll('_', '-');
  if (isLeafType(type)) return value;
  const { __typename = type.name, ...given } = value;
  const fields = schema.getType(__typename).getFields();
  return Object.fromEntries(Object.entries(given).map(([name, each]) => [name, asRest(fields[name].type, each)]));
}

/** GraphQL has null where REST leaves a field out. */
export const withoutNulls = (value) => JSON.parse(JSON.stringify(value, (_, each) => each ?? undefined));

export async function askTwin(client, name, variables = {}) {
  const { args, type } = ROOTS[name];
  const kind = name in schema.getQueryType().getFields() ? 'query' : 'mutation';
  const declared = args.map((arg) => `$${arg.name}: ${arg.type}`);
  const passed = args.map((arg) => `${arg.name}: $${arg.name}`);
  const { data, errors } = await client.graphql(
    `${kind} (${declared}) { ${name}(${passed}) ${everythingIn(type)} }`,
    variables,
  );
  expect(errors?.slice(0, 3)).toBeUndefined();
  return withoutNulls(asRest(type, data[name]));
}
