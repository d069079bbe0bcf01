/** An export as a file on someone's disk: for `bb7 verify`, the Python checker and both faces of the API. */
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { verifyCommand } from '../../src/cli/verify.js';
import { eventfulExports, exportAs, firstRoll, forged, playToMidStep, rule, UNEVEN } from '../support/exports.js';
import { useReplica } from '../support/replica.js';
import { download, openCampaign } from '../support/served-campaign.js';
import { asks, matchAt, openMatch, rollsOf, seeded } from '../support/served-match.js';

const replica = useReplica();
const directory = mkdtempSync(join(tmpdir(), 'bb7-exports-'));
const files = {};
beforeAll(async () => Object.assign(files, await eventfulExports(replica.admin)));
afterAll(() => rmSync(directory, { recursive: true }));

function saved(content, name = 'the match (1).json') {
  const path = join(directory, name);
  writeFileSync(path, Buffer.isBuffer(content) || typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

const run = (program, ...args) =>
  new Promise((resolve) => {
    execFile(program, args, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, said: stdout + stderr }));
  });
const python = (content, ...kept) => run('python3', 'examples/check_export.py', saved(content), ...kept);

function command(path, options = {}) {
  const lines = [];
  const spies = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation((line) => lines.push(line)));
  try {
    return { code: verifyCommand(path, options), said: lines.join('\n') };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

const overRest = async (text) => (await replica.admin.send('POST', '/v1/verify', Buffer.from(text))).body;
async function overGraphql(file) {
  const { data, errors } = await replica.admin.graphql('query ($file: String!) { verify(file: $file) { valid } }', {
    file,
  });
  return errors ? { code: errors[0].extensions.code, detail: errors[0].message } : data.verify;
}

const outcome = (code, words) => ({ code, said: expect.stringMatching(words) });
const receiptOf = ({ entries }, seq = entries.length) => `${seq}:${entries[seq - 1].hash}`;
const onWindows = (file) => `\uFEFF${JSON.stringify(file, null, 4).replaceAll('\n', '\r\n')}\r\n`;
const backwards = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

describe('a file still verifies', () => {
  test.each([
    ['with indents, CRLF and a byte-order mark', onWindows],
    ['with its keys in another order, and tabs', (file) => JSON.stringify(file, backwards, '\t')],
    ['with its accents escaped', (file) => JSON.stringify(file).replace(/[\u0080-\uffff]/g, escaped)],
    ['with 1.0 for 1', (file) => JSON.stringify(file).replaceAll('":1,', '":1.0,')],
  ])('%s', async (_, write) => {
    const text = write(files.finished);
    expect(text).not.toBe(JSON.stringify(files.finished));
    expect(command(saved(text))).toEqual(outcome(0, /^VALID/));
    expect(await python(text)).toEqual(outcome(0, /come from the secret/));
    expect([(await overRest(text)).valid, (await overGraphql(text)).valid]).toEqual([true, true]);
  });

  test('as UTF-16, in either byte order', async () => {
    const little = Buffer.from(onWindows(files.finished), 'utf16le');
    for (const bytes of [little, Buffer.from(little).swap16()]) {
      expect(command(saved(bytes))).toEqual(outcome(0, /^VALID/));
      expect(await python(bytes)).toEqual(outcome(0, /come from the secret/));
    }
  });
});

describe('the cause is named for a file that is', () => {
  const text = () => JSON.stringify(files.finished);

  test.each([
    ['cut short', () => text().slice(0, 5000), 'malformed', /truncated/, /cut short/],
    ['empty', () => ' ', 'malformed', /empty/, /not JSON/],
    ['something else', () => '{"items":[]}', 'malformed', /no export of a match/, /no export/],
    ['from a newer release', () => '{"format":"bb7-match","formatVersion":2}', 'newer-format', /format 2/, /format 2/],
    ['unsigned', () => JSON.stringify({ ...files.finished, signature: undefined }), 'malformed', /signat/, /no export/],
  ])('%s', async (_, write, code, cause, inPython) => {
    expect(command(saved(write()))).toEqual(outcome(2, cause));
    expect(await python(write())).toEqual(outcome(2, inPython));
    for (const problem of [await overRest(write()), await overGraphql(write())])
      expect(problem).toMatchObject({ code, detail: expect.stringMatching(cause) });
  });

  test('cut anywhere, even inside a character', () => {
    const bytes = Buffer.from(text());
    const cuts = [1, bytes.indexOf('🏈') + 2, bytes.indexOf('\\"') + 1, bytes.length - 1];
    for (let cut = 7; cut < bytes.length; cut += 997) cuts.push(cut);
    for (const cut of cuts) expect(command(saved(bytes.subarray(0, cut)))).toEqual(outcome(2, /truncated/));
  });

  test('too large', async () => {
    const padded = text().padEnd(8 * 2 ** 20 + 1);
    for (const problem of [await overRest(padded), await overGraphql(padded)])
      expect(problem).toMatchObject({ code: 'too-large', detail: expect.stringContaining('8388608 bytes') });
    const path = saved('');
    truncateSync(path, 64 * 2 ** 20 + 1);
    expect(command(path)).toEqual(outcome(2, /has 67108865 bytes, and the most is 67108864/));
  });

  test('in a code page, missing, or a folder', () => {
    expect(command(saved(Buffer.from(text(), 'latin1')))).toEqual(outcome(2, /neither UTF-8 nor UTF-16/));
    for (const path of [join(directory, 'none'), directory]) expect(command(path)).toEqual(outcome(2, /no file/));
  });
});

describe('bb7 verify', () => {
  test('runs with no server or settings, and takes keys and receipts', async () => {
    const keys = saved(await replica.admin.get('/v1/signing-keys'), 'keys.json');
    const anchors = ['--key', keys, '--key', '0'.repeat(64), '--receipt', receiptOf(files.finished, 5), '--json'];
    const { code, said } = await run(process.execPath, 'dist/cli/main.js', 'verify', saved(files.finished), ...anchors);
    expect([code, JSON.parse(said)]).toEqual([0, await replica.admin.post('/v1/verify', files.finished)]);
  });

  test('holds a forgery to what it is given, and not to what the file says', () => {
    const file = forged(files.finished, ({ entries }) => entries.pop());
    const path = saved({ ...file, trustedKeys: [file.signature.publicKey] });
    expect(command(path)).toEqual(outcome(0, /could have been forged whole/));
    expect(command(path, { key: [files.finished.signature.publicKey] })).toEqual(outcome(1, /untrusted-key/));
    expect(command(path, { receipt: [receiptOf(files.finished)] })).toEqual(outcome(1, /receipt-mismatch/));
    expect(command(path, { receipt: [receiptOf(files.finished, 5)] })).toEqual(outcome(0, /yes, up to entry 5/));
  });

  test('refuses a key or receipt that is none, and prints no escape code of a file', () => {
    expect(command(saved(files.finished), { key: ['abc'] })).toEqual(outcome(2, /--key takes/));
    expect(command(saved(files.finished), { receipt: ['5:abc'] })).toEqual(outcome(2, /--receipt takes/));
    const sly = forged(files.finished, (file) => Object.assign(firstRoll(file).roll, { for: '\x1b[2J', values: [0] }));
    expect(command(saved(sly))).toEqual(outcome(1, /for \?\[2J/));
  });
});

describe('the Python checker', () => {
  const diceIn = ({ entries }, wanted) =>
    rollsOf(entries)
      .filter(wanted)
      .flatMap(({ values }) => values).length;

  test('counts every die once, through rewinds, and takes the export of a live match', async () => {
    const [entries, dice] = [files.finished.entries.length, diceIn(files.finished, ({ reused }) => !reused)];
    expect(diceIn(files.finished, ({ reused }) => reused)).toBeGreaterThan(0);
    expect(await python(files.finished, receiptOf(files.finished))).toEqual({
      code: 0,
      said: `${entries} entries fit together. ${dice} dice come from the secret.\n`,
    });
    for (const file of [files.home, files.spectator]) expect(await python(file)).toEqual(outcome(0, /is live/));
  });

  test('agrees with the service on a fork, and on table dice with an undo', async () => {
    const origin = await openMatch(replica.admin, seeded('origin'));
    await playToMidStep(origin);
    const fork = matchAt(replica.admin, await replica.admin.post(`${origin.path}/forks`, {}));
    await playToMidStep(fork, 5);

    const table = await openMatch(replica.admin, { ...UNEVEN, dice: { mode: 'table' } });
    const everyOther = ({ seq, decision: { dice, ...decision } }) =>
      dice && seq % 2 ? { type: 'roll', values: Array(dice.count).fill(1) } : decision.default;
    const { seat, seq } = await table
      .playUntil(asks('turn'), everyOther)
      .then(() => table.step(({ decision }) => decision.options.find(({ action }) => action.as === 'move').action));
    await table[seat].post(table.actions, { expectedSeq: seq, action: { type: 'undo' } });

    for (const match of [fork, table]) {
      await rule(replica.admin, match, { type: 'void' });
      const file = await exportAs(replica.admin, match);
      const rolled = diceIn(file, ({ reused, entered }) => !reused && !entered);
      const entered = match === table ? ` ${diceIn(file, ({ entered }) => entered)} were rolled at a table` : '\n';
      expect((await python(file)).said).toContain(` ${rolled} dice come from the secret.${entered}`);
      expect(command(saved(file))).toEqual(outcome(0, match === table ? /rolled their own dice/ : /is a fork/));
    }
  });

  test('names the entry that was changed, dropped or forged', async () => {
    const changed = (change) => {
      const file = structuredClone(files.finished);
      change(file);
      return file;
    };
    const rebuilt = (change) => forged(files.finished, change);
    const { length } = files.finished.entries;
    const { seq } = firstRoll(files.finished);
    const loaded = (more) => (file) => Object.assign(firstRoll(file).roll, { values: [7], ...more });

    for (const [file, at, ...kept] of [
      [changed(loaded()), seq],
      [changed(({ entries }) => entries.splice(8, 1)), 9],
      [changed(({ entries }) => entries.pop()), length],
      [changed(({ entries }) => entries[3].events[0].plays.push('spike')), 4],
      [changed(({ entries }) => entries[3].action.plays.push('spike')), 4],
      [changed(({ entries }) => (entries[5] = null)), 6],
      [rebuilt(loaded()), seq],
      [rebuilt(loaded({ entered: true })), seq],
      [rebuilt(({ entries }) => (entries[2].events.find(({ measure }) => measure).measure = 'none')), 3],
      [rebuilt(({ entries }) => (entries.at(-2).dice.secret = 'other')), length - 1],
      [rebuilt(({ entries }) => (entries[6].at = '')), 7, receiptOf(files.finished, 7)],
    ])
      expect(await python(file, ...kept)).toEqual(outcome(1, new RegExp(`^Entry ${at}: `)));
  });
});

describe('bb7 verify --transcript', () => {
  const read = (file) => command(saved(file), { transcript: true });

  test("reads a match as the service's transcript does, and then gives the verdict", async () => {
    const { text } = await download(replica.admin, `/v1/matches/${files.finished.matchId}/transcript?format=text`);
    const { code, said } = read(files.finished);
    expect([code, said.slice(0, text.length + 6)]).toEqual([0, `${text}\nVALID`]);
  });

  test('reads a live match, and a campaign', async () => {
    expect(read(files.spectator)).toEqual(outcome(0, /^Home: .*Entry 2.*is live/s));
    const { path } = await openCampaign(replica.admin);
    expect(read(await replica.admin.get(`${path}/export`))).toEqual(outcome(0, /Team 2 entered.*VALID/s));
  });

  test('does not read out a file that was changed', () => {
    const changed = structuredClone(files.finished);
    changed.entries[1].at = '2020-01-01T00:00:00.000Z';
    expect(read(changed)).toEqual(outcome(1, /^There is no transcript.*NOT VALID/s));
  });
});
