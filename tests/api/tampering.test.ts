import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { verifyExport } from '../../src/matches/proof/verify.js';
import { eventfulExports, firstRoll, forged } from '../support/exports.js';
import { askTwin } from '../support/graphql-twins.js';
import { useReplica } from '../support/replica.js';

const replica = useReplica();
const files = {};
let key: string;
beforeAll(async () => {
  Object.assign(files, await eventfulExports(replica.admin));
  key = (await replica.admin.as(null).get('/v1/signing-keys')).items[0].publicKey;
});

const VIEWS = ['finished', 'home', 'spectator'];
const overRest = (file) => replica.admin.post('/v1/verify', file);
const overGraphql = (file, anchors) => askTwin(replica.admin, 'verify', { file: JSON.stringify(file), ...anchors });
const lastOf = ({ entries }) => ({ seq: entries.length, hash: entries.at(-1).hash });

test.each(VIEWS)('the %s export verifies as it is, over REST and GraphQL', async (view) => {
  const file = files[view];
  const dice = view === 'finished' ? true : null;
  const verdict = await overRest(file);
  expect(verdict).toMatchObject({
    valid: true,
    checks: { integrity: true, dice, rules: true, anchored: true },
    anchoredUpTo: file.entries.length,
    problems: [],
  });
  expect(await overGraphql(file)).toMatchObject({ valid: true, summary: verdict.summary });
  expect(verdict.summary).toContain(dice ? 'whoever chose the seed could foresee' : 'cannot be checked yet');
  expect(verifyExport(file)).toMatchObject({ valid: true, checks: { anchored: false }, anchoredUpTo: 0 });
});

/** The path of every part of a value, at any depth. */
const partsOf = (value) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([name, part]) => [
    [name],
    ...partsOf(part).map((path) => [name, ...path]),
  ]);

function changed(value) {
  if (typeof value === 'number') return value + 1;
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return value.slice(0, -1) + (value.endsWith('0') ? '1' : '0');
  return value === null ? 0 : null;
}

const EDITS = {
  change: (holder, name) => Object.assign(holder, { [name]: changed(holder[name]) }),
  drop: (holder, name) => (Array.isArray(holder) ? holder.splice(name, 1) : delete holder[name]),
  repeat: (holder, name) =>
    Array.isArray(holder) ? holder.splice(name, 0, holder[name]) : Object.assign(holder, { again: holder[name] }),
  swap(holder, name) {
    const names = Object.keys(holder);
    const next = names[(names.indexOf(name) + 1) % names.length];
    Object.assign(holder, { [name]: holder[next], [next]: holder[name] });
  },
};

/** A copy with one edit in one entry, or nothing if the edit changes nothing. */
function edited(file, index, path, edit) {
  const entry = structuredClone(file.entries[index]);
  EDITS[edit](
    path.slice(0, -1).reduce((holder, name) => holder[name], entry),
    path.at(-1),
  );
  if (JSON.stringify(entry) === JSON.stringify(file.entries[index])) return undefined;
  return { ...file, entries: file.entries.with(index, entry) };
}

function expectFailureAt(file, seq, what) {
  const { valid, checks, problems, summary } = verifyExport({ ...file, trustedKeys: [key] });
  expect({ valid, integrity: checks.integrity, seq: problems[0]?.seq }, what).toEqual({
    valid: false,
    integrity: false,
    seq,
  });
  expect(problems.map(({ code }) => code)).not.toContain('rules-differ');
  expect(summary).toContain('cannot be relied on');
}

