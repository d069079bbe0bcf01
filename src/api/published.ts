import { printSchema } from 'graphql';
import { graphqlSchema } from './graphql/schema.js';
import { openApiDocument } from './rest/openapi.js';

/** The schemas that are committed for client authors, by their path in the repository. */
export function publishedSchemas(): Record<string, string> {
  return {
    'openapi/openapi.json': `${JSON.stringify(openApiDocument(), null, 2)}\n`,
    'schema/schema.graphql': `${printSchema(graphqlSchema())}\n`,
  };
}
