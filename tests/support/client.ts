/** A REST client that holds every answer, errors too, to the closed form of its published shape. */
import { expect } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/operations.js';
import { openApiDocument, ProblemShape } from '../../src/api/rest/openapi.js';
import { validatorOf } from '../../src/shapes/validate.js';

const { paths } = openApiDocument();
const validators = new Map();

export function expectShape(shape, value) {
  if (!validators.has(shape)) validators.set(shape, validatorOf(shape));
  expect(validators.get(shape)(value), `the faults in a ${shape.title}`).toEqual([]);
}

function operationAt(method, url) {
  const fits = ({ path }) => new RegExp(`^${path.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(url);
  return OPERATIONS.find((operation) => operation.method === method && fits(operation));
}

export async function readProblem(response) {
  const problem = await response.json();
  expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expectShape(ProblemShape, problem);
  expect(problem.status).toBe(response.status);
  return problem;
}

async function readAnswer(operation, response) {
  const documented = operation && paths[operation.path][operation.method.toLowerCase()].responses[response.status];
  if (!response.ok) {
    const problem = await readProblem(response);
    if (operation && problem.status !== 500) expect(documented?.description ?? 'nothing').toContain(problem.code);
    return problem;
  }
  expect(documented, `the status ${response.status} in OpenAPI`).toBeDefined();
  if (response.status === 204) return undefined;
  const body = await response.json();
  expectShape(operation.response, body);
  return body;
}

/** `get`, `post` and `delete` must succeed, and give the body. Those under `refused` must fail, and give the problem. */
export function clientOf(url, token) {
  const credential = token ? { authorization: `Bearer ${token}` } : {};

  /** A body of bytes goes as it is. */
  async function send(method, path, body, headers) {
    const response = await fetch(url + path, {
      method,
      headers: { ...credential, ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const { ok, status } = response;
    return { ok, status, headers: response.headers, body: await readAnswer(operationAt(method, path), response) };
  }

  function verbs(succeeds) {
    const verb = (method) => async (path, body, headers) => {
      const answer = await send(method, path, body, headers);
      if (answer.ok === succeeds) return answer.body;
      throw new Error(`${method} ${path} answered ${answer.status}: ${JSON.stringify(answer.body)?.slice(0, 500)}`);
    };
    return { get: verb('GET'), post: verb('POST'), delete: verb('DELETE') };
  }

  async function graphql(query, variables) {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { ...credential, 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  /** Follows a list's cursors to its end. */
  async function pages(path) {
    const { get } = verbs(true);
    const found = [await get(path)];
    while (found.at(-1).next !== null)
      found.push(await get(`${path}${path.includes('?') ? '&' : '?'}cursor=${found.at(-1).next}`));
    return found.map(({ items }) => items);
  }

  const as = (other) => clientOf(url, other);
  return { url, token, credential, send, ...verbs(true), refused: verbs(false), graphql, pages, as };
}

export const withKey = (key) => ({ 'idempotency-key': key });

export const pointersOf = ({ errors }) => errors.map(({ pointer }) => pointer).sort();
