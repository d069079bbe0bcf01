import { type TProperties, Type } from '@sinclair/typebox';
import { SheetError } from '../../campaigns/imports.js';
import { Entry } from '../../matches/entry.js';
import { PROBLEMS, type ProblemCode } from '../../requests/problem.js';
import { Option } from '../../rules/referee/options.js';
import { RuleId, Side } from '../../rules/state/words.js';
import { SheetProblem } from '../../rules/teams/check.js';
import { VERSION } from '../../service/version.js';
import { Shape } from '../../shapes/define.js';
import { closed } from '../../shapes/node.js';
import { Fault } from '../../shapes/validate.js';
import { type Access, MEDIA_TYPES, needsBody, type Operation, type Rendition } from '../operation.js';
import { MATCH_PARAMS } from '../operations/matches.js';
import { SECTIONS } from '../operations/operations.js';
import { Components } from './components.js';
import { statusOf } from './routes.js';
import { StreamQuery } from './stream.js';

export const ProblemShape = Shape('Problem', 'An error, as RFC 9457 lays it out. Branch on `code`.', {
  type: Type.String(),
  title: Type.String(),
  status: Type.Integer(),
  code: Type.String({ description: `One of ${Object.keys(PROBLEMS).join(', ')}. A later release may add more.` }),
  detail: Type.String({ description: 'What is wrong, and the way out.' }),
  ...Type.Partial(
    Type.Object({
      rule: RuleId,
      errors: Type.Array(Fault, { description: 'For `malformed` and `illegal-play`.' }),
      seq: Type.Integer({ description: 'The last entry of the match or campaign.' }),
      options: Type.Array(Option, { description: 'For `illegal-action`: what would be legal.' }),
      accepts: Type.String({ description: 'Where those options are only samples: what else would be.' }),
      problems: Type.Array(
        Shape('TeamProblem', "Something wrong with a team, and in a match which side's.", {
          side: Type.Optional(Side),
          ...SheetProblem.properties,
        }),
      ),
      rows: Type.Array(SheetError, { description: 'For `illegal-import`.' }),
      index: Type.Integer({ description: 'In an adjudication: which action it concerns.' }),
      for: Type.String({ description: 'In an adjudication: which roll it concerns.' }),
      scope: Type.String({ description: 'The scope that is missing.' }),
      retryAfter: Type.Integer({ description: 'The seconds to wait.' }),
    }),
  ).properties,
});

const INTRODUCTION = `Rules as a service for Blood Bowl Sevens. Every view of a match lists the legal answers to its open decision, so a client need know no rule.

Requests are closed: an unknown field is refused. Responses are open: a later release may add fields, event types, action types, decision kinds and enum values. GraphQL, at /graphql, has every operation under its operationId.`;

const WHO: Partial<Record<Access, string>> = {
  open: 'Open to all.',
  credential: 'Takes any API key, or any token of a match or campaign.',
  watcher: "Takes one of the match's seat tokens, or an API key with the `read` scope.",
  follower: "Takes a token of the campaign, a team's or the spectators', or an API key with the `read` scope.",
  manager: 'Takes the token of a team that it concerns, or an API key with the `organise` scope.',
  coach: 'Takes the home or away seat token.',
  'play-or-guest': 'Takes an API key with the `play` scope, or none where guest play is on.',
};

export function whoMay(access: Access): string {
  return WHO[access] ?? `Takes an API key with the \`${access}\` scope.`;
}

type Described = Pick<Operation, 'access' | 'params' | 'query' | 'body' | 'effect' | 'problems'>;

export function openApiDocument(): object {
  const components = new Components();
  const paths: Record<string, Record<string, object>> = {};
  for (const { name: tag, operations } of SECTIONS) {
    for (const operation of operations) {
      paths[operation.path] = {
        ...paths[operation.path],
        [operation.method.toLowerCase()]: describe(components, operation, tag),
      };
    }
  }
  paths['/v1/matches/{id}/stream'] = { get: describeStream(components) };
  return {
    openapi: '3.1.0',
    info: {
      title: 'bb7-referee',
      version: VERSION,
      description: INTRODUCTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    tags: SECTIONS.map(({ name, description }) => ({ name, description })),
    paths,
    components: {
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: 'An API key, or the token of a seat, a team or spectators.',
        },
      },
      schemas: Object.fromEntries(Object.entries(components.schemas).sort(([a], [b]) => (a < b ? -1 : 1))),
    },
  };
}

