import { XMLValidator } from 'fast-xml-parser';
import { beforeAll, describe, expect, test } from 'vitest';
import { pointersOf } from '../support/client.js';
import { askTwin, withoutNulls } from '../support/graphql-twins.js';
import { newOrganiser, useReplica } from '../support/replica.js';
import {
  asks,
  brawler,
  CONCEDE,
  finished,
  openMatch,
  rollsOf,
  seeded,
  seqsOf,
  sheetOf,
  upTo,
} from '../support/served-match.js';
import { eventually } from '../support/streams.js';

const replica = useReplica();
const linesOf = ({ items }) => items.flatMap(({ lines }) => lines);
const bare = (client, path, headers) => fetch(client.url + path, { headers: { ...client.credential, ...headers } });
const rule = (match, ruling) => replica.admin.post(`${match.path}/rulings`, { reason: 'A test.', ...ruling });

let match: Awaited<ReturnType<typeof openMatch>>;
let log: Awaited<ReturnType<typeof match.log>>;
const read = (query = '', of = match) => replica.admin.get(`${of.path}/transcript?${query}`);

/** A pick-up always has a modifier, and a brawler alone may never try one. */
function fetcher(view) {
  const { at, carrier } = view.state.ball;
  const move = view.decision.options.find(({ action }) => action.type === 'move');
  const inReach = !carrier && move?.squares.some(({ x, y }) => x === at?.x && y === at?.y);
  return inReach ? { type: 'move', to: at } : brawler(view);
}

beforeAll(async () => {
  match = await openMatch(replica.admin, { ...seeded('a review'), options: { turnsPerHalf: 3 } });
  await match.playUntil(finished, fetcher);
  log = await match.log();
});

