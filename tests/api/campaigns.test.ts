import { describe, expect, test } from 'vitest';
import { withKey } from '../support/client.js';
import { askTwin, withoutNulls } from '../support/graphql-twins.js';
import { linemen, score } from '../support/league.js';
import { openWebhook, TO_LOOPBACK, verified } from '../support/receiver.js';
import { newOrganiser, useReplica } from '../support/replica.js';
import { openCampaign } from '../support/served-campaign.js';
import { asks, brawler, CONCEDE, finished, seqsOf, upTo } from '../support/served-match.js';
import { eventually } from '../support/streams.js';
import { stopTime } from '../support/time.js';

const replica = useReplica(TO_LOOPBACK);
const open = (...rest) => openCampaign(replica.admin, ...rest);
const treasuries = (teams) => Promise.all(teams.map(async ({ path }) => (await replica.admin.get(path)).treasury));
const diceOf = async (campaign) =>
  (await campaign.events('rolled')).filter((it) => it.for === 'winnings').map(({ values }) => values[0]);

describe('a match that is played here', () => {
  test('pays its winnings at the final whistle, and follows each ruling after it', async () => {
    const campaign = await open();
    const fixture = await campaign.fixture();
    const match = await campaign.match(fixture, { home: { wizard: true } });
    expect(match.created.state.home).toMatchObject({ wizard: true, rating: 60, name: 'Team 1' });
    await match.playUntil(asks('turn'));
    await match.away.post(match.actions, CONCEDE);

    const [home, away] = await diceOf(campaign);
    expect(await treasuries(campaign.teams)).toEqual([230 - 90 + (home + 1 + away) * 10, 230]);
    expect((await replica.admin.get(fixture)).result).toMatchObject({
      kind: 'conceded',
      winner: 'home',
      reported: false,
    });

    await replica.admin.post(`${match.path}/rulings`, { type: 'award', outcome: 'away', reason: 'The wrong button.' });
    expect(await treasuries(campaign.teams)).toEqual([140 + home * 10, 230 + (away + 1) * 10]);
    expect((await campaign.standings()).map(({ name, points }) => [name, points])).toEqual([
      ['Team 2', 3],
      ['Team 1', 0],
    ]);

    await replica.admin.post(`${match.path}/rulings`, { type: 'void', reason: 'Play it again.' });
    expect(await treasuries(campaign.teams)).toEqual([230, 230]);
    const again = await campaign.match(fixture);
    await replica.admin.post(`${match.path}/rulings`, { type: 'award', outcome: 'home', reason: 'Too late.' });
    expect(await replica.admin.get(fixture)).toMatchObject({ status: 'in-progress', matchId: again.id, result: null });
  });

  test('counts no casualty that a rewind took back', async () => {
    const campaign = await open({ dice: { mode: 'seeded', seed: 'brawl' } });
    const fixture = await campaign.fixture();
    const match = await campaign.match(fixture);
    const { seq } = await match.playUntil(asks('turn'));
    const isHurt = ({ status }) => ['badly-hurt', 'seriously-injured', 'dead'].includes(status);
    const view = await match.playUntil(
      (it) => finished(it) || [...it.state.home.players, ...it.state.away.players].some(isHurt),
      brawler,
    );
    expect(view.status).toBe('in-progress');
    await replica.admin.post(`${match.path}/rulings`, { type: 'rewind', seq, reason: 'From the kick-off again.' });
    await match.away.post(match.actions, CONCEDE);
    const { home, away } = (await replica.admin.get(fixture)).result;
    expect([home.casualties, away.casualties, home.injuries, away.injuries]).toEqual([0, 0, [], []]);
    expect(home.tookPart).toEqual(upTo(7));
  });

  test('is a forfeit if it is awarded before anybody takes the field', async () => {
    const campaign = await open();
    const fixture = await campaign.fixture();
    const match = await campaign.match(fixture);
    await replica.admin.post(`${match.path}/rulings`, { type: 'award', outcome: 'home', reason: 'No show.' });
    expect((await replica.admin.get(fixture)).result.kind).toBe('forfeit');
    expect(await treasuries(campaign.teams)).toEqual([230, 230]);
  });

  test('can be redrawn once it is void, and a later ruling on it then changes nothing', async () => {
    const campaign = await open();
    const [one, two] = campaign.teams;
    const fixture = await campaign.fixture();
    const match = await campaign.match(fixture);
    const draw = `/v1/rounds/${(await replica.admin.get(fixture)).roundId}/draw`;
    const swapped = { fixtures: [{ home: two.id, away: one.id }] };
    expect((await replica.admin.refused.post(draw, swapped)).detail).toMatch(/Void it first/);

    await replica.admin.post(`${match.path}/rulings`, { type: 'void', reason: 'The wrong way round.' });
    await replica.admin.post(draw, swapped);
    await replica.admin.post(`${match.path}/rulings`, { type: 'award', outcome: 'home', reason: 'Too late.' });
    expect((await campaign.events('result-recorded')).map(({ text }) => text)).toEqual([
      'Team 1 against Team 2 is void.',
    ]);
  });

  test('leaves the injured out, takes the clock, and goes only with its campaign', async () => {
    const campaign = await open({ clock: { per: 'decision', hours: 48 } });
    const injuries = [{ number: 2, injury: 'seriously-injured' }];
    await replica.admin.post(
      `${await campaign.fixture()}/result`,
      score(0, 0, { home: { injuries, tookPart: [] }, away: { tookPart: [] } }),
    );
    const match = await campaign.match(await campaign.fixture());
    expect(match.created.state.home.players.map(({ number }) => number)).toEqual([1, 3, 4, 5, 6, 7]);
    expect(match.created.clock.seconds).toBe(48 * 3600);
    expect((await replica.admin.refused.delete(match.path)).code).toBe('in-use');
    await replica.admin.delete(campaign.path);
    for (const path of [match.path, campaign.path, campaign.teams[0].path])
      expect((await replica.admin.refused.get(path)).status).toBe(404);
  });
});

