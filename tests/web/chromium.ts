import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const USUAL = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** The browser's path, if there is one. BB7_TEST_CHROMIUM names a command or a path, which must then exist. */
export function findChromium() {
  const named = process.env.BB7_TEST_CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = (named ? [named] : USUAL)
    .flatMap((name) => folders.map((each) => resolve(each, name)))
    .find(existsSync);
  if (named && !found) throw new Error(`BB7_TEST_CHROMIUM is ${named}, and there is no such program.`);
  return found;
}
