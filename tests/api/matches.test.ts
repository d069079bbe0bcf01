import { describe, expect, test } from 'vitest';
import { pointersOf } from '../support/client.js';
import { newOrganiser, useReplica } from '../support/replica.js';
import { asks, CONCEDE, NO_SUCH_ID, openMatch, READY, seqsOf, sheetOf, TEAMS, upTo } from '../support/served-match.js';

const replica = useReplica();
const idsOf = (items) => items.map(({ id }) => id);

describe('creating a match', () => {
  test('from two presets gives entry 1, three tokens and the first decision', async () => {
    const { status, headers, body } = await replica.admin.send('POST', '/v1/matches', TEAMS);
    expect(status).toBe(201);
    expect(headers.get('cache-control')).toBe('no-store');
    expect(body).toMatchObject({
      seq: 1,
      status: 'in-progress',
      externalId: null,
      dice: { mode: 'fair' },
      state: { ruleset: 'sevens', home: { race: 'human', score: 0 }, away: { race: 'orc', score: 0 } },
      decision: { kind: 'ready' },
      result: null,
    });
    expect(new Set(Object.values(body.tokens)).size).toBe(3);
  });

  test('takes a sheet, and keeps its text as it was written', async () => {
    const name = `Ærø "Ülks" \\u0000 '; -- 🏈`;
    const match = await openMatch(replica.admin, { home: { team: sheetOf(4, { name }) }, externalId: name });
    const { state, externalId } = await match.home.get(match.path);
    expect([state.home.name, externalId]).toEqual([name, name]);
    expect(idsOf(state.home.players)).toEqual(['home-1', 'home-2', 'home-3', 'home-4']);
    await match.home.post(match.actions, READY);
    expect((await match.log())[0].events[0].home.name).toBe(name);
  });

  test("logs every option's value, chosen or not", async () => {
    const { options: defaults } = await replica.admin.get('/v1/rulesets/sevens');
    const match = await openMatch(replica.admin, { ruleset: 'sevens', options: { turnsPerHalf: 3 } });
    expect((await match.log())[0].events[0].options).toEqual({ ...defaults, turnsPerHalf: 3 });
  });

  test('refuses illegal teams with the problems of both, and stores nothing', async () => {
    const organiser = await newOrganiser(replica);
    const teams = { home: { team: sheetOf(2) }, away: { team: { preset: 'martian' } } };
    expect(await organiser.refused.post('/v1/matches', teams)).toMatchObject({
      status: 422,
      code: 'illegal-team',
      rule: 'TEAM-2',
      problems: [{ side: 'home' }, { side: 'away' }],
    });
    expect((await organiser.get('/v1/matches')).items).toEqual([]);
  });

  test.each([
    ['/away', { away: undefined }],
    ['/ruleset', { ruleset: 'chess' }],
    ['/options/turnsPerHalf', { options: { turnsPerHalf: '3' } }],
    ['/options/a~1b~0', { options: { 'a/b~': 1 } }],
    ['/dice/seed', { dice: { mode: 'seeded' } }],
    ['/dice/seed', { dice: { mode: 'fair', seed: 'x' } }],
    ['/dice/seed', { dice: { mode: 'seeded', seed: 'a\0b' } }],
    ['/externalId', { externalId: 'a\0b' }],
    ['/externalId', { externalId: null }],
    ['/home/bot', { home: { ...TEAMS.home, bot: 'clever' } }],
    ['/home/team/name', { home: { team: { preset: 'human', name: 'Both' } } }],
    ['/home/team/name', { home: { team: sheetOf(7, { name: 'a\0b' }) } }],
    ['/home/team/name', { home: { team: sheetOf(7, { name: 'half \ud83c' }) } }],
  ])('points at %s in %j', async (pointer, change) => {
    expect(pointersOf(await replica.admin.refused.post('/v1/matches', { ...TEAMS, ...change }))).toEqual([pointer]);
  });
});