describe('verification fails at the entry', () => {
  const anyEdit = fc.constantFrom(...Object.keys(EDITS));
  const anyPlace = fc.noBias(fc.nat());

  test('in which any one part is changed, dropped, repeated or swapped', () => {
    const property = fc.property(fc.constantFrom(...VIEWS), anyPlace, anyPlace, anyEdit, (view, at, part, edit) => {
      const index = at % files[view].entries.length;
      const paths = partsOf(files[view].entries[index]);
      const path = paths[part % paths.length];
      const file = edited(files[view], index, path, edit);
      fc.pre(file !== undefined);
      expectFailureAt(file, index + 1, `${edit} ${path.join('.')}`);
    });
    fc.assert(property, { seed: 7, numRuns: 250 });
  });

  // The hash leaves these out, so chance alone is not trusted to hit them.
  test.each(VIEWS)('in which any part of a secret is, in the %s export', (view) => {
    const sealed = files[view].entries.filter(({ seals }) => seals);
    expect(sealed.length).toBeGreaterThan(4);
    for (const entry of sealed) {
      const paths = partsOf(entry).filter((path) => /(^|\.)(salt|plays|measure)(\.|$)/.test(path.join('.')));
      for (const path of paths) {
        for (const edit of ['change', 'drop', 'repeat']) {
          expectFailureAt(edited(files[view], entry.seq - 1, path, edit), entry.seq, `${edit} ${path.join('.')}`);
        }
      }
    }
  });

  test('that is itself dropped, repeated or swapped', () => {
    const { entries } = files.finished;
    const place = fc.nat(entries.length - 1);
    const without = (list, seq) => expectFailureAt({ ...files.finished, entries: list }, seq);
    const property = fc.property(place, place, (index, other) => {
      without(entries.toSpliced(index, 1), index + 1);
      without(entries.toSpliced(index, 0, entries[index]), index + 2);
      if (index !== other)
        without(entries.with(index, entries[other]).with(other, entries[index]), Math.min(index, other) + 1);
    });
    fc.assert(property, { seed: 7, numRuns: 25, examples: [[entries.length - 1, 0]] });
    without([], 1);
  });

  test('whose secret is sealed again after the match is over', () => {
    const { seq } = files.spectator.entries.find(({ seals }) => seals);
    const entries = files.finished.entries.with(seq - 1, files.spectator.entries[seq - 1]);
    expectFailureAt({ ...files.finished, entries }, seq);
  });

  test('that claims, in a live match, to reveal the dice', () => {
    const entries = files.spectator.entries.with(9, { ...files.spectator.entries[9], dice: { secret: 'x' } });
    expectFailureAt({ ...files.spectator, entries }, 10);
  });
});

test('no part of the signature can be changed, nor the id of the match', () => {
  const { signature, matchId, entries } = files.finished;
  for (const [name, value] of Object.entries(signature))
    expectFailureAt({ ...files.finished, signature: { ...signature, [name]: changed(value) } }, entries.length, name);
  expectFailureAt({ ...files.finished, matchId: changed(matchId) }, 1);
});

