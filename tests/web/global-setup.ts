import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { provideDatabase } from '../support/global-setup.js';
import { findChromium } from './chromium.js';

export default async function setup(project) {
  const chromium = findChromium();
  if (!chromium) {
    console.log('No Chromium was found, so the browser tests are SKIPPED. Install it, or set BB7_TEST_CHROMIUM.');
    return undefined;
  }
  console.log(`Browser tests run in ${chromium}.`);
  execFileSync(process.execPath, ['scripts/build-web.mjs'], { stdio: 'inherit' });
  const scratch = await provideDatabase(project, null);
  return () => rmSync(scratch, { recursive: true, force: true });
}
