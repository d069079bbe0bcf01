import { type GraphQLSchema, getVariableValues, type OperationDefinitionNode } from 'graphql';
import { GRAPHQL_LIMITS, tooLarge } from './documents.js';

/** In characters of names and text. */
const BULKY = 20_000;

/** The body may be as large as an export, but an export is one string. Any other value is far dearer to take in. */
export function checkVariables(schema: GraphQLSchema, operation: OperationDefinitionNode, variables: unknown): void {
  if (typeof variables !== 'object' || variables === null) return;
  const left: object[] = [variables];
  let [values, characters] = [0, 0];
  for (let whole = left.pop(); whole; whole = left.pop()) {
    values += Array.isArray(whole) ? whole.length : Object.keys(whole).length;
    if (values > GRAPHQL_LIMITS.values) throw tooLarge(GRAPHQL_LIMITS.values, 'values in its variables');
    for (const [name, part] of Object.entries(whole)) {
      characters += name.length + (typeof part === 'string' ? part.length : 0);
      if (typeof part === 'object' && part !== null) left.push(part);
    }
  }
  if (characters < BULKY) return;
  // Each of GraphQL's fifty errors would quote the whole of a bad value.
  const { errors } = getVariableValues(schema, operation.variableDefinitions ?? [], { ...variables }, { maxErrors: 1 });
  if (errors) throw errors[0];
}
