// Plays a whole match against the bot over GraphQL, and knows no rule: it only picks among the options that it is given.
//   BB7_KEY=… node examples/graphql-client.mjs [http://127.0.0.1:3000]
import { setTimeout as sleep } from 'node:timers/promises';

const url = `${process.argv[2] ?? 'http://127.0.0.1:3000'}/graphql`;
const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

async function call(token, query, variables) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify({ query, variables }) });
  const { data, errors } = await response.json();
  if (errors) throw new Error(`${errors[0].extensions.code}: ${errors[0].message}`);
  return Object.values(data)[0];
}

const VIEW = '{ seq status decision { options { id squares { x y } } } result { score { home away } } }';
const TEAMS = '{ home: { team: { preset: "human" } }, away: { team: { preset: "orc" }, bot: RANDOM } }';
const SUBMIT = `mutation ($id: ID!, $seq: Int!, $option: String!, $to: SquareInput) {
  submitAction(matchId: $id, expectedSeq: $seq, optionId: $option, to: $to) ${VIEW} }`;

const { id, tokens } = await call(
  process.env.BB7_KEY,
  `mutation { createMatch(input: ${TEAMS}) { id tokens { home } } }`,
);
const look = () => call(tokens.home, `query ($id: ID!) { match(id: $id) ${VIEW} }`, { id });

let view = await look();
while (view.status !== 'FINISHED') {
  const option = view.decision.options && anyOf(view.decision.options);
  const answer = option && { id, seq: view.seq, option: option.id, to: option.squares && anyOf(option.squares) };
  view = answer ? await call(tokens.home, SUBMIT, answer) : await sleep(25).then(look); // Else it is the bot's decision.
}
console.log(`Match ${id} ended ${view.result.score.home}-${view.result.score.away} after ${view.seq} entries.`);
