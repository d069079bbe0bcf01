import { expect, onTestFinished, test, vi } from 'vitest';
import { solvingOffThread } from '../../src/campaigns/log/off-thread.js';
import { pairSwiss } from '../../src/campaigns/pairing/swiss.js';

const field = (size) => Array.from({ length: size }, (_, rank) => ({ id: `${rank}`, points: 0, hadFreeWin: false }));
const ranksOf = ({ home, away }) => [home, away].map(Number).sort((a, b) => a - b);

/** The draw, and whether the event loop turned while it was made. */
async function drawn(entrants, met) {
  let turned = false;
  setImmediate(() => {
    turned = true;
  });
  const draw = await solvingOffThread(({ solve }) => pairSwiss(entrants, met, solve));
  return { ...draw, turned };
}

test.each([
  [256, true],
  [16, false],
])('%i level teams are paired with their neighbours (on a thread: %s)', async (size, onThread) => {
  const { pairs, turned } = await drawn(field(size), []);
  expect(pairs.map(ranksOf)).toEqual(Array.from({ length: size / 2 }, (_, table) => [2 * table, 2 * table + 1]));
  expect(turned).toBe(onThread);
});

test('a draw that must look further gets the answer to each of its matchings in turn', async () => {
  // The leader has met everybody but the last team, which is out of reach at the first try.
  const met = Array.from({ length: 78 }, (_, index) => ({ home: '0', away: `${index + 1}` }));
  const { pairs, rematches } = await drawn(field(80), met);
  expect([ranksOf(pairs[0]), rematches]).toEqual([[0, 79], []]);
});

test.each([
  [0, 2],
  [50, 3],
])('a part that takes %i ms is made once, in %i runs of the work', async (ms, runs) => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const rank = vi.fn(() => {
    now += ms;
    return field(64);
  });
  const work = vi.fn(({ once, solve }) => pairSwiss(once(rank), [], solve));
  const { pairs } = await solvingOffThread(work);
  expect([ranksOf(pairs[31]), rank.mock.calls.length, work.mock.calls.length]).toEqual([[62, 63], 1, runs]);
});

test('a refusal comes through', async () => {
  const refuse = ({ solve }) => {
    pairSwiss(field(64), [], solve);
    throw new Error('no draw');
  };
  await expect(solvingOffThread(refuse)).rejects.toThrow('no draw');
});
