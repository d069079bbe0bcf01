import { Command, InvalidArgumentError } from 'commander';
import { postgresBinaries } from '../../tests/support/local-postgres.js';
import { type Plan, runChaos } from './run.js';

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1.');
}

const program = new Command('npm run chaos --')
  .description(
    'Play through three replicas and a temporary Postgres while they fail, then check that nothing was lost.',
  )
  .option('--matches <count>', 'the fewest matches to play, besides those of the campaign', count, 300)
  .option('--faults <count>', 'the fewest faults to cause', count, 35)
  .option('--at-once <count>', 'matches in play at a time', count, 24)
  .option('--unsafe-commit', 'turn synchronous_commit off, to see the run fail')
  .parse();

const binaries =
  postgresBinaries() ?? program.error('This needs initdb and postgres, of Postgres 15 or later, on the PATH.');
const interrupted = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupted.abort());

const began = performance.now();
const plan = { ...program.opts<Omit<Plan, 'teams'>>(), teams: 8 };
const { findings, faults, retries, evidence } = await runChaos(binaries, plan, console.log, interrupted.signal);

console.log(
  `\n${faults.length} faults and ${retries} failed tries in ${Math.round((performance.now() - began) / 1000)} s`,
);
for (const name of new Set(faults)) console.log(`  ${faults.filter((each) => each === name).length} x ${name}`);
if (evidence) {
  const { matches, campaign } = evidence;
  const actions = matches.flatMap(({ acknowledged }) => acknowledged).length;
  const streamed = matches.flatMap((match) => match.streamed).length;
  console.log(`${matches.length} matches, ${actions} acknowledged actions, ${streamed} streamed entries`);
  console.log(`A campaign of ${campaign.fixtures.length} fixtures and ${campaign.writes} acknowledged writes`);
}
console.log(findings.length === 0 ? 'Nothing was lost, doubled or out of order.' : `FAILED:\n${findings.join('\n')}`);
process.exitCode = findings.length === 0 ? 0 : 1;
