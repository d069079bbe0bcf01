import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { useReplica } from '../support/replica.js';
import { TEAMS } from '../support/served-match.js';

const replica = useReplica({ BB7_GUEST_PLAY: 'on' });

/** What Java's HttpClient and `curl --http2` add to a request over plain HTTP. */
const HTTP2 = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABkAAQAAP__' };

function offering(offer, method, path, body?) {
  return new Promise((resolve, reject) => {
    const headers = { ...offer, ...(body && { 'content-type': 'application/json' }) };
    request(replica.url + path, { method, headers, agent: false }, (answer) =>
      resolve(json(answer).then((read) => ({ status: answer.statusCode, body: read }))),
    )
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

test('a client that offers HTTP/2 is answered in HTTP/1.1, and its body is read', async () => {
  expect(await offering(HTTP2, 'POST', '/v1/matches', TEAMS)).toMatchObject({ status: 201, body: { seq: 1 } });
});

test.each([
  ['POST', '/graphql', { query: '{ __typename }' }],
  ['GET', '/graphql?query={__typename}', undefined],
])('so is its GraphQL query, by %s', async (method, path, body) => {
  expect(await offering(HTTP2, method, path, body)).toEqual({ status: 200, body: { data: { __typename: 'Query' } } });
});

test('a request for a WebSocket anywhere else gets its usual answer', async () => {
  const answer = await offering({ connection: 'Upgrade', upgrade: 'websocket' }, 'POST', '/v1/matches', TEAMS);
  expect(answer).toMatchObject({ status: 201 });
});
