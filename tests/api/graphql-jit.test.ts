/** A document that is sent often is compiled, and must be answered as it was before. */
import { expect, test } from 'vitest';
import { JIT } from '../../src/api/graphql/jit.js';
import { useReplica } from '../support/replica.js';
import { asks, NO_SUCH_ID, openMatch, upTo } from '../support/served-match.js';

const replica = useReplica();

async function expectSameWhenHot(ask, cases) {
  const all = async () => (await Promise.all(cases.map(ask))).map(({ headers: _, ...answer }) => answer);
  const first = await all();
  for (const _ of upTo(JIT.minCount)) await ask(cases[0]);
  // It is compiled once the replica has had a moment's rest.
  await new Promise((resolve) => setTimeout(resolve, 150));
  expect(await all()).toEqual(first);
  return first;
}

test('a query gives the same data and errors', async () => {
  const match = await openMatch(replica.admin);
  await match.playUntil(asks('turn'));
  const query = `query ($id: ID!, $brief: Boolean = false) {
    match(id: $id) { seq status clock { paused } state @skip(if: $brief) { home { players { id status at { x y } } } } }
    entries: log(matchId: $id) { items { events { __typename text ... on RolledEvent { values } } } }
  }`;
  const cases = [{ id: match.id }, { id: match.id, brief: true }, { id: NO_SUCH_ID }, { id: null }];
  const [whole, , missing] = await expectSameWhenHot((variables) => match.home.graphql(query, variables), cases);
  expect(whole.errors).toBeUndefined();
  expect(missing.errors[0].extensions.code).toBe('not-found');
});

test('a variable that may not be null keeps its default', async () => {
  const query = 'query ($id: String! = "sevens") { ruleset(id: $id) { id } }';
  const [answer] = await expectSameWhenHot((variables) => replica.admin.graphql(query, variables), [{}]);
  expect(answer.data).toEqual({ ruleset: { id: 'sevens' } });
});

test('a mutation takes and refuses the same input', async () => {
  const match = await openMatch(replica.admin);
  const query = `mutation ($action: ActionInput, $key: String) {
    submitAction(matchId: "${match.id}", expectedSeq: 1, action: $action, idempotencyKey: $key) { seq hash }
  }`;
  const cases = [
    { action: { ready: { nonce: 'mine' } }, key: 'k' },
    { action: { concede: {}, ready: {} } },
    { action: { activate: { player: 'nobody', as: 'MOVE' } } },
    { action: {} },
  ];
  const [taken, ...refused] = await expectSameWhenHot((variables) => match.home.graphql(query, variables), cases);
  expect(taken.data.submitAction.seq).toBe(2);
  expect(refused.map(({ errors }) => errors[0].extensions.code)).toEqual(Array(3).fill('malformed'));
});

test('of two operations, the one that is named still runs', async () => {
  const query = 'query A { a: __typename } query B { b: __typename }';
  const ask = async (operationName) =>
    (await fetch(`${replica.url}/graphql?${new URLSearchParams({ query, operationName })}`)).json();
  expect(await expectSameWhenHot(ask, ['A', 'B'])).toEqual([{ data: { a: 'Query' } }, { data: { b: 'Query' } }]);
});