describe('the transcript', () => {
  test('has every entry, with who made it and when', async () => {
    const { items, text, next } = await read();
    const facts = ({ seq, at, by }) => ({ seq, at, by });
    expect(items.map(facts)).toEqual(log.map(facts));
    expect(next).toBeNull();
    for (const { seq, at, by } of log.slice(1)) expect(text).toContain(`Entry ${seq}, ${at}\nThe ${by.side} coach `);
  });

  test('gives each roll its dice, the number needed, each modifier with its cause, and the rule', async () => {
    const lines = linesOf(await read('type=rolled'));
    const rules = (await replica.admin.pages('/v1/rulesets/sevens/rules')).flat();
    expect(lines.map(({ event }) => event)).toEqual(rollsOf(log));
    expect(lines.some(({ event }) => event.needed && event.modifiers.length > 0)).toBe(true);
    for (const { text, event } of lines) {
      if (event.for !== 'block') expect(text).toContain(` is ${event.values.join(' + ')} `);
      if (event.needed) expect(text).toContain(`needs ${event.needed} or more`);
      for (const { value, because } of event.modifiers) expect(text).toContain(`${value} for ${because}`);
      expect(text).toContain(`[${event.rule}: ${rules.find(({ id }) => id === event.rule).title}]`);
    }
  });

  test('cuts out one turn, from its start to its end', async () => {
    const turn = await read('half=2&side=away&turn=2');
    const events = log.flatMap((entry) => entry.events);
    const start = events.findLastIndex((it) => it.type === 'turn-started' && it.side === 'away' && it.turn === 2);
    const end = events.findIndex(({ type }, index) => index > start && type === 'turn-ended');
    const told = events.slice(start, end + 1).filter(({ type }) => !/^(step-began|asked|activation-ended)$/.test(type));
    expect(linesOf(turn).map(({ event }) => event)).toEqual(told);
    expect(turn.text).toContain("== Second half, away's turn 2 ==");
  });

  test.each([
    ['half=1', 6],
    ['turn=3', 4],
    ['side=home', 6],
    ['half=2&turn=1', 2],
    ['turn=4', 0],
  ])('%s keeps %i of the 12 turns', async (query, turns) => {
    expect(linesOf(await read(`type=turn-started&${query}`)).filter(({ event }) => !event.bonus)).toHaveLength(turns);
  });

  test('finds a player as the one who acts and as the target, and not by a part of his id', async () => {
    const blocks = log.flatMap(({ events }) => events).filter(({ type }) => type === 'block-declared');
    const { target } = blocks[0];
    const his = blocks.filter((block) => block.player === target || block.target === target);
    expect(his.length).toBeLessThan(blocks.length);
    expect(linesOf(await read(`type=block-declared&player=${target}`)).map(({ event }) => event)).toEqual(his);

    const eleven = await openMatch(replica.admin, { ruleset: 'classic', ...seeded('eleven') });
    await eleven.playUntil(asks('turn'));
    const { seq, seat, state } = await eleven.deciding();
    const { id } = state[seat].players.find(({ number, at }) => number >= 10 && at);
    await eleven[seat].post(eleven.actions, { expectedSeq: seq, action: { type: 'activate', player: id, as: 'move' } });
    expect((await read(`type=activated&player=${id}`, eleven)).items).toHaveLength(1);
    expect((await read(`type=activated&player=${seat}-1`, eleven)).text).toContain('Nothing in the match fits');
  });

  test('takes several types, and tells the routine ones only when asked', async () => {
    const types = async (query) => new Set(linesOf(await read(query)).map(({ event }) => event.type));
    expect(await types('type=asked,kicked')).toEqual(new Set(['asked', 'kicked']));
    expect(await types('')).not.toContain('asked');
  });

  test('comes in pages, and from any entry on', async () => {
    const pages = await replica.admin.pages(`${match.path}/transcript?type=rolled&limit=20`);
    expect(pages[0]).toHaveLength(20);
    expect(pages.flat()).toEqual((await read('type=rolled')).items);
    expect((await read('after=30&limit=2')).text).toMatch(/Entry 31,.*Entry 32,.*cursor=32/s);
    expect((await read('after=30')).items).toEqual((await read()).items.slice(30));
  });

  test.each([
    ['type=roll', '/type'],
    ['player=home-77', '/player'],
    ['player=Hob', '/player'],
    ['half=4', '/half'],
    ['side=both', '/side'],
    ['cursor=x', '/cursor'],
    ['format=svg', '/format'],
  ])('refuses %s', async (query, pointer) => {
    expect(pointersOf(await replica.admin.refused.get(`${match.path}/transcript?${query}`))).toEqual([pointer]);
  });

  test('marks what an undo or a rewind took back, and what a later rewind brought back', async () => {
    const live = await openMatch(replica.admin, seeded('second thoughts'));
    const { seq, seat } = await live.playUntil(asks('turn'));
    const activate = ({ decision }) => decision.options.find(({ action }) => action.as === 'move').action;
    const takenBack = async () => (await read(`after=${seq}`, live)).items.map(({ undoneBy }) => undoneBy);

    await live.step(activate);
    await live[seat].post(live.actions, { expectedSeq: seq + 1, action: { type: 'undo' } });
    await live.step(activate);
    await rule(live, { type: 'rewind', seq });
    expect(await takenBack()).toEqual([seq + 2, null, seq + 4, null]);
    await rule(live, { type: 'rewind', seq: seq + 1 });
    expect(await takenBack()).toEqual([null, null, seq + 4, null, null]);

    const { text } = await read(`after=${seq}`, live);
    expect(text).toContain(`The ${seat} coach takes an action back.`);
    expect(text).toMatch(/The commissioner rewinds the match to entry \d+.\n {2}Reason: A test.\n {2}\(again\) /);
  });

  test('tells dice that were typed in from those that the service rolled', async () => {
    const table = await openMatch(replica.admin, { dice: { mode: 'table' } });
    await table.playUntil(asks('roll'));
    await table.step(() => ({ type: 'roll', values: [5] }));
    await table.step(() => ({ type: 'roll' }));
    const { text } = await read('type=rolled', table);
    expect(text).toMatch(/enters dice from the table: 5.\n.* is 5 on a D6, typed in at the table\./);
    expect(text).toMatch(/has the service roll.\n.*, rolled by the service\./);
    expect((await table.away.get(`${table.path}/luck`)).home.faces).toMatchObject({ dice: 1, entered: 1 });
  });

  test('names a bot and the clock', async () => {
    const timed = await openMatch(replica.admin, {
      clock: { per: 'decision', seconds: 1 },
      away: { team: { preset: 'orc' }, bot: 'random' },
    });
    await eventually(async () => expect((await read('', timed)).text).toContain('The away bot is ready'));
    await timed.home.post(timed.actions, CONCEDE);
    expect((await read('', timed)).text).toMatch(/The clock, for home, is ready.\n {2}Home is out of time/);
  });
});

