import { hash } from 'node:crypto';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import * as dice from '../../src/matches/dice.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { clientOf } from '../support/client.js';
import { newDatabase } from '../support/databases.js';
import { graphqlAnswers, restAnswers } from '../support/every-route.js';
import { ADMIN_KEY, startReplica } from '../support/replica.js';
import { brawler, CONCEDE, openMatch, seeded, sheetOf } from '../support/served-match.js';

const PLAYS = sevens.plays.map(({ id }) => id);
const MEASURES = sevens.measures.map(({ id }) => id);
const otherSide = (side) => (side === 'home' ? 'away' : 'home');

const draw = { face: 1 };

let replica: Awaited<ReturnType<typeof startReplica>>;
let admin: ReturnType<typeof clientOf>;
beforeAll(async () => {
  // Twins share a seed, and so would draw the same measure. This fixes that one secret die, and no other.
  const { dieStream } = dice;
  vi.spyOn(dice, 'dieStream').mockImplementation((secret, nonces, stream, ...rest) =>
    stream === 'desperate-measure' ? () => draw.face : dieStream(secret, nonces, stream, ...rest),
  );
  replica = await startReplica({ ...(await newDatabase()), BB7_LOG_LEVEL: 'trace' });
  admin = clientOf(replica.url, ADMIN_KEY);
});
afterAll(() => {
  vi.restoreAllMocks();
  return replica.stop();
});

/** The holder is rated 60 and draws a measure; the other side is rated 120. Each match has an organisation to itself. */
async function matchWithSecrets(holder, seed, { play, measure }) {
  const { id: organisationId } = await admin.post('/v1/organisations', { name: 'Twin' });
  const { key } = await admin.post('/v1/keys', {
    organisationId,
    scopes: ['read', 'play', 'organise', 'rule', 'admin'],
  });
  const organiser = admin.as(key);
  const match = await openMatch(organiser, {
    ...seeded(seed),
    options: { specialPlays: { cost: 'free' } },
    [holder]: { team: sheetOf(8) },
    [otherSide(holder)]: { team: sheetOf(8, { veteran: true, treasury: 780 }) },
  });

  /** He never declares anything, and chooses without a look at the options that a secret adds. */
  function coach(view) {
    if (view.decision.kind === 'pick-play')
      return { type: 'pick-play', plays: [view.seat === holder ? play : 'spike'] };
    const options = view.decision.options.filter(({ summary, action }) => !summary && !action.until);
    return brawler({ ...view, decision: { ...view.decision, options } });
  }
  draw.face = MEASURES.indexOf(measure) + 1;
  return { ...match, organiser, playTo: (seq) => match.playUntil((view) => view.seq >= seq, coach) };
}