describe('a round with its matches', () => {
  test('is made in one call and read in one call, and a retry gets the same', async () => {
    const campaign = await open({}, 5);
    const rounds = `${await campaign.stage('swiss')}/rounds`;
    const wanted = { matches: true, externalId: 'R1', options: { turnsPerHalf: 3 } };
    const round = await replica.admin.post(rounds, wanted, withKey('round-1'));
    const [{ tokens, matchId }] = round.fixtures;
    expect((await replica.admin.as(tokens.home).get(`/v1/matches/${matchId}`)).state.options.turnsPerHalf).toBe(3);
    await replica.admin.as(tokens.home).post(`/v1/matches/${matchId}/actions`, CONCEDE);
    expect(await replica.admin.post(rounds, wanted, withKey('round-1'))).toEqual(round);

    const { fixtures } = await campaign.spectator.get(`/v1/rounds/${round.id}`);
    expect(fixtures.map(({ match, result, tokens }) => [match?.status, result?.kind, tokens])).toEqual([
      ['finished', 'conceded', undefined],
      ['in-progress', undefined, undefined],
      [undefined, 'bye', undefined],
    ]);
  });

  test('is not made at all if one team cannot play', async () => {
    const organiser = await newOrganiser(replica, ['read', 'organise']);
    const campaign = await openCampaign(organiser, {}, 4);
    await organiser.post(`${await campaign.fixture()}/result`, score(1, 0));
    const [a, b, c, d] = campaign.teams.map(({ id }) => id);
    const stage = await campaign.stage('swiss');
    const fixtures = [
      { home: c, away: d },
      { home: a, away: b },
    ];
    expect((await organiser.refused.post(`${stage}/rounds`, { matches: true, fixtures })).rule).toBe('CAM-3');
    expect([(await organiser.get(stage)).roundIds, (await organiser.get('/v1/matches')).items]).toEqual([[], []]);
  });
});

