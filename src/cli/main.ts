#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from '../service/version.js';
import { StartError } from '../store/database.js';
import { serve } from './serve.js';

const program = new Command('bb7').description('Rules as a service for Blood Bowl Sevens').version(VERSION);

program
  .command('serve')
  .description('Run the service. Its settings come from the environment: see docs/operation.md.')
  .action(() => serve(process.env));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