function describe(components: Components, operation: Operation, tag: string): object {
  const {
    name,
    summary,
    description,
    access,
    body,
    example,
    response,
    effect,
    file,
    upload,
    renditions = [],
  } = operation;
  const format = {
    name: 'format',
    in: 'query',
    schema: { type: 'string', enum: ['json', ...renditions] },
    description: 'Serves that field of the answer bare, as an Accept header for its media type does.',
  };
  const asText = (kinds: readonly Rendition[]) =>
    Object.fromEntries(kinds.map((each) => [MEDIA_TYPES[each], { schema: { type: 'string' } }]));
  const retry = {
    name: 'Idempotency-Key',
    in: 'header',
    schema: { type: 'string', maxLength: 255 },
    description: 'The same key with the same request gets the first answer again.',
  };
  const content = response && {
    content: file
      ? asText([file])
      : { 'application/json': { schema: components.use(response) }, ...asText(renditions) },
  };
  return {
    operationId: name,
    tags: [tag],
    summary,
    description: [description, whoMay(access)].filter(Boolean).join(' '),
    security: access === 'open' ? [] : [{ bearer: [] }, ...(access === 'play-or-guest' ? [{}] : [])],
    parameters: [
      ...parametersOf(components, operation),
      ...(effect ? [retry] : []),
      ...(renditions.length > 0 ? [format] : []),
    ],
    ...(body && {
      requestBody: {
        required: needsBody(operation),
        content: {
          'application/json': { schema: components.use(closed(body)), example },
          ...asText(upload ? [upload] : []),
        },
      },
    }),
    responses: {
      [statusOf(operation)]: { description: response?.description ?? 'Done.', ...content },
      ...problemsOf(components, operation),
    },
  };
}

function describeStream(components: Components): object {
  const stream: Described = { access: 'watcher', params: MATCH_PARAMS, query: StreamQuery.properties };
  const resume = {
    name: 'Last-Event-ID',
    in: 'header',
    schema: { type: 'string', maxLength: 9 },
    description: 'The last seq seen. It beats `after`.',
  };
  return {
    operationId: 'entries',
    tags: ['Matches'],
    summary: "Follow a match's entries as server-sent events",
    description: `The backlog comes first and then the news, with no gap. The stream ends with the match. ${whoMay('watcher')}`,
    security: [{ bearer: [] }, {}],
    parameters: [...parametersOf(components, stream), resume],
    responses: {
      200: {
        description: "Each event's id is a seq, and its data is that entry.",
        content: { 'text/event-stream': { schema: components.use(Entry) } },
      },
      204: { description: 'The match is over, and there is nothing more to send.' },
      ...problemsOf(components, stream),
    },
  };
}

function parametersOf(components: Components, { params, query }: Described): object[] {
  const list = (properties: TProperties | undefined, place: 'path' | 'query'): object[] =>
    Object.entries(properties ?? {}).map(([name, shape]) => ({
      name,
      in: place,
      required: place === 'path',
      description: shape.description,
      schema: components.use(closed(shape)),
    }));
  return [...list(params, 'path'), ...list(query, 'query')];
}

function problemsOf(
  components: Components,
  { access, params, body, effect, problems = [] }: Described,
): Record<string, object> {
  const codes: ProblemCode[] = ['malformed', 'rate-limited', ...problems];
  if (access !== 'open') codes.push('unauthenticated', 'unavailable');
  if (access !== 'open' && access !== 'credential') codes.push('missing-scope');
  // A token whose match or campaign has been deleted is not found either.
  if (params || access === 'credential') codes.push('not-found');
  if (access === 'manager') codes.push('wrong-seat');
  if (params?.id?.['x-id'] && access !== 'open') codes.push('version-mismatch');
  if (body) codes.push('too-large', 'unsupported-media-type');
  if (effect) codes.push('idempotency-key-reused');

  const content = { 'application/problem+json': { schema: components.use(ProblemShape) } };
  const listed = (status: number): string =>
    codes
      .filter((code) => PROBLEMS[code][0] === status)
      .map((code) => `\`${code}\``)
      .join(', ');
  return Object.fromEntries(
    codes.map((code) => [PROBLEMS[code][0], { description: listed(PROBLEMS[code][0]), content }]),
  );
}