describe("a coach's token", () => {
  test('challenges, leads to its own seat only, and takes its own steps', async () => {
    const campaign = await open({}, 3);
    const [a, b, c] = campaign.teams;
    await campaign.stage('ladder');
    const challenge = { home: a.id, away: b.id };
    expect((await c.coach.refused.post(`${campaign.path}/fixtures`, challenge)).code).toBe('wrong-seat');
    await b.coach.delete(`/v1/fixtures/${(await a.coach.post(`${campaign.path}/fixtures`, challenge)).id}`);
    const fixture = `/v1/fixtures/${(await a.coach.post(`${campaign.path}/fixtures`, challenge)).id}`;
    expect((await b.coach.get(`${b.path}/agenda`)).fixtures).toMatchObject([
      { awaits: 'you', fixture: { status: 'challenged' } },
    ]);
    expect((await a.coach.refused.post(`${fixture}/match`)).detail).toMatch(/your own challenge/);
    expect((await b.coach.refused.post(`${fixture}/match`, { home: { bot: 'random' } })).code).toBe('wrong-seat');
    expect((await b.coach.refused.post(`${fixture}/match`, { dice: { mode: 'seeded', seed: 'mine' } })).status).toBe(
      403,
    );
    expect((await b.coach.refused.post(`${fixture}/result`, score(0, 9))).status).toBe(403);
    expect(Object.keys((await b.coach.post(`${fixture}/match`)).tokens)).toEqual(['away', 'spectator']);

    const [{ awaits, place }] = (await a.coach.get(`${a.path}/agenda`)).fixtures;
    expect([awaits, (await a.coach.as(place.token).get(`/v1/matches/${place.matchId}`)).seat]).toEqual(['you', 'home']);
    for (const other of [c.coach, campaign.spectator, replica.admin])
      expect((await other.get(`${fixture}/seat`)).seat).toBe('spectator');
    expect((await replica.admin.get(`${a.path}/agenda`)).fixtures[0].place.seat).toBe('spectator');
    expect((await b.coach.refused.get(`${a.path}/agenda`)).code).toBe('wrong-seat');
    expect((await c.coach.refused.post(`${a.path}/actions`, { action: { type: 'drop' } })).code).toBe('wrong-seat');
    expect((await c.coach.post(`${c.path}/actions`, { optionId: 'hire:lineman' })).treasury).toBe(180);
    expect((await c.coach.refused.post(`${c.path}/actions`, { optionId: 'hire:lineman', expectedSeq: 4 })).code).toBe(
      'stale-seq',
    );
  });

  test('reports where the campaign lets it, and stops working once it is reissued', async () => {
    const campaign = await open({ coachesReport: true });
    const [a] = campaign.teams;
    expect((await a.coach.post(`${await campaign.fixture()}/result`, score(1, 0))).entry.by).toEqual({
      kind: 'coach',
      teamId: a.id,
    });
    for (const [old, path] of [
      [a.coach, `${a.path}/token`],
      [campaign.spectator, `${campaign.path}/spectator-token`],
    ]) {
      const { token } = await replica.admin.post(path);
      expect((await old.refused.get(a.path)).status).toBe(401);
      expect((await old.as(token).get(a.path)).id).toBe(a.id);
    }
  });
});