describe('a forger who rebuilds the whole file', () => {
  /** It breaks no rule and touches no die. */
  const backdated = (seq) =>
    forged(files.finished, ({ entries }) => Object.assign(entries[seq - 1], { at: '2001-01-01T00:00:00.000Z' }));
  const firstProblem = (change) => verifyExport(forged(files.finished, change)).problems[0];

  test('passes where nothing vouches for the file, and the verdict says so', () => {
    const { valid, checks, summary } = verifyExport(backdated(9));
    expect([valid, checks.anchored]).toEqual([true, false]);
    expect(summary).toContain('could have been forged whole');
  });

  test('fails given a trusted key, or any one hash that was kept from his change on', () => {
    const { entries } = files.finished;
    const place = fc.integer({ min: 1, max: entries.length });
    const property = fc.property(place, place, (one, other) => {
      const [from, seq] = [Math.min(one, other), Math.max(one, other)];
      const file = backdated(from);
      const kept = verifyExport({ ...file, receipts: [{ seq, hash: entries[seq - 1].hash }] });
      expect(kept).toMatchObject({ valid: false, anchoredUpTo: 0, problems: [{ seq, code: 'receipt-mismatch' }] });
      const keyed = verifyExport({ ...file, trustedKeys: [key] });
      expect(keyed).toMatchObject({ valid: false, anchoredUpTo: 0, problems: [{ code: 'untrusted-key' }] });
    });
    fc.assert(property, { seed: 7, numRuns: 15 });
  });

  test('is told how far an earlier hash reaches', () => {
    const verdict = verifyExport({ ...backdated(9), receipts: [{ seq: 8, hash: files.finished.entries[7].hash }] });
    expect(verdict).toMatchObject({ valid: true, anchoredUpTo: 8 });
    expect(verdict.summary).toContain('the entries after that could have been forged');
  });

  test('cannot keep the true signature, or leave off a ruling that someone saw', () => {
    const signed = verifyExport({ ...backdated(9), signature: files.finished.signature });
    expect(signed.problems).toMatchObject([{ code: 'bad-signature' }]);
    const shortened = forged(files.finished, ({ entries }) => entries.pop());
    expect(verifyExport({ ...shortened, receipts: [lastOf(files.finished)] }).problems).toMatchObject([
      { code: 'receipt-mismatch', detail: expect.stringContaining('ends before it') },
    ]);
  });

  test("fails at the match's own service, whatever key he sends along", async () => {
    const file = backdated(9);
    for (const anchors of [{}, { trustedKeys: [file.signature.publicKey] }]) {
      for (const verdict of [await overRest({ ...file, ...anchors }), await overGraphql(file, anchors)])
        expect(verdict).toMatchObject({ valid: false, problems: [{ code: 'untrusted-key' }] });
    }
  });

  test('cannot vouch for himself from inside a file that is sent as text', async () => {
    const file = forged({ ...files.finished, matchId: 'elsewhere' }, () => {});
    const anchors = { trustedKeys: [file.signature.publicKey], receipts: [lastOf(file)] };
    expect((await overGraphql({ ...file, ...anchors })).checks.anchored).toBe(false);
    expect((await overGraphql(file, anchors)).checks.anchored).toBe(true);
  });

  test('is found out by the secret alone if he changes a die, a draw or the secret', () => {
    const { seq } = firstRoll(files.finished);
    const otherFace = (file) => {
      const { values } = firstRoll(file).roll;
      values[0] = (values[0] % 6) + 1;
    };
    expect(firstProblem(otherFace)).toMatchObject({ seq, code: 'wrong-die' });

    const otherMeasure = ({ entries }) => {
      const drawn = entries[2].events.find(({ type }) => type === 'measure-drawn');
      drawn.measure = drawn.measure === 'magic-scroll' ? 'knuckle-dusters' : 'magic-scroll';
    };
    expect(firstProblem(otherMeasure)).toMatchObject({ seq: 3, code: 'wrong-die' });

    const ending = files.finished.entries.length - 1;
    expect(firstProblem(({ entries }) => Object.assign(entries[ending - 1].dice, { secret: 'other' }))).toMatchObject({
      seq: ending,
      code: 'wrong-secret',
    });
  });

  test('cannot pass a die of his choice off as reused', () => {
    const fresh = firstProblem((file) => Object.assign(firstRoll(file).roll, { reused: true }));
    expect(fresh).toMatchObject({ seq: firstRoll(files.finished).seq, code: 'wrong-die' });

    const isReused = ({ reused }) => reused;
    const { for: purpose, values } = firstRoll(files.finished).roll;
    const older = firstProblem((file) => Object.assign(firstRoll(file, isReused).roll, { for: purpose, values }));
    expect(older).toMatchObject({ seq: firstRoll(files.finished, isReused).seq, code: 'wrong-die' });
  });

  const lastRewind = (entries) => entries.findLast(({ action }) => action.type === 'rewind');
  const eventIn = ({ events }, wanted) => events.find(({ type }) => type === wanted);
  const firstMove = (entries) => entries.find(({ action }) => action.type === 'move');

  test.each([
    ['gives a move to the other coach', firstMove, ({ by }) => (by.side = by.side === 'home' ? 'away' : 'home')],
    ['gives a ruling to a coach', lastRewind, ({ by }) => (by.kind = 'coach')],
    ['adds a touchdown in a rewind', lastRewind, (entry) => eventIn(entry, 'state-restored').state.home.score++],
    ['changes a hand in a rewind', lastRewind, (entry) => (eventIn(entry, 'hand-restored').plays = ['a', 'b'])],
    ['takes a hand away in a rewind', lastRewind, (entry) => delete eventIn(entry, 'hand-restored').plays],
  ])('is found out by the rules if he %s', (_, find, change) => {
    expect(firstProblem(({ entries }) => change(find(entries)))).toMatchObject({
      seq: find(files.finished.entries).seq,
      code: 'rules-differ',
    });
  });

  test.each([[0], [{ type: 7 }]])('does not pass with %j for an event', (junk) => {
    expect(firstProblem(({ entries }) => entries[9].events.push(junk))).toMatchObject({
      seq: 10,
      code: 'unreadable-entry',
    });
  });
});
