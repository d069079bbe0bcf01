import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { tableOf, timeOutOf } from '../src/matches/table.js';
import { resume } from '../src/rules/referee/checkpoint.js';
import { DecisionKind } from '../src/rules/state/words.js';
import { seededChance } from './self-play/chance.js';
import { fixtureFor } from './self-play/fixtures.js';
import { checkBoard, sameJson } from './self-play/invariants.js';
import { keenAnswer } from './self-play/keen-coach.js';
import { activate, endActivation, hit, push, run, stay, throwTo, useSkill } from './support/actions.js';
import { after, byCoach, playAll, roll, startAt, startLog } from './support/timed-play.js';

const PER_TURN = { clock: { per: 'turn' } };

/** Decisions that whole matches seldom come to: a position, and the actions that lead from it. */
const RARE = {
  bite: [
    {
      home: { race: 'vampire', players: ['1 8,5 blood-lust', '2 7,5 @thrall', '3 7,6 @thrall'] },
      away: ['1'],
      ball: '2,2',
    },
    [activate('home-1', 'move'), roll(1), endActivation],
  ],
  'raise-dead': [
    { home: { race: 'undead', players: ['1 8,5'] }, away: ['1 9,5'], ball: '2,2' },
    [hit, roll(6), push('10,5'), stay, roll(6, 6), roll(6, 6)],
  ],
  'dump-off': [
    { home: ['1 8,5'], away: ['1 9,5 dump-off', '2 12,5'], ball: '9,5' },
    [hit, useSkill('dump-off', 'away-1')],
  ],
  'pass-block': [
    { home: ['1 4,5', '2 10,5'], away: ['1 7,8 pass-block'], ball: '4,5' },
    [throwTo('10,5'), useSkill('pass-block', 'away-1')],
  ],
  'diving-catch': [
    { home: ['1 5,5', '2 8,5 diving-catch'], away: [], ball: '5,5' },
    [throwTo('8,5'), roll(3), roll(5), roll(5), roll(4), useSkill('diving-catch', 'home-2')],
  ],
};

const start = (seed, clock) =>
  startLog(fixtureFor(seed, seededChance(seed)), { dice: { mode: seed % 2 === 0 ? 'table' : 'fair' }, clock });

/** Lets one deadline pass. */
function runOut(match) {
  const { side } = tableOf(match).question;
  const draft = timeOutOf(match);
  const next = after(match, draft, match.clock.deadline);
  assert.deepEqual(draft.by, { kind: 'clock', side });
  assert.equal(next.openedAt, next.seq, 'the same decision is still open');
  checkBoard(tableOf(next));
  assert.ok(sameJson(resume(next.checkpoint).state, tableOf(next).state), 'another replica would see another board');
  assert.equal(next.clock.deadline === null, tableOf(next).question === null, 'a decision has no deadline');
  return next;
}

/** Under either clock, and per turn until somebody has time again. */
function runOutEachWay(match) {
  runOut({ ...match, clock: { ...match.clock, per: 'decision' } });
  let late = runOut(match);
  while (late.clock.deadline === match.clock.deadline) {
    assert.ok(late.seq < match.seq + 200, 'a side with no time left is asked for ever');
    late = runOut(late);
  }
}

test('time runs out at every kind of decision, under either clock, and the match moves on', async () => {
  const expired = new Set();
  for (const [position, actions] of Object.values(RARE)) {
    const match = playAll(await startAt(position, PER_TURN), actions);
    runOutEachWay(match);
    expired.add(tableOf(match).question.kind);
  }
  expect([...expired]).toEqual(Object.keys(RARE));

  for (let seed = 0; seed < 60 && expired.size < DecisionKind.enum.length; seed++) {
    const chance = seededChance(seed);
    const tries = {};
    let match = await start(seed, PER_TURN.clock);
    for (let table = tableOf(match); table.question; table = tableOf(match)) {
      const { kind } = table.question;
      tries[kind] = (tries[kind] ?? 0) + 1;
      // A match is never changed, so the coaches play on from where the clock branched off.
      if (tries[kind] <= 3) runOutEachWay(match);
      expired.add(kind);
      match = after(match, byCoach(match, keenAnswer(tableOf(match), chance)));
    }
  }
  expect([...expired].sort()).toEqual(DecisionKind.enum.toSorted());
});

test.each([
  ['turn', 0],
  ['turn', 1],
  ['decision', 2],
  ['decision', 3],
])('a clock per %s plays to its end a match that both coaches have left (seed %i)', async (per, seed) => {
  let match = await start(seed, { per, seconds: 60 });
  while (tableOf(match).question && match.seq < 2000) match = runOut(match);
  expect(tableOf(match).state.result).toMatchObject({ kind: 'played' });
});

const typesOf = ({ events }) => events.map(({ type }) => type);
const MARKED = { home: ['1 8,5', '2 2,2'], away: ['1 9,5 st4'], ball: '15,2' };

test('TURN-5, TO-8: a turn has four minutes, and running out in the middle of an action is a turnover', async () => {
  const moving = playAll(await startAt(MARKED, PER_TURN), [activate('home-2', 'move')], 100_000);
  expect(moving.clock.deadline).toBe(240_000);

  const draft = timeOutOf(moving);
  expect(draft.events.slice(0, 2)).toEqual([
    { type: 'time-expired', side: 'home', per: 'turn' },
    { type: 'turnover', side: 'home', rule: 'TO-8' },
  ]);
  const next = after(moving, draft, 240_000);
  expect(tableOf(next).question).toMatchObject({ side: 'away', kind: 'turn' });
  expect(next.clock.deadline).toBe(480_000);
});

test("TURN-5: a decision in the opponent's turn is on one's own time, and running out of it is no turnover", async () => {
  // Against ST 4 there are two dice, and away picks.
  const choosing = playAll(await startAt(MARKED, PER_TURN), [hit, roll(3, 6)], 30_000);
  expect(choosing.clock).toMatchObject({ awaited: 'away', deadline: 30_000 + 240_000 });

  const draft = timeOutOf(choosing);
  expect(typesOf(draft)).not.toContain('turnover');
  expect(after(choosing, draft, 270_000).clock).toMatchObject({ awaited: 'home', deadline: 270_000 + 210_000 });
});

test('per decision, running out ends only that decision, and the next has the whole limit', async () => {
  const clock = { per: 'decision', hours: 2 };
  const moving = playAll(await startAt(MARKED, { clock }), [activate('home-2', 'move')], 1000);
  expect(moving.clock.deadline).toBe(7_201_000);

  const next = runOut(moving);
  expect(tableOf(next).question).toMatchObject({ side: 'home', kind: 'turn' });
  expect(next.clock.deadline).toBe(14_401_000);
});

test('the server makes a table roll whose time has run out', async () => {
  const dodging = playAll(await startAt(MARKED, PER_TURN), [run('7,5')]);
  const { action, events } = timeOutOf(dodging);
  expect(action).toEqual({ type: 'roll' });
  expect(events).toContainEqual(expect.objectContaining({ type: 'rolled', for: 'dodge', entered: false }));
});