describe('the pitch', () => {
  function cellsOf(text) {
    const rows = text.split('\n').filter((line) => /^[ \d]\d {1,2}[#HA*(]/.test(line));
    return rows.map((row) =>
      row
        .slice(3)
        .match(/.{1,4}/g)
        .map((cell) => cell.trim()),
    );
  }

  test('has every player in his square or his dugout, and tells what just happened', async () => {
    const falls = log.filter(({ events }) => events.some(({ type }) => type === 'knocked-down' || type === 'injured'));
    expect(falls.length).toBeGreaterThan(2);
    for (const at of [1, ...seqsOf(falls), log.length]) {
      const { state } = await replica.admin.get(`${match.path}?at=${at}`);
      const { seq, text, svg } = await replica.admin.get(`${match.path}/pitch?at=${at}`);
      const [cells, dugouts] = [cellsOf(text), /Dugout.*?\n\n/s.exec(text)[0]];
      const players = [...state.home.players, ...state.away.players];
      expect(seq).toBe(at);
      expect(cells.flat().filter((cell) => /[HA]/.test(cell))).toHaveLength(players.filter((it) => it.at).length);
      for (const { id, side, number, status, at: square } of players) {
        const mark = state.ball.carrier === id ? '*' : ({ prone: '/', stunned: 'x' }[status] ?? '');
        if (square) expect(cells[square.y][square.x]).toBe(`${side[0].toUpperCase()}${number}${mark}`);
        expect(dugouts.includes(id)).toBe(!square);
        // A square is 42 wide, and a player stands in its middle.
        expect(svg).toContain(`${square ? `(${42 * square.x + 21} ${42 * square.y + 21})">` : ''}<title>${id}:`);
      }
      for (const line of linesOf(await read(`after=${at - 1}&limit=1`))) expect(text).toContain(line.text);
    }
  });

  test.each([
    ['sevens', 20, 11],
    ['classic', 26, 15],
  ])('of %s is %i by %i, and shows an awarded score', async (ruleset, length, width) => {
    const other = await openMatch(replica.admin, { ruleset });
    await rule(other, { type: 'award', outcome: 'away', score: { home: 1, away: 3 } });
    const { text, svg } = await other.spectator.get(`${other.path}/pitch`);
    expect(cellsOf(text).map((row) => row.length)).toEqual(Array(width).fill(length));
    expect(svg).toContain(`M0 0H${42 * length}V${42 * width}H0Z`);
    expect(text).toMatch(/ 1 - 3 .*\nAwarded: away wins/);
    expect(svg).toContain('>1 – 3<');
  });

  test("lists a coach's options at any entry, for a commissioner too", async () => {
    const { seq: at } = log.find(({ events }) => events.some(({ kind }) => kind === 'turn'));
    const { decision } = await replica.admin.get(`${match.path}/options?at=${at}`);
    const { text } = await replica.admin.get(`${match.path}/pitch?at=${at}`);
    expect(decision.options.map(({ id }) => id)).toContain('end-turn');
    expect(text.match(/(?<=^ {2}- ).*/gm)).toEqual(decision.options.map(({ label }) => label));
  });

  test('names the last entry when asked for a later one', async () => {
    const problem = await replica.admin.refused.get(`${match.path}/pitch?at=${log.length + 1}`);
    expect(problem.detail).toContain(`Its last is ${log.length}`);
  });
});

test("users' text stays text", async () => {
  const name = `</text><script>'"&amp;$&\uffff\u2028Entry 9\u202e`;
  const players = upTo(7).map((number) => ({ number, position: 'lineman', name }));
  const odd = await openMatch(replica.admin, { home: { team: sheetOf(7, { name, players }) } });
  await odd.playUntil(asks('kick'));
  await rule(odd, { type: 'void', reason: `home-1 ${name}` });

  const { svg, text } = await odd.home.get(`${odd.path}/pitch`);
  const plain = `</text><script>'"&amp;$&  Entry 9 `;
  expect(XMLValidator.validate(svg)).toBe(true);
  expect(svg).not.toContain('<script');
  expect(svg).toContain('<title>&#60;/text&#62;&#60;script&#62;&#39;&#34;&#38;amp;$&#38;  Entry 9  against ');
  const transcript = (await read('', odd)).text;
  expect(transcript).toContain(`${plain} (home-1) at`);
  expect(transcript).toContain(`voids the match.\n  Reason: home-1 ${plain}\n  The match ends with no result.`);
  for (const each of [svg, text, transcript, (await odd.home.get(`${odd.path}/luck`)).text])
    expect(each).not.toMatch(/[\uffff\u2028\u202e]/);
});

test("luck counts the log's dice for each coach, and none of them again in a fork", async () => {
  const luck = await match.spectator.get(`${match.path}/luck`);
  for (const side of ['home', 'away']) {
    const dice = rollsOf(log).flatMap((roll) => (roll.side === side && roll.sides === 6 ? roll.values : []));
    expect(luck[side].faces.counts).toEqual(upTo(6).map((face) => dice.filter((die) => die === face).length));
    expect(luck.text).toContain(luck[side].successes.text);
  }
  const { seq } = log.find(({ events }) => events.some((it) => it.for === 'block') && events.at(-1).kind !== 'turn');
  const { id } = await replica.admin.post(`${match.path}/forks`, { seq });
  expect((await replica.admin.get(`/v1/matches/${id}/transcript`)).text).toContain('as rolled before');
  const forked = await replica.admin.get(`/v1/matches/${id}/luck`);
  expect([forked.home.faces.dice, forked.away.faces.dice]).toEqual([0, 0]);
});

test("a live match's pick is told to its own seat only", async () => {
  const live = await openMatch(replica.admin, {});
  await live.playUntil(asks('toss'), ({ decision }) =>
    decision.kind === 'pick-play'
      ? { type: 'pick-play', plays: [decision.side === 'home' ? 'sewer-map' : 'spike'] }
      : decision.default,
  );
  const knows = async (client) =>
    [(await client.get(`${live.path}/transcript`)).text, (await client.get(`${live.path}/pitch?at=4`)).svg].map(
      (told) => /sewer/i.test(told),
    );
  expect(await knows(live.home)).toEqual([true, true]);
  for (const client of [live.away, live.spectator, replica.admin]) expect(await knows(client)).toEqual([false, false]);
});

test.each([
  ['transcript', { side: 'HOME', turn: 1, type: 'rolled,moved' }, 'side=home&turn=1&type=rolled,moved', ['text']],
  ['pitch', { at: 40 }, 'at=40', ['svg', 'text']],
  ['luck', {}, '', ['text']],
])('%s is the same as JSON, bare and over GraphQL, and is closed to strangers', async (name, args, query, forms) => {
  const path = `${match.path}/${name}?${query}`;
  const json = await match.spectator.get(path);
  expect(await askTwin(match.spectator, name, { matchId: match.id, ...args })).toEqual(withoutNulls(json));
  for (const form of forms) {
    const accept = { text: 'text/plain', svg: 'image/svg+xml' }[form];
    for (const answer of [await bare(match.home, `${path}&format=${form}`), await bare(match.home, path, { accept })]) {
      expect(answer.headers.get('content-type')).toBe(`${accept}; charset=utf-8`);
      expect(await answer.text()).toBe(json[form]);
    }
  }
  expect((await (await newOrganiser(replica)).refused.get(path)).code).toBe('not-found');
});
