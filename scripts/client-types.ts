import openapiTS, { astToString } from 'openapi-typescript';

export const CLIENT_TYPES = 'src/client/api.ts';

const HEADER = '// Made from openapi/openapi.json by `npm run generate`. Do not edit it.\n\n';

/** The client's types, with one line for each path, schema and operation. The OpenAPI file has the descriptions. */
export async function clientTypes(openApi: string): Promise<string> {
  const document = JSON.parse(openApi);
  for (const operation of Object.values(document.paths).flatMap((path) => Object.values(path))) {
    joinErrors(operation);
    preferJson(operation);
  }
  // An action that is offered can be submitted as it stands, also one with a value that is newer than these types.
  const { Option, Decision } = document.components.schemas;
  Option.properties.action = Decision.properties.default = { $ref: '#/components/schemas/ActionInput' };
  // Without this option, a field that has a default would be required in a request.
  const ast = await openapiTS(document, { defaultNonNullable: false, silent: true });
  const text = astToString(ast, { formatOptions: { removeComments: true } })
    .replace(/^ {8}(get|put|post|delete|options|head|patch|trace)\?: never;\n/gm, '')
    .replace(/^ +headers: \{\s+\[name: string\]: unknown;\s+\};\n/gm, '');
  const declarations = text.split(/^(?=export )/m);
  return HEADER + declarations.map((each) => folded(each, each.includes('interface components') ? 8 : 4)).join('');
}

/** Every error is a Problem, whatever its status. */
function joinErrors({ responses }): void {
  for (const status of Object.keys(responses).filter((each) => Number(each) >= 400)) {
    responses.default = responses[status];
    delete responses[status];
  }
}

/** An answer that can be JSON is typed as that. `parseAs: 'text'` makes any answer a string. */
function preferJson({ responses }): void {
  for (const response of Object.values(responses)) {
    const json = response.content?.['application/json'];
    if (json) response.content = { 'application/json': json };
  }
}

/** Puts each member at this indentation on one line. */
function folded(text: string, indent: number): string {
  return text.replace(new RegExp(`\\n {${indent}}( +|(?=\\}))`, 'g'), ' ').replaceAll('    ', '  ');
}
