/** Calls whatever the published schemas list, so that a new route is covered without anyone remembering to add it. */
import { getNamedType, isEnumType, isInputObjectType, isListType, isNonNullType } from 'graphql';
import { everythingIn, schema } from './graphql-twins.js';
import { eventually, openSocket, openStream, subscribe } from './streams.js';

const resolved = (document, shape) => (shape.$ref ? document.components.schemas[shape.$ref.split('/').pop()] : shape);
/** A write that is not given the match's id makes something else, with a seed or secret of its own. */
const names = (request, { id }) => JSON.stringify(request).includes(id);

const isOfMatch = (path) => path.startsWith('/v1/matches/');

/** Each route bare, in each of its formats, and with each whole number pointing at the start, middle and end of the log. */
function urlsOf(document, path, parameters, { id, seq }) {
  const shapeOf = ({ schema }) => resolved(document, schema);
  const valueFor = (parameter) => {
    const { format, type, enum: words } = shapeOf(parameter);
    return format === 'uuid' ? id : (words?.at(-1) ?? (type === 'integer' ? 1 : 'sevens'));
  };
  const bare = path.replace(/\{(\w+)\}/g, (_, name) => valueFor(parameters.find((each) => each.name === name)));
  const query = parameters.filter((each) => each.in === 'query');
  const required = Object.fromEntries(query.filter((each) => each.required).map((each) => [each.name, valueFor(each)]));
  // Only a match has anything at that id.
  const varied = (isOfMatch(path) ? query : []).flatMap((each) => {
    const { type, enum: words } = shapeOf(each);
    const values = type === 'integer' ? [3, 4, Math.ceil(seq / 2), seq] : each.name === 'format' ? words : [];
    return values.map((value) => ({ [each.name]: value }));
  });
  return [{}, ...varied].map((more) => `${bare}?${new URLSearchParams({ ...required, ...more })}`.replace(/\?$/, ''));
}

async function callRest(client, method, url, { requestBody, responses }, seq) {
  if (responses[200]?.content?.['text/event-stream'] && isOfMatch(url)) {
    const stream = await openStream(client, url);
    const entries = await stream.take(seq - Number(/=(\d+)$/.exec(url)?.[1] ?? 0));
    stream.leave();
    return entries;
  }
  const example = requestBody?.content['application/json']?.example;
  // An example may name a host to call, and a test calls none but its own.
  const body = JSON.stringify(example)?.replace(/"https?:\/\/[^"]*"/g, `"${client.url}/nowhere"`);
  const headers = { ...client.credential, ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(client.url + url, { method, headers, body });
  return { status: response.status, body: await response.text() };
}

let published: unknown;

/** The answers of every REST route with one of the methods, by the route's name. */
export async function restAnswers(client, methods, match, { ofMatchOnly = false } = {}) {
  published ??= await (await fetch(`${client.url}/openapi.json`)).json();
  const document = published;
  const answers = [];
  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(operations).filter(([each]) => methods.includes(each))) {
      if (ofMatchOnly && !isOfMatch(path)) continue;
      // A route that takes no credential is the same for every match.
      if (operation.security.length === 0 && !path.includes('/matches')) continue;
      for (const url of urlsOf(document, path, operation.parameters, match)) {
        if (method !== 'get' && !names(url, match)) continue;
        answers.push([operation.operationId, await callRest(client, method.toUpperCase(), url, operation, match.seq)]);
      }
    }
  }
  return answers;
}

function sampleOf(type, match) {
  if (isNonNullType(type)) return sampleOf(type.ofType, match);
  if (isListType(type)) return [];
  if (isEnumType(type)) return type.getValues().at(-1).name;
  if (isInputObjectType(type)) return requiredOf(Object.values(type.getFields()), match);
  return { ID: match.id, Int: match.seq, Boolean: true }[type.name] ?? 'sevens';
}

const requiredOf = (fields, match) =>
  Object.fromEntries(
    fields.filter(({ type }) => isNonNullType(type)).map(({ name, type }) => [name, sampleOf(type, match)]),
  );

function documentOf(kind, { name, args, type }) {
  const declared = args.map((arg) => `$${arg.name}: ${arg.type}`);
  return `${kind} (${declared}) { ${name}(${args.map((arg) => `${arg.name}: $${arg.name}`)}) ${everythingIn(type)} }`.replaceAll(
    '()',
    '',
  );
}

async function firstResults(client, document, variables, count) {
  const { results, stop } = subscribe(openSocket(client.url, { headers: client.credential }), document, variables);
  await eventually(() => {
    if (results.length < count) throw new Error(`${results.length} of ${count} results have come`);
  });
  stop();
  return results;
}

/** The answers of every field of a GraphQL root, with all that can be selected. */
export async function graphqlAnswers(client, kind, match, { ofMatchOnly = false } = {}) {
  const answers = [];
  for (const field of Object.values(schema.getRootType(kind).getFields())) {
    const takesMatch = field.args.some(({ name }) => name === 'matchId') || field.name === 'match';
    if ((ofMatchOnly || kind === 'subscription') && !takesMatch) continue;
    // The catalogue takes no credential, and is the same for every match.
    if (field.description.endsWith('Open to all.')) continue;
    const variables = requiredOf(field.args, match);
    if (kind === 'mutation' && !names(variables, match)) continue;
    const numbers = field.args.filter(
      ({ type }) => kind === 'query' && takesMatch && getNamedType(type).name === 'Int',
    );
    for (const more of [{}, ...numbers.map(({ name }) => ({ [name]: 4 }))]) {
      const asked = [documentOf(kind, field), { ...variables, ...more }];
      const answer =
        kind === 'subscription' ? await firstResults(client, ...asked, match.seq) : await client.graphql(...asked);
      answers.push([`${kind} ${field.name}`, answer]);
    }
  }
  return answers;
}
