/**
 * Requests that arrive together are taken through each stage together. The code of one stage fits the processor's caches
 * and that of a whole request does not, so this saves a fifth of the time. A lone request waits for no company.
 */

/** No more than one batch of writes, so that the database has work while the next convoy is on its way. */
const LONGEST = 32;

let gathering: { size: number; readonly setsOff: Promise<void> } | undefined;

/** Waits until the other requests that have reached this replica have been read too. */
export function joinConvoy(): Promise<void> {
  if (!gathering || gathering.size === LONGEST) {
    const setsOff = new Promise<void>((setOff) => {
      setImmediate(() => {
        if (gathering?.setsOff === setsOff) gathering = undefined;
        setOff();
      });
    });
    gathering = { size: 0, setsOff };
  }
  gathering.size++;
  return gathering.setsOff;
}

/** Awaiting it lets the rest of the convoy finish the stage before. No timer or I/O comes between. */
export const REST_OF_CONVOY: Promise<void> = Promise.resolve();
