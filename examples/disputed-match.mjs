// Plays the match of docs/disputes.md up to the complaint, and prints its id. Its dice are seeded, so it always repeats.
//   BB7_KEY=… node examples/disputed-match.mjs [http://127.0.0.1:3000]
import { readFileSync } from 'node:fs';

const base = process.argv[2] ?? 'http://127.0.0.1:3000';
const lines = readFileSync(new URL('disputed-match.jsonl', import.meta.url), 'utf8');
const [match, ...moves] = lines.trim().split('\n').map(JSON.parse);

async function post(path, token, body) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(base + path, { method: 'POST', headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.code}: ${answer.detail}`);
  return answer;
}

const { id, tokens } = await post('/v1/matches', process.env.BB7_KEY, match);
for (const [index, { side, action }] of moves.entries())
  await post(`/v1/matches/${id}/actions`, tokens[side], { expectedSeq: index + 1, action });
console.log(id);
