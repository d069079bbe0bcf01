#!/usr/bin/env node
import { Command, Option } from 'commander';
import { VERSION } from '../service/version.js';
import { StartError } from '../store/database.js';
import type { SimulateOptions } from './simulate.js';
import type { VerifyOptions } from './verify.js';

const program = new Command('bb7').description('Rules as a service for Blood Bowl Sevens').version(VERSION);

program
  .command('serve')
  .description('Run the service. Its settings come from the environment: see docs/operation.md.')
  .action(async () => (await import('./serve.js')).serve(process.env));

program
  .command('backup')
  .description('Write all that is in the database at DATABASE_URL or BB7_DATA_DIR to one file, secrets included.')
  .argument('<file>', 'a new file, or - for standard output')
  .action(async (file: string) => (await import('./backup.js')).backupCommand(file, process.env));

program
  .command('restore')
  .description('Load a backup into the empty database at DATABASE_URL or BB7_DATA_DIR, whichever kind it came from.')
  .argument('<file>', 'a file from bb7 backup, or - for standard input')
  .action(async (file: string) => (await import('./backup.js')).restoreCommand(file, process.env));

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

program
  .command('verify')
  .description(
    'Check an exported match or campaign, with no server or database. Exits with 0 if it is valid, 1 if not, and 2 if it cannot be read.',
  )
  .argument('<file>', 'a file from GET /v1/matches/{id}/export')
  .option(
    '--key <key>',
    'a key to trust: 64 hex digits, or a file saved from GET /v1/signing-keys (may be repeated)',
    collect,
  )
  .option('--receipt <seq:hash>', 'the seq and hash of a view that a coach kept (may be repeated)', collect)
  .option('--json', 'print the verdict as JSON')
  .addOption(new Option('--transcript', 'first print every entry in plain sentences').conflicts('json'))
  .action(async (file: string, options: VerifyOptions) => {
    process.exitCode = (await import('./verify.js')).verifyCommand(file, options);
  });

program
  .command('simulate')
  .description(
    'Have bots play two teams against each other many times, with no server or database, and print the win rates.',
  )
  .argument('<home>', 'a preset such as human, a team sheet in a JSON file, or any: another preset in each match')
  .argument('<away>', 'the same, for the other side')
  .option('-n, --matches <count>', 'how many matches to play', '100')
  .option('--home-bot <bot>', 'coach or random', 'coach')
  .option('--away-bot <bot>', 'coach or random', 'coach')
  .option('--ruleset <id>', 'sevens or classic', 'sevens')
  .option('--seed <text>', 'the same seed gives the same matches', '1')
  .option('--json', 'print the figures as JSON')
  .action(async (home: string, away: string, options: SimulateOptions) => {
    process.exitCode = (await import('./simulate.js')).simulateCommand(home, away, options);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