function withoutIdsTimesOrHashes(answers) {
  return JSON.stringify(answers)
    .replace(/bb7(seat|ticket|key)_[\w.-]+/g, 'TOKEN')
    .replace(/(\d{13}_)?[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, 'ID')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
    .replace(/\b([0-9a-f]{128}|[0-9a-f]{64}|[0-9a-f]{32})\b/g, 'HASH');
}

/** Guesses, in the hope that a refusal differs. */
async function refusals(client, match, seq) {
  const guesses = [
    { action: { type: 'standing-answer', topic: 'block', reply: 'never' } },
    { expectedSeq: seq, optionId: 'desperate-measure:magic-scroll' },
    ...MEASURES.map((measure) => ({ expectedSeq: seq, action: { type: 'desperate-measure', measure } })),
  ];
  const answers = [];
  for (const guess of guesses) answers.push(['guess', await client.refused.post(match.actions, guess)]);
  return answers;
}

/** All that the opponent, and a spectator or the organiser's key, can get of a match, as it is played and then meddled with. */
async function outsideView(holder, seed, secrets) {
  const match = await matchWithSecrets(holder, seed, secrets);
  // Those who have no side look at one holder each.
  const outsiders = [match[otherSide(holder)], holder === 'home' ? match.spectator : match.organiser];
  const answers = [];
  let now = { id: match.id, seq: 0 };
  for (const seq of [6, 60]) {
    now = { id: match.id, seq: (await match.playTo(seq)).seq };
    // The other routes are given no entry to look at, so once is enough for them.
    const scope = { ofMatchOnly: seq === 6 };
    for (const client of outsiders) {
      answers.push(...(await restAnswers(client, ['get'], now, scope)), ...(await refusals(client, match, now.seq)));
      for (const kind of ['query', 'subscription']) answers.push(...(await graphqlAnswers(client, kind, now, scope)));
    }
  }
  const own = await match[holder].get(match.path);
  const pauses = (await match.log()).flatMap(({ events }) => events).filter(({ kind }) => kind === 'window').length;
  for (const client of outsiders) {
    answers.push(...(await restAnswers(client, ['post', 'put', 'patch'], now)));
    answers.push(...(await graphqlAnswers(client, 'mutation', now)), ...(await restAnswers(client, ['delete'], now)));
  }
  return { answers, own: own.state[holder], pauses };
}

const twoOf = (ids) => fc.shuffledSubarray(ids, { minLength: 2, maxLength: 2 });

test.each([
  ['home', 7],
  ['away', 8],
])(
  'DM-13: matches that differ only in the pick and measure of %s look the same from outside, on every route',
  async (holder, sample) => {
    const property = fc.asyncProperty(fc.nat(), twoOf(PLAYS), twoOf(MEASURES), async (seed, plays, measures) => {
      const twins = [];
      for (const index of [0, 1]) {
        const twin = await outsideView(holder, `seed ${seed}`, { play: plays[index], measure: measures[index] });
        expect(twin.own).toMatchObject({ specialPlays: [plays[index]], desperateMeasure: measures[index] });
        expect(twin.pauses).toBeGreaterThan(1);
        twins.push(twin.answers);
      }

      const [one, another] = twins;
      expect(another).toHaveLength(one.length);
      for (const [index, answer] of one.entries()) {
        expect(withoutIdsTimesOrHashes(another[index]), answer[0]).toBe(withoutIdsTimesOrHashes(answer));
      }
      // The comparison means something only if these really showed the match.
      const showing = one
        .filter((answer) => /measureHeld|measure-drawn/.test(JSON.stringify(answer)))
        .map(([name]) => name);
      expect(showing).toEqual(
        expect.arrayContaining(['match', 'log', 'entries', 'query match', 'query log', 'subscription entries']),
      );
    });
    await fc.assert(property, { seed: sample, numRuns: 1, endOnFailure: true });
  },
  300_000,
);

const SECRETS = { play: 'old-switcheroo', measure: 'knuckle-dusters' };
const secretEventsOf = (entries) =>
  entries.flatMap(({ events }) => events).filter(({ type, side }) => side === 'home' && /picked|drawn/.test(type));

test("a secret is in its own seat's log and past views, in nobody else's, and in no line of the server's log", async () => {
  const match = await matchWithSecrets('home', 'one', SECRETS);
  await match.playTo(12);
  const read = async (client) =>
    JSON.stringify([await client.get(`${match.path}/log`), await client.get(`${match.path}?at=6`)]);

  for (const secret of Object.values(SECRETS)) {
    expect(await read(match.home)).toContain(secret);
    for (const client of [match.away, match.spectator, match.organiser])
      expect(await read(client)).not.toContain(secret);
    expect(replica.logLines.join()).not.toContain(secret);
  }
  expect(replica.logLines.join()).toContain(match.id);
});

test('equal secrets get unequal commitments, so a guess cannot be tested against one', async () => {
  const commitments = [];
  for (const _ of [1, 2]) {
    const match = await matchWithSecrets('home', 'the same seed', SECRETS);
    await match.playTo(6);
    const seals = (await match.log()).flatMap((entry) => entry.seals ?? []);
    expect(seals.map(({ salt }) => salt)).toEqual([undefined, undefined, undefined]);
    commitments.push(...seals.map(({ commitment }) => commitment));
  }
  expect(new Set(commitments).size).toBe(6);
});

test('the end of the match opens every seal, and each secret fits the commitment that was hashed', async () => {
  const match = await matchWithSecrets('home', 'two', SECRETS);
  await match.playTo(6);
  const sealed = await match.log();
  const { state } = await match.away.post(match.actions, CONCEDE);
  const opened = (await match.log()).slice(0, sealed.length);

  expect(state.home).toMatchObject({ specialPlays: [SECRETS.play], desperateMeasure: SECRETS.measure });
  expect(secretEventsOf(opened)).toMatchObject([{ measure: SECRETS.measure }, { plays: [SECRETS.play] }]);
  expect(opened.map((entry) => entry.hash)).toEqual(sealed.map((entry) => entry.hash));
  const seals = sealed.flatMap((entry) => entry.seals ?? []).filter(({ side }) => side === 'home');
  const salts = opened.flatMap((entry) => entry.seals ?? []).filter(({ side }) => side === 'home');
  const recomputed = secretEventsOf(opened).map(({ text: _, ...event }, index) =>
    hash('sha256', salts[index].salt + canonicalize(event)),
  );
  expect(recomputed).toEqual(seals.map(({ commitment }) => commitment));
});

test('a measure is known to all once it is used', async () => {
  const match = await matchWithSecrets('home', 'three', { play: 'spike', measure: 'grudge-match' });
  const { seq, decision } = await match.playTo(5);
  expect(decision).toMatchObject({ side: 'home', kind: 'window' });
  await match.home.post(match.actions, { expectedSeq: seq, optionId: 'desperate-measure:grudge-match' });

  expect((await match.log()).at(-1).events[0]).toMatchObject({ type: 'measure-declared', measure: 'grudge-match' });
  expect((await match.away.get(match.path)).state.home.measureHeld).toBe(false);
});
