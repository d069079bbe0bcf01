/** The operations as the committed schemas give them, and one request to any of them over either face. */
import { readFileSync } from 'node:fs';
import { getNamedType, getNullableType, isEnumType, isInputObjectType, isLeafType, isListType } from 'graphql';
import { everythingIn, schema } from './graphql-twins.js';
import { eventually, openSocket, subscribe } from './streams.js';

export const OPENAPI = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));

export const PUBLISHED = Object.fromEntries(
  Object.entries(OPENAPI.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const { schema: body, example } = operation.requestBody?.content['application/json'] ?? {};
      return [operation.operationId, { ...operation, path, method: method.toUpperCase(), body, example }];
    }),
  ),
);

export const ROOT_FIELDS = Object.fromEntries(
  ['query', 'mutation', 'subscription'].flatMap((kind) =>
    Object.values(schema.getRootType(kind).getFields()).map((field) => [field.name, { ...field, kind }]),
  ),
);

/** The paths that name a campaign, or a part of one. */
export const OF_CAMPAIGN = /^\/v1\/(campaigns|teams|stages|rounds|fixtures)\/\{/;

export const resolved = (shape) => (shape.$ref ? OPENAPI.components.schemas[shape.$ref.split('/').pop()] : shape);

const asText = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)).toWellFormed();

async function firstEvent(response) {
  let text = '';
  for await (const part of response.body.pipeThrough(new TextDecoderStream())) {
    text += part;
    const event = /^data: (.*)\n\n/m.exec(text);
    if (event) return JSON.parse(event[1]);
  }
}

/** Of a stream, the body is its first entry. */
export async function overRest({ url, credential }, name, { params, query, body, headers }) {
  const { method, path } = PUBLISHED[name];
  const at = path.replace(/\{(\w+)\}/g, (_, param) => encodeURIComponent(asText(params[param])));
  const search = new URLSearchParams(Object.entries(query).map(([key, value]) => [key, asText(value)]));
  const response = await fetch(`${url}${at}?${search}`, {
    method,
    headers: { ...credential, ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
    body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
  });
  const { ok, status } = response;
  const type = response.headers.get('content-type')?.split(';')[0];
  const read = await (type === 'text/event-stream'
    ? firstEvent(response)
    : type?.endsWith('json')
      ? response.json()
      : response.text());
  return { ok, status, type, body: read, code: ok ? undefined : read.code };
}

/** What is not of the type is passed on as it is, for the service to refuse. */
function asInput(wrapped, value) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return Array.isArray(value) ? value.map((item) => asInput(type.ofType, item)) : value;
  if (isEnumType(type)) return typeof value === 'string' ? value.toUpperCase().replaceAll('-', '_') : value;
  if (!isInputObjectType(type) || typeof value !== 'object' || !value) return value;
  const fields = type.getFields();
  const given = type.isOneOf
    ? { [asText(value.type).replace(/-(\w)/g, (_, letter) => letter.toUpperCase())]: value }
    : value;
  return Object.fromEntries(
    Object.entries(given).map(([key, each]) => [key, fields[key] ? asInput(fields[key].type, each) : each]),
  );
}

function variablesOf({ args }, { params, query, body }) {
  const given = { ...body, ...query, ...params, input: body, file: JSON.stringify(body) };
  if ('id' in params) given[args[0].name] = params.id;
  return Object.fromEntries(args.map(({ name, type }) => [name, asInput(type, given[name])]));
}

/** It selects as little as it can, unless it is to select `everything`. */
export async function overGraphql(client, name, request, { everything = false } = {}) {
  const field = ROOT_FIELDS[name];
  const { kind, args, type } = field;
  const selection = everything || isLeafType(getNamedType(type)) ? everythingIn(type) : '{ __typename }';
  const declared = args.map((arg) => `$${arg.name}: ${arg.type}`);
  const document = `${kind} (${declared}) { ${name}(${args.map((arg) => `${arg.name}: $${arg.name}`)}) ${selection} }`;
  const asked = [document.replaceAll('()', ''), variablesOf(field, request)];
  const { data, errors } = await (kind === 'subscription' ? firstResult(client, ...asked) : client.graphql(...asked));
  const { code, status = 400 } = errors?.[0].extensions ?? { status: 200 };
  return { ok: !errors, status: code === 'internal-error' ? 500 : status, body: errors ?? data[name], code };
}

async function firstResult({ url, credential }, document, variables) {
  const socket = openSocket(url, { headers: credential });
  const { results, ended } = subscribe(socket, document, variables);
  ended.then((errors) => results.push({ errors }));
  const first = await eventually(() => results[0] ?? Promise.reject(new Error('nothing has come')));
  await socket.dispose();
  return first;
}