test('a deadline plays each default once, with nobody looking, and a bot needs none', async () => {
  const time = stopTime();
  const campaign = await open({ stepHours: 24 });
  await replica.admin.post(`${await campaign.fixture()}/result`, score(1, 0));
  expect((await replica.admin.get(campaign.teams[0].path)).decision).toMatchObject({
    kind: 'star-roll',
    deadline: time.in(86_400),
  });
  const byClock = async () =>
    (await replica.service.campaigns.entries(campaign.id, 1)).filter(({ by }) => by.kind === 'clock');
  time.pass(86_400);
  await eventually(async () => expect(await byClock()).toHaveLength(2));
  time.pass(86_400);
  expect((await replica.admin.get(campaign.teams[0].path)).decision).toBeNull();
  expect((await byClock()).map(({ action }) => action.action.type)).toEqual([
    'star-roll',
    'star-roll',
    'advance',
    'advance',
  ]);

  const bot = await replica.admin.post(`${campaign.path}/teams`, { team: linemen(), bot: 'random' });
  await campaign.stage('ladder');
  const { id } = await replica.admin.post(`${campaign.path}/fixtures`, { home: bot.id, away: campaign.teams[0].id });
  await replica.admin.post(`/v1/fixtures/${id}/result`, score(1, 0));
  expect((await replica.admin.get(`/v1/teams/${bot.id}/ledger`)).items.map(({ cause }) => cause)).toContain('draft');
});

test('a dry run shows a correction and stores nothing, not even a die', async () => {
  const campaign = await open();
  const fixture = await campaign.fixture();
  const { entry } = await replica.admin.post(`${fixture}/result`, { forfeited: 'home' });
  const correction = { result: score(2, 0), reason: 'They did play.' };
  const rehearsal = await replica.admin.post(`${fixture}/corrections?dryRun=true`, correction);
  expect(rehearsal).toMatchObject({ seq: null, standings: [{ name: 'Team 1', points: 3 }, { points: 0 }] });
  expect(rehearsal.events.filter(({ type }) => type === 'rolled').map(({ values }) => values)).toEqual([[1], [1]]);
  expect((await replica.admin.get(campaign.path)).seq).toBe(entry.seq);
  expect(await replica.admin.post(`${fixture}/corrections`, correction)).toMatchObject({
    seq: entry.seq + 1,
    fixture: { corrected: true },
  });
  expect((await replica.admin.refused.post(`${fixture}/corrections`, { void: false, reason: 'x' })).code).toBe(
    'malformed',
  );
});

test('a team is read as it was, its ledger adds up, and its coach can be erased', async () => {
  const campaign = await open({}, 1);
  const [{ path, coach }] = campaign.teams;
  await coach.post(`${path}/actions`, { action: { type: 'hire', position: 'blitzer' } });
  await replica.admin.post(`${path}/adjustments`, { treasury: 25, reason: 'A sponsor.' });
  expect(
    (await coach.get(`${path}/ledger`)).items
      .filter(({ amount }) => amount)
      .map((it) => [it.cause, it.amount, it.treasury, it.rating]),
  ).toEqual([
    ['founding', 230, 230, 60],
    ['player', -90, 140, 60],
    ['adjustment', 25, 165, 62],
  ]);
  expect((await coach.get(`${path}?at=2`)).players).toHaveLength(7);
  expect((await coach.refused.get(`${path}?at=1`)).status).toBe(404);
  expect(JSON.stringify(await campaign.log())).not.toContain('Coach 1');
  await coach.delete(`${path}/coach`);
  expect(JSON.stringify(await coach.get(`${campaign.path}/export`))).not.toContain('Coach 1');
});

test('the feed has no gap however many write at once, and lists filter', async () => {
  const campaign = await open({ externalId: 'spring' }, 0);
  const enter = (number) =>
    replica.admin.post(`${campaign.path}/teams`, { team: { preset: 'orc' }, externalId: `e${number}` });
  const teams = await Promise.all(upTo(12).map(enter));
  expect(new Set(teams.map(({ name }) => name)).size).toBe(12);
  expect(seqsOf((await replica.admin.pages(`${campaign.path}/log?after=3&limit=4`)).flat())).toEqual(upTo(13, 4));
  expect((await replica.admin.get(`${campaign.path}/teams?externalId=e5`)).items).toMatchObject([{ id: teams[4].id }]);
  await replica.admin.post(`${campaign.path}/finish`);
  expect((await replica.admin.get('/v1/campaigns?externalId=spring&status=finished')).items).toMatchObject([
    { id: campaign.id },
  ]);
  expect((await replica.admin.refused.post(`${campaign.path}/stages`, { format: 'swiss' })).detail).toMatch(/finished/);
});

