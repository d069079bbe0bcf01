/** The checks that a coach could make with the log alone. Nothing here uses the service's own hashing or dice. */
import { createHash, createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { useReplica } from '../support/replica.js';
import {
  asks,
  brawler,
  CONCEDE,
  finished,
  openMatch,
  playOf,
  rollsOf,
  seeded,
  sheetOf,
  TEAMS,
} from '../support/served-match.js';
import { eventually, openStream } from '../support/streams.js';

const replica = useReplica({ BB7_LOG_LEVEL: 'trace' });

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** RFC 8785 */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

/** An entry as it is hashed: with no hash, no text and no secret. */
function sealed({ hash, action, events, seals, ...rest }) {
  const isSecret = ({ type }) => type === 'plays-picked' || type === 'measure-drawn';
  const hidden = ({ plays, measure, ...known }) => known;
  return {
    ...rest,
    action: action.type === 'pick-play' ? { ...action, plays: [] } : action,
    events: events.map(({ text, ...facts }) => (isSecret(facts) ? hidden(facts) : facts)),
    ...(seals && { seals: seals.map(({ salt, ...seal }) => seal) }),
  };
}

function chainOf(matchId, entries) {
  let previous = matchId;
  return entries.map((entry) => {
    previous = sha256(previous + canonical(sealed(entry)));
    return previous;
  });
}

function die(secret, nonces, number, sides, stream = 'match') {
  const word = (value) => value.toString(16).padStart(8, '0');
  const field = (text) => word(Buffer.byteLength(text)) + Buffer.from(text).toString('hex');
  const message = [...nonces, stream].map(field).join('') + word(0) + word(number);
  const words = createHmac('sha256', secret).update(message, 'hex').digest('hex').match(/.{8}/g);
  const fair = words.map((hex) => Number.parseInt(hex, 16)).find((it) => it < Math.floor(2 ** 32 / sides) * sides);
  return (fair % sides) + 1;
}

async function getReady(match, nonces) {
  for (const nonce of nonces) await match.step(() => ({ type: 'ready', ...(nonce && { nonce }) }));
}

describe.each([
  ['fair', {}, ['höme 🏈', 'away']],
  ['seeded', seeded('the-hidden-séed'), ['', 'only away']],
])('a match with %s dice', (mode, dice, nonces) => {
  test('can be checked, hash by hash and die by die, once it is over', async () => {
    const match = await openMatch(replica.admin, { ...dice, options: { turnsPerHalf: 1 } });
    await getReady(match, nonces);
    await replica.admin.post(`${match.path}/seats/spectator/token`);
    const last = await match.playUntil(finished, brawler);
    const entries = (await match.home.pages(`${match.path}/log`)).flat();

    const chain = chainOf(match.id, entries);
    expect(entries.map(({ hash }) => hash)).toEqual(chain);
    expect([match.created.hash, last.hash]).toEqual([chain[0], chain.at(-1)]);

    const { secret, salt } = last.dice;
    expect(entries.at(-1).dice).toEqual(last.dice);
    expect(entries[0].dice).toEqual({ mode, commitment: sha256(salt + secret) });
    expect(secret).toEqual(dice.dice?.seed ?? expect.stringMatching(/^[0-9a-f]{64}$/));

    const thrown = rollsOf(entries).flatMap(({ values, sides }) => values.map((value) => ({ value, sides })));
    expect(thrown.length).toBeGreaterThan(15);
    expect(thrown).toEqual(thrown.map(({ sides }, number) => ({ value: die(secret, nonces, number, sides), sides })));
  });

  test("draws the underdog's measure from a stream of its own", async () => {
    const rich = { team: sheetOf(7, { veteran: true, treasury: 900 }) };
    const match = await openMatch(replica.admin, { ...dice, away: rich });
    await getReady(match, nonces);
    const last = await match.home.post(match.actions, CONCEDE);
    const { items } = await replica.admin.get('/v1/rulesets/sevens/desperate-measures');

    const face = die(last.dice.secret, nonces, 0, 12, 'desperate-measure');
    expect(last.state.home.desperateMeasure).toBe(items.find(({ rule }) => rule === `DM-${face}`).id);
    expect(chainOf(match.id, await match.log()).at(-1)).toBe(last.hash);
  });

  test('shows its secret in no answer and no line of the log before the end', async () => {
    const match = await openMatch(replica.admin, dice);
    const { seq, ...view } = await match.playUntil(asks('turn'));
    const stream = await openStream(match.home, `${match.path}/stream`);
    const shown = [
      match.created,
      view,
      await replica.admin.get(match.path),
      await replica.admin.get('/v1/matches'),
      await match.log(),
      await stream.take(seq),
      await match[view.seat].refused.post(match.actions, { expectedSeq: seq, action: { type: 'ready' } }),
      await match.home.graphql(`{ match(id: "${match.id}") { dice { secret salt } } }`),
    ];
    const { secret, salt } = (await match.home.post(match.actions, CONCEDE)).dice;
    shown.push(await match.home.get(`${match.path}?at=${seq}`));

    expect(replica.logLines.join()).toContain(match.id);
    for (const hidden of [secret, salt].filter(Boolean)) {
      expect(JSON.stringify(shown)).not.toContain(hidden);
      expect(replica.logLines.join()).not.toContain(hidden);
    }
  });
});

test('a seed in a refused request stays out of the log', async () => {
  const dice = { mode: 'loaded', seed: 'a-refused-seed' };
  await replica.admin.refused.post('/v1/matches', { ...TEAMS, dice });
  const query = 'mutation ($input: NewMatchInput!) { createMatch(input: $input) { id } }';
  expect((await replica.admin.graphql(query, { input: { dice } })).status).toBe(400);
  expect(replica.logLines.join()).not.toContain(dice.seed);
});

test("one seed repeats its dice, under a commitment that does not give it away; either coach's nonce changes them", async () => {
  const played = async (nonces) => {
    const match = await openMatch(replica.admin, seeded('again'));
    await getReady(match, nonces);
    await match.playUntil(asks('turn'));
    const dice = rollsOf(await match.log()).map(({ values }) => values);
    return { dice: JSON.stringify(dice), commitment: match.created.dice.commitment };
  };
  const [first, again, ...others] = await Promise.all(
    ['a,b', 'a,b', 'x,b', 'a,x', 'b,a', 'ab,'].map((pair) => played(pair.split(','))),
  );
  expect(again.dice).toBe(first.dice);
  expect(new Set([first, ...others].map(({ dice }) => dice)).size).toBe(5);
  expect(new Set([first.commitment, again.commitment, sha256('again')]).size).toBe(3);
});

test('two bots play a seeded match to its end, the same way each time', async () => {
  const bots = { home: { ...TEAMS.home, bot: 'random' }, away: { ...TEAMS.away, bot: 'random' } };
  const played = async () => {
    const match = await openMatch(replica.admin, { ...bots, ...seeded('bots'), options: { turnsPerHalf: 1 } });
    await eventually(async () => expect((await match.spectator.get(match.path)).result?.kind).toBe('played'));
    return playOf(await match.log());
  };
  const [first, second] = await Promise.all([played(), played()]);
  expect(second).toEqual(first);
  expect(new Set(first.slice(1).map(({ by }) => by.kind))).toEqual(new Set(['bot']));
});
