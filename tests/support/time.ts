import { onTestFinished, vi } from 'vitest';

/** Stops the time of this process, its replicas included, until the test ends. Timers still run. */
export function stopTime() {
  const start = Date.now();
  vi.useFakeTimers({ toFake: ['Date'], now: start });
  onTestFinished(() => void vi.useRealTimers());
  return {
    pass: (seconds) => void vi.setSystemTime(Date.now() + seconds * 1000),
    /** So many seconds from now, as a deadline is written. */
    in: (seconds) => new Date(Date.now() + seconds * 1000).toISOString(),
  };
}
