// Plays a whole match against the bot over REST, and knows no rule: it only picks among the options that it is given.
//   BB7_KEY=… node examples/rest-client.mjs [http://127.0.0.1:3000]
import { setTimeout as sleep } from 'node:timers/promises';

const base = process.argv[2] ?? 'http://127.0.0.1:3000';
const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

async function call(path, token, body) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(base + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.code}: ${answer.detail}`);
  return answer;
}

const teams = { home: { team: { preset: 'human' } }, away: { team: { preset: 'orc' }, bot: 'random' } };
const { id, tokens } = await call('/v1/matches', process.env.BB7_KEY, teams);

let view = await call(`/v1/matches/${id}`, tokens.home);
while (view.status !== 'finished') {
  if (view.decision.options) {
    const { action, squares } = anyOf(view.decision.options);
    const chosen = squares ? { ...action, to: anyOf(squares) } : action;
    view = await call(`/v1/matches/${id}/actions`, tokens.home, { expectedSeq: view.seq, action: chosen });
  } else {
    await sleep(25); // It is the bot's decision.
    view = await call(`/v1/matches/${id}`, tokens.home);
  }
}
console.log(`Match ${id} ended ${view.result.score.home}-${view.result.score.away} after ${view.seq} entries.`);
