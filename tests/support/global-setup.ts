/** Finds a database for the service tests, and says which. BB7_TEST_DATABASE picks one by name, or gives a URL. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEmbedded } from '../../src/store/embedded.js';
import { postgresBinaries, startCluster } from './local-postgres.js';

function dockerRuns() {
  const sockets = ['/var/run/docker.sock', join(homedir(), '.docker/run/docker.sock')];
  // A client may be installed with no engine behind it.
  return (
    (process.env.DOCKER_HOST || sockets.some(existsSync)) &&
    spawnSync('docker', ['info'], { timeout: 10_000 }).status === 0
  );
}

const DATABASES = {
  async docker() {
    const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
    const container = await new PostgreSqlContainer('postgres:15').start();
    return {
      name: 'Postgres 15 in Docker, by Testcontainers',
      url: container.getConnectionUri(),
      stop: () => container.stop(),
    };
  },
  async local() {
    const binaries = postgresBinaries();
    if (!binaries) throw new Error('BB7_TEST_DATABASE=local needs the binaries of Postgres 15 or later');
    return { name: `a temporary Postgres cluster, from ${binaries}`, ...(await startCluster(binaries)) };
  },
  embedded: async () => ({ name: 'PGlite. Tests of several replicas need Postgres, and are left out', url: null }),
};

/** Returns the scratch directory. A new embedded database takes seconds to make, and a copy of one takes a moment. */
export async function provideDatabase(project, postgresUrl) {
  const scratch = mkdtempSync(join(tmpdir(), 'bb7-test-'));
  await (await openEmbedded(join(scratch, 'template'))).close();
  project.provide('postgresUrl', postgresUrl);
  project.provide('scratch', scratch);
  return scratch;
}

export default async function setup(project) {
  const wanted = process.env.BB7_TEST_DATABASE || (dockerRuns() ? 'docker' : postgresBinaries() ? 'local' : 'embedded');
  const start = /^postgres(ql)?:/.test(wanted)
    ? () => ({ name: 'the Postgres at BB7_TEST_DATABASE', url: wanted })
    : DATABASES[wanted];
  if (!start) throw new Error('BB7_TEST_DATABASE must be docker, local, embedded or a postgres:// URL');
  const database = await start();
  console.log(`Service tests run on ${database.name}.`);

  const scratch = await provideDatabase(project, database.url);

  // Some tests run the real command.
  const build = spawnSync('npm run --silent build', { shell: true, stdio: 'inherit' });
  const teardown = async () => {
    await database.stop?.();
    rmSync(scratch, { recursive: true, force: true });
  };
  if (build.status === 0) return teardown;
  await teardown();
  throw new Error('the build failed');
}