test('a webhook for the campaign hears of its round, its match, its table and its Draft', async () => {
  const veterans = (more) => {
    const team = linemen({ ...more, veteran: true });
    team.players[0].advances = ['block', 'tackle', 'pro', 'kick', 'sure-hands'];
    return team;
  };
  const campaign = await open({}, 2, veterans);
  const [{ path, id: teamId }] = campaign.teams;
  const hook = await openWebhook(replica.admin, { campaignId: campaign.id });
  const match = await campaign.match(await campaign.fixture());
  await match.playUntil(asks('turn'));
  await match.away.post(match.actions, CONCEDE);
  const { decision } = await replica.admin.post(`${path}/actions`, { action: { type: 'star-roll', number: 1 } });
  await replica.admin.post(`${path}/actions`, { action: decision.default });

  await eventually(() => {
    const heard = hook.receiver.requests.map((request) => verified(hook.secret, request));
    expect(new Set(heard.map(({ type }) => type)).size).toBe(5);
    expect(heard.find(({ type }) => type === 'player-drafted').data).toMatchObject({
      campaignId: campaign.id,
      teamId,
      number: 1,
    });
  });
});

test("a webhook hears when a stage's table gets its teams, and when a new sheet renames one", async () => {
  const campaign = await open();
  const wanted = { campaignId: campaign.id, eventTypes: ['standings-changed'] };
  const webhook = await openWebhook(replica.admin, wanted);
  const { coach, path } = campaign.teams[0];
  await coach.post(`${path}/actions`, { action: { type: 'replace-sheet', team: linemen({ name: 'Renamed' }) } });
  await replica.admin.post(`${await campaign.stage('knockout', { top: 2 })}/rounds`, {});
  await webhook.delivered(2);
});

test('GraphQL runs a campaign, and reads what REST reads', async () => {
  const ask = (name, variables) => askTwin(replica.admin, name, variables);
  const { id: campaignId } = await ask('createCampaign', { input: { name: 'Typed', tieBreakers: ['HEAD_TO_HEAD'] } });
  const { teams } = await ask('importTeams', { campaignId, csv: 'Coach,Race\nAda,Orc\nBo,Human\nCy,Elf Union\n' });
  const { id: stageId } = await ask('addStage', { campaignId, input: { format: 'SWISS' } });
  const [teamId, away, resting] = teams.map(({ id }) => id);
  const round = await ask('pairRound', {
    stageId,
    input: {
      fixtures: [
        { home: teamId, away },
        { home: resting, away: null },
      ],
    },
  });
  const fixtureId = round.fixtures[0].id;
  await ask('reportResult', { fixtureId, input: score(2, 1, { home: { scorers: [1] } }) });
  await ask('submitTeamAction', { teamId, action: { starRoll: { number: 1 } } });
  await ask('correctResult', { fixtureId, input: { void: true, reason: 'A test.' }, dryRun: true });

  const campaign = `/v1/campaigns/${campaignId}`;
  const twins = [
    ['campaign', { id: campaignId }, campaign],
    ['campaignLog', { campaignId }, `${campaign}/log`],
    ...['teams', 'stages', 'fixtures', 'standings', 'leaders'].map((name) => [
      name,
      { campaignId },
      `${campaign}/${name}`,
    ]),
    ...['ledger', 'agenda'].map((name) => [name, { teamId }, `/v1/teams/${teamId}/${name}`]),
    ['round', { id: round.id }, `/v1/rounds/${round.id}`],
  ];
  for (const [name, variables, path] of twins)
    expect(await ask(name, variables), name).toEqual(withoutNulls(await replica.admin.get(path)));
  expect((await ask('verifyCampaign', { file: await ask('exportCampaign', { campaignId }) })).valid).toBe(true);
});
