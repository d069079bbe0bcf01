// Installs from the lockfile, unless node_modules is already as new as it. Run before anything that needs a package.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const changedAt = (path) => statSync(root + path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Runs a command at the top of the checkout, and ends this process if it fails. */
export function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const complete = changedAt('node_modules/typescript/package.json') > 0;
if (!complete || changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.log('Installing packages…');
  // No package needs its install script. .npmrc cannot say so, since `npm pack` would then not build.
  run('npm ci --ignore-scripts --include=dev --no-audit --no-fund');
}
