import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { expect, test } from 'vitest';
import { goodRequest, rightfulCaller } from '../support/good-requests.js';
import { asRest, withoutNulls } from '../support/graphql-twins.js';
import { OPENAPI, overGraphql, overRest, PUBLISHED, ROOT_FIELDS } from '../support/published.js';
import { startReceiver } from '../support/receiver.js';
import { newKeeperOfAll, useStillReplica, venueOf } from '../support/venue.js';

const replica = useStillReplica();

// The file leaves its objects open, for later releases. This release must send no field that it does not list.
const components = JSON.parse(JSON.stringify(OPENAPI.components), (_, node) =>
  node?.type === 'object' && node.properties ? { ...node, additionalProperties: false } : node,
);
const ajv = new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } });
formats.default(ajv);
ajv.addFormat('plain-text', true).addSchema({ components }, 'openapi');

function faultsIn(shape, value) {
  const validate = shape.$ref ? ajv.getSchema(`openapi${shape.$ref}`) : ajv.compile(shape);
  return validate(value) ? [] : validate.errors;
}

/** What differs from one venue to the next. */
const blurred = (answer) =>
  JSON.parse(
    JSON.stringify(withoutNulls(answer))
      .replace(/(bb7(seat|ticket|key|team)|whsec)_[\w.+/=-]+/g, 'TOKEN')
      .replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, 'ID')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
      .replace(/\b[0-9a-f]{64}\b/g, 'HASH'),
  );

/** A write rolls dice of its own, so its twin is held only to the same fields. */
const fieldsOf = (answer) => Object.keys(withoutNulls(answer)).sort();

test('REST and GraphQL have the same operations', () => {
  expect(Object.keys(ROOT_FIELDS).sort()).toEqual(Object.keys(PUBLISHED).sort());
});

test('the check of an answer can fail', () => {
  const shape = PUBLISHED.streamTicket.responses[200].content['application/json'].schema;
  const ticket = { ticket: 'any', expiresAt: '2026-03-01T12:00:00Z' };
  expect(faultsIn(shape, ticket)).toEqual([]);
  for (const change of [{ expiresAt: 'soon' }, { ticket: undefined }, { more: 1 }])
    expect(faultsIn(shape, { ...ticket, ...change })).not.toEqual([]);
});

test.each(Object.keys(PUBLISHED))('%s answers as the OpenAPI file says, and its GraphQL twin agrees', async (name) => {
  const { url } = await startReceiver();
  async function prepared() {
    const venue = venueOf(await newKeeperOfAll(replica), url);
    return [await rightfulCaller(name, venue, replica), name, await goodRequest(name, venue)];
  }
  const { kind, type } = ROOT_FIELDS[name];
  const first = await prepared();
  const rest = await overRest(...first);
  expect(rest, JSON.stringify(rest.body).slice(0, 300)).toMatchObject({ ok: true });
  const { content } = PUBLISHED[name].responses[rest.status];
  if (content) expect(faultsIn(content[rest.type].schema, rest.body)).toEqual([]);
  else expect(rest.body).toBe('');

  const twin = await overGraphql(...(kind === 'mutation' ? await prepared() : first), { everything: true });
  expect(twin, JSON.stringify(twin.body).slice(0, 300)).toMatchObject({ ok: true });
  const answer = typeof twin.body === 'string' ? JSON.parse(twin.body) : asRest(type, twin.body);
  if (!content) expect(answer).toBe(true);
  else if (typeof rest.body === 'string')
    expect(
      Object.values(answer)
        .join()
        .replace(/^\uFEFF/, ''),
    ).toBe(rest.body);
  else if (kind === 'mutation') expect(fieldsOf(answer)).toEqual(fieldsOf(rest.body));
  else expect(blurred(answer)).toEqual(blurred(rest.body));
});
