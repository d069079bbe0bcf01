// Installs, builds, and then serves in this process, so that signals reach the service.
import { run } from './install.mjs';

console.log('Building…');
run('npm run --silent build');
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