describe('listing matches', () => {
  test('filters by status and externalId, and shows the result', async () => {
    const organiser = await newOrganiser(replica);
    const [over, going, other] = await Promise.all(
      ['round 1', 'round 1', 'round 2'].map((externalId) => openMatch(organiser, { externalId })),
    );
    const { result } = await over.home.post(over.actions, CONCEDE);
    const found = async (query) => idsOf((await organiser.get(`/v1/matches?${query}`)).items).sort();

    expect(await found('externalId=round%201')).toEqual(idsOf([over, going]).sort());
    expect(await found('status=in-progress')).toEqual(idsOf([going, other]).sort());
    expect(await found('status=in-progress&externalId=round%201')).toEqual([going.id]);
    expect(await found('externalId=1')).toEqual([]);
    expect((await organiser.get('/v1/matches?status=finished')).items).toMatchObject([{ id: over.id, result }]);
  });

  test('pages from the newest, and a match made meanwhile shifts nothing', async () => {
    const organiser = await newOrganiser(replica);
    const made = await Promise.all(upTo(5).map(() => openMatch(organiser)));
    const pages = await organiser.pages('/v1/matches?limit=2');
    const times = pages.flat().map(({ createdAt }) => createdAt);
    expect(pages.map(({ length }) => length)).toEqual([2, 2, 1]);
    expect(idsOf(pages.flat()).sort()).toEqual(idsOf(made).sort());
    expect(times).toEqual(times.toSorted().reverse());

    const { next } = await organiser.get('/v1/matches?limit=2');
    await openMatch(organiser);
    expect((await organiser.get(`/v1/matches?limit=2&cursor=${next}`)).items).toEqual(pages[1]);
  });

  test.each(['cursor=7', 'cursor=1_x', 'status=paused', 'externalId=%00'])('refuses ?%s', async (query) => {
    expect(pointersOf(await replica.admin.refused.get(`/v1/matches?${query}`))).toEqual([`/${query.split('=')[0]}`]);
  });
});

describe('reading a match', () => {
  test('?at= gives each earlier view as it was then', async () => {
    const match = await openMatch(replica.admin);
    const seen = [await match.home.get(match.path)];
    for (const _ of upTo(8)) {
      await match.step();
      seen.push(await match.home.get(match.path));
    }
    await match.step();
    expect(seqsOf(seen)).toEqual(upTo(9));
    for (const view of seen) expect(await match.home.get(`${match.path}?at=${view.seq}`)).toEqual(view);
    expect(await match.home.refused.get(`${match.path}?at=11`)).toMatchObject({ status: 404, seq: 10 });
    expect(pointersOf(await match.home.refused.get(`${match.path}?at=0`))).toEqual(['/at']);

    // The end of the match adds the other side's secrets, and changes nothing else.
    await match.away.post(match.actions, CONCEDE);
    for (const view of seen) {
      const away = { ...view.state.away, specialPlays: expect.any(Array), desperateMeasure: null };
      expect(await match.home.get(`${match.path}?at=${view.seq}`)).toEqual({ ...view, state: { ...view.state, away } });
    }
  });

  test('the log runs from 1 with no gap, from `after`, in pages', async () => {
    const match = await openMatch(replica.admin);
    const { seq } = await match.playUntil(asks('turn'));
    const pages = (query) => match.spectator.pages(`${match.path}/log?${query}`);
    const whole = await match.log();
    expect(seqsOf(whole)).toEqual(upTo(seq));
    expect(await pages('after=3')).toEqual([whole.slice(3)]);
    expect(await pages(`after=${seq + 5}`)).toEqual([[]]);
    const paged = await pages('after=1&limit=2');
    expect(paged).toHaveLength(Math.ceil((seq - 1) / 2));
    expect(paged.flat()).toEqual(whole.slice(1));
  });

  test.each([NO_SUCH_ID, 'not-a-uuid', '%00'])('there is no match %s', async (id) => {
    for (const tail of ['', '/log', '/stream'])
      expect((await replica.admin.refused.get(`/v1/matches/${id}${tail}`)).code).toBe('not-found');
  });
});

test('deleting a match leaves no row of it, and leaves the others alone', async () => {
  const organiser = await newOrganiser(replica);
  const [match, other] = [await openMatch(organiser), await openMatch(organiser)];
  await match.step();
  await organiser.delete(match.path);

  const { db } = replica.service;
  const both = idsOf([match, other]);
  expect(await db.selectFrom('matches').select('id').where('id', 'in', both).execute()).toEqual([{ id: other.id }]);
  expect(await db.selectFrom('matchEntries').select('matchId').where('matchId', 'in', both).execute()).toEqual([
    { matchId: other.id },
  ]);
  expect((await match.home.refused.get(match.path)).status).toBe(404);
  expect((await match.home.refused.post(match.actions, CONCEDE)).status).toBe(404);
  expect((await organiser.refused.delete(match.path)).status).toBe(404);
});
