import { randomUUID } from 'node:crypto';
import { type GraphQLInputType, getNamedType, isEnumType, isInputObjectType } from 'graphql';
import { graphqlSchema } from '../dist/api/graphql/schema.js';
import { fieldName } from '../dist/api/graphql/types.js';
import { type Face, headersOf } from './live-matches.js';

/** What a client needs in order to draw the board, tell what happened and offer the next choice. */
const QUERY = `mutation ($id: ID!, $seq: Int!, $action: ActionInput!, $key: String!) {
  submitAction(matchId: $id, expectedSeq: $seq, action: $action, idempotencyKey: $key) {
    seq hash status
    state { half ball { at { x y } carrier } home { ...team } away { ...team } }
    decision { side kind prompt options { id label squares { x y } } }
    entry { events { type text } }
  }
}
fragment team on TeamState { score turn rerolls players { id status at { x y } } }`;

const ACTION = graphqlSchema().getType('ActionInput') as GraphQLInputType;

/** JSON as REST takes it, in the form that GraphQL does. */
function asInput(wrapped: GraphQLInputType, value: unknown): unknown {
  const type = getNamedType(wrapped);
  if (Array.isArray(value)) return value.map((item) => asInput(type, item));
  if (isEnumType(type)) return type.serialize(value);
  if (!isInputObjectType(type)) return value;
  const { type: tag, ...fields } = value as { type: string };
  const given = Object.entries(type.isOneOf ? { [fieldName(tag)]: fields } : (value as object));
  const types = type.getFields();
  return Object.fromEntries(
    given.map(([name, each]) => [name, each === undefined ? each : asInput(types[name]?.type ?? type, each)]),
  );
}

export const overGraphql: Face = (id, token, seq, action) => ({
  method: 'POST',
  path: '/graphql',
  headers: headersOf(token),
  body: JSON.stringify({ query: QUERY, variables: { id, seq, action: asInput(ACTION, action), key: randomUUID() } }),
});
