// What a program can depend on besides the two schemas, a line for each thing.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as client from '../src/client/index.js';
import * as engine from '../src/engine/index.js';
import { PROBLEMS } from '../src/requests/problem.js';
import { rulesetOf } from '../src/rules/rulesets/rulesets.js';

const help = (...command) =>
  execFileSync(process.execPath, ['dist/cli/main.js', ...command, '--help'], { encoding: 'utf8' });
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, word]) => word))];

export function surface() {
  const commands = found(help().split('Commands:')[1], /^ {2}(?!help)([a-z]+)/gm);
  const settings = found(readFileSync('src/service/settings.ts', 'utf8'), /\b(BB7_[A-Z_]+|PORT|HOST|DATABASE_URL)\b/g);
  const catalogue = ['sevens', 'classic'].map(rulesetOf).flatMap(({ id, skills, plays, measures, presets }) => {
    const ids = [...skills.all, ...plays, ...measures].map((each) => each.id);
    return [...ids, ...Object.keys(presets)].map((each) => `${id} ${each}`);
  });
  return [
    ...commands.flatMap((command) =>
      found(help(command), /^ {2}(?:-\w, )?(--[\w-]+)/gm).map((flag) => `command ${command} ${flag}`),
    ),
    ...settings.map((name) => `setting ${name}`),
    ...Object.entries(PROBLEMS).map(([code, [status]]) => `error ${status} ${code}`),
    ...Object.entries({ client, engine }).flatMap(([name, all]) =>
      Object.keys(all).map((each) => `export ${name} ${each}`),
    ),
    ...catalogue,
  ];
}
