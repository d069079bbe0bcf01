/** A release with another dodge rule takes over the matches that an older one stored. */
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { report } from '../../src/cli/verify.js';
import * as dodge from '../../src/rules/procedures/movement/dodge.js';
import * as rulesets from '../../src/rules/rulesets/rulesets.js';
import { playerOf } from '../../src/rules/state/board.js';
import { newDatabase } from '../support/databases.js';
import { exportAs, firstRoll, rule } from '../support/exports.js';
import { startReplica } from '../support/replica.js';
import { brawler, CONCEDE, matchAt, openMatch, rollsOf, seeded, upTo } from '../support/served-match.js';

const isDodge = (roll) => roll.for === 'dodge';
/** He got away on a die that the new rule fails, has no Dodge to re-roll it with, and his activation goes on. */
const hasJustDodged = ({ entry, decision, state }) =>
  decision.kind === 'activation' &&
  !playerOf(state, decision.about).skills.includes('dodge') &&
  rollsOf(entry ? [entry] : []).some((roll) => isDodge(roll) && roll.success && roll.values[0] < 6);

/** Moves when he could block, and so has to dodge. */
function dodger(view) {
  const block = view.decision.options.find(({ action }) => action.as === 'block');
  return block ? { ...block.action, as: 'move' } : brawler(view);
}

const viewsOf = (match, last) => Promise.all(upTo(last).map((at) => match.spectator.get(`${match.path}?at=${at}`)));

const stored = {};
let replica: Awaited<ReturnType<typeof startReplica>>;
beforeAll(async () => {
  const database = await newDatabase();
  const old = await startReplica(database);
  for (const name of ['finished', 'midStep', 'betweenSteps']) {
    const match = await openMatch(old.admin, seeded('dodges'));
    let { seq } = await match.playUntil(hasJustDodged, dodger);
    if (name !== 'midStep') ({ seq } = await match.step(() => ({ type: 'end-activation' })));
    if (name === 'finished') ({ seq } = await match.home.post(match.actions, CONCEDE));
    stored[name] = { created: match.created, seq, file: await exportAs(old.admin, match) };
    if (name === 'finished') stored[name].views = await viewsOf(match, seq);
  }
  await old.stop();

  const { dodgeTest } = dodge;
  vi.spyOn(dodge, 'dodgeTest').mockImplementation((...given) => ({ ...dodgeTest(...given), target: 20 }));
  vi.spyOn(rulesets, 'RULES_VERSION', 'get').mockReturnValue(rulesets.RULES_VERSION + 1);
  replica = await startReplica(database);
});
afterAll(async () => {
  await replica?.stop();
  vi.restoreAllMocks();
});

const reopen = (name) => ({ ...stored[name], match: matchAt(replica.admin, stored[name].created) });

function expectOnlyRulesToDiffer(verdict, file) {
  expect(verdict.checks).toEqual({ integrity: true, dice: true, rules: false, anchored: true });
  const { seq } = firstRoll(file, (roll) => isDodge(roll) && roll.needed < 6);
  expect(verdict.problems).toMatchObject([{ seq, code: 'rules-differ' }]);
  expect(verdict.summary).toContain('no sign of tampering');
}

test('a finished match opens at every seq with the same states, and its export is the same', async () => {
  const { match, seq, views, file } = reopen('finished');
  const essence = ({ hash, state, result, decision }) => ({ hash, state, result, asks: decision?.kind });
  expect((await viewsOf(match, seq)).map(essence)).toEqual(views.map(essence));
  expect(await exportAs(replica.admin, match)).toEqual(file);
});

test("the options at an entry are today's, or none where today's rules would not have come there", async () => {
  const { match, seq } = reopen('finished');
  const optionsAt = async (at) => (await match.spectator.get(`${match.path}/options?at=${at}`)).decision.options;
  expect(await optionsAt(seq - 2)).toEqual([]);
  expect((await optionsAt(seq - 1)).map(({ action }) => action.type)).toContain('end-turn');
});

test('verification reports a difference of rules, and no tampering', async () => {
  const { file } = stored.finished;
  const verdict = await replica.admin.post('/v1/verify', file);
  expectOnlyRulesToDiffer(verdict, file);
  const played = file.entries[0].rulesVersion;
  expect(verdict.summary).toContain(`rules version ${played}, and this is version ${played + 1}`);
  expect(report(verdict)).toMatch(/^UNCHANGED, BUT TODAY'S RULES DIFFER\n/);
});

test('a live match between steps goes on as if nothing had happened', async () => {
  const { match, seq } = reopen('betweenSteps');
  expect(await match.deciding()).toMatchObject({ seq, decision: { kind: 'turn' } });
  expect((await match.step()).seq).toBe(seq + 1);
});

test('a live match in mid-step has that step played again with the same die, and goes on', async () => {
  const { match, seq, file } = reopen('midStep');
  const [was] = rollsOf(file.entries.slice(-1)).filter(isDodge);
  const views = await Promise.all([match.home, match.away, match.spectator].map((seat) => seat.get(match.path)));
  expect(views.map((view) => view.seq)).toEqual([seq + 1, seq + 1, seq + 1]);

  const restart = (await match.log()).at(-1);
  expect(restart).toMatchObject({ by: { kind: 'service' }, action: { type: 'restart-step' } });
  const [again, armour] = rollsOf([restart]);
  expect(again).toMatchObject({ for: 'dodge', values: was.values, reused: true, needed: 6, success: false });
  expect(armour.for).toBe('armour');
  expect(armour).not.toHaveProperty('reused');

  await match.playUntil((view) => view.seq >= seq + 15, brawler);
  await rule(replica.admin, match, { type: 'void' });
  const whole = await exportAs(replica.admin, match);
  expect(whole.entries.slice(0, seq).map(({ hash }) => hash)).toEqual(file.entries.map(({ hash }) => hash));
  expectOnlyRulesToDiffer(await replica.admin.post('/v1/verify', whole), whole);
});

test('a live match can be rewound, and a finished one forked, into a step that the change touches', async () => {
  const { match, seq } = reopen('betweenSteps');
  await rule(replica.admin, match, { type: 'rewind', seq: seq - 1 });
  const { path } = reopen('finished').match;
  const fork = matchAt(replica.admin, await replica.admin.post(`${path}/forks`, { seq: seq - 1 }));
  for (const each of [match, fork]) {
    await each.step();
    expect((await each.log()).slice(-2).map(({ by }) => by.kind)).toEqual(['service', 'coach']);
  }
});
