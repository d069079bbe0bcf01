import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { logFailure, Poller } from '../src/store/poller.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each round lasts until the test settles it. */
function started() {
  const rounds = [];
  const log = { warn: vi.fn() };
  const poller = new Poller('work', log, () => new Promise((resolve, reject) => rounds.push({ resolve, reject })));
  poller.start();
  return { poller, rounds, log };
}

test('any number of nudges during a round make one more round, after it', async () => {
  const { poller, rounds } = started();
  poller.nudge();
  poller.nudge();
  expect(rounds).toHaveLength(1);
  for (const index of [0, 1]) {
    rounds[index].resolve();
    await vi.advanceTimersByTimeAsync(0);
    expect(rounds).toHaveLength(2);
  }
});

test('a round that fails is logged, and the next comes half a second after the start', async () => {
  const { rounds, log } = started();
  rounds[0].reject(new Error('no database'));
  await vi.advanceTimersByTimeAsync(499);
  expect(log.warn.mock.calls).toEqual([[{ reason: 'Error: no database' }, 'cannot look for work']]);
  expect(rounds).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(rounds).toHaveLength(2);
});

test('stopping waits for the round, and no other follows', async () => {
  const { poller, rounds } = started();
  const stopped = vi.fn();
  poller.nudge();
  void poller.stop().then(stopped);
  await vi.advanceTimersByTimeAsync(1000);
  expect(stopped).not.toHaveBeenCalled();
  rounds[0].resolve();
  poller.nudge();
  await vi.advanceTimersByTimeAsync(1000);
  expect(stopped).toHaveBeenCalled();
  expect(rounds).toHaveLength(1);
});

test('work that fails in an outage is a warning, and any other failure an error', () => {
  const lines = [];
  const log = { warn: (facts) => lines.push(['warn', facts.id]), error: (facts) => lines.push(['error', facts.id]) };
  logFailure(log, Object.assign(new Error('shutting down'), { code: '57P01' }), { id: 1 }, 'failed');
  logFailure(log, new TypeError('a bug'), { id: 2 }, 'failed');
  expect(lines).toEqual([
    ['warn', 1],
    ['error', 2],
  ]);
});
