import { Script } from 'node:vm';
import { Problem } from './problem.js';

const CALL = new Script('work()');

/**
 * For work on a file that may be forged, whose cost nothing can tell ahead. The work is cut off wherever it stands and
 * no `catch` in it runs, so it must be synchronous and change nothing outside itself.
 */
export function withinSeconds<T>(seconds: number, advice: string, work: () => T): T {
  try {
    return CALL.runInNewContext({ work }, { timeout: Math.ceil(seconds * 1000) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Problem('limit-reached', `The limit is ${seconds} seconds of work, and this takes more. ${advice}`);
  }
}
