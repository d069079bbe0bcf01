import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { simulateCommand } from '../../src/cli/simulate.js';
import { meanOf, shareOf } from '../../src/cli/simulate-tally.js';
import { entrantOf } from '../../src/cli/simulate-teams.js';
import { presets } from '../../src/engine/index.js';

const node = (...args) => promisify(execFile)(process.execPath, args);
const folder = mkdtempSync(join(tmpdir(), 'bb7-simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function file(name, content) {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(folder, name);
}

function simulate(home, options = {}) {
  const [out, error] = ['log', 'error'].map((name) =>
    vi
      .spyOn(console, name)
      .mockImplementation(() => {})
      .mockClear(),
  );
  const usual = { matches: '2', homeBot: 'random', awayBot: 'random', ruleset: 'sevens', seed: '1' };
  const code = simulateCommand(home, 'orc', { ...usual, ...options });
  return { code, stdout: out.mock.calls.join('\n'), stderr: error.mock.calls.join('\n') };
}

test("margins agree with arithmetic: Wilson's interval for a rate, and 1.96 standard errors for a mean", () => {
  expect(shareOf(50, 100)).toEqual({
    count: 50,
    rate: 0.5,
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  });
  // With no loss in n matches, the interval starts at n / (n + 1.96²).
  expect(shareOf(200, 200)).toMatchObject({ low: expect.closeTo(200 / 203.8416, 6), high: 1 });
  expect(meanOf([1, 3])).toEqual({ mean: 2, margin: 1.96 });
  expect(meanOf([3])).toEqual({ mean: 3, margin: null });
});

test('the built command plays the bots and ruleset that it is given, and draws no bar in a pipe', async () => {
  const args = [
    'goblin',
    'wood-elf',
    '-n',
    '1',
    '--home-bot',
    'random',
    '--ruleset',
    'classic',
    '--seed',
    'x',
    '--json',
  ];
  const { stdout, stderr } = await node('dist/cli/main.js', 'simulate', ...args);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({
    ruleset: 'classic',
    seed: 'x',
    matches: 1,
    home: { bot: 'random' },
    away: { bot: 'coach' },
    wins: { home: { count: 0 }, away: { count: 1, rate: 1 } },
    draws: { count: 0 },
  });
}, 60_000);

test('a team sheet is read from a file, and the seed decides the matches', () => {
  const sheet = file('sheet.json', { ...presets().find(({ race }) => race === 'skaven'), name: 'Gutter Rats' });
  const run = (seed) => simulate(sheet, { homeBot: 'coach', matches: '1', seed }).stdout.replace(/seed .*/, '');
  const printed = run('1');
  expect(printed).toContain('Home: Gutter Rats (skaven), played by coach');
  expect(printed).toContain('Home wins  1  100.0%  (20.7% to 100.0%)');
  expect(run('1')).toBe(printed);
  expect([run('2'), run('3')]).not.toEqual([printed, printed]);
}, 60_000);

test('any against any brings up every pairing once', () => {
  const [home, away] = ['home', 'away'].map((side) => entrantOf('any', side, 'sevens'));
  const count = presets().length ** 2;
  const pairings = Array.from(
    { length: count },
    (_, match) => `${home.sheetFor(match).race} ${away.sheetFor(match).race}`,
  );
  expect(new Set(pairings).size).toBe(count);
});

test('a terminal gets a progress bar, on stderr', () => {
  const { isTTY } = process.stderr;
  onTestFinished(() => Object.assign(process.stderr, { isTTY }));
  process.stderr.isTTY = true;
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  simulate('human');
  expect(write.mock.calls.join('')).toContain('2/2 matches');
});

test.each([
  ['humans', {}, /humans is neither a file nor a preset. Choose from amazon, .*, any/],
  ['human', { matches: '0' }, /--matches takes a whole number from 1/],
  ['human', { awayBot: 'genius' }, /no bot genius. Choose from random, coach/],
  ['human', { ruleset: 'elevens' }, /no ruleset elevens. Choose from sevens, classic/],
  [file('cut.json', '{"name":'), {}, /cut.json is not valid JSON/],
  [file('bare.json', { name: 'Bare', race: 'orc' }), {}, /bare.json is not a team sheet: \/players is required/],
  [file('rich.json', presets('classic')[0]), {}, /^home: /],
])('a wrong argument is named, and nothing is printed (%#)', (home, options, reason) => {
  expect(simulate(home, options)).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(reason) });
});

test('examples/search-bot.mjs beats the random bot, using the package by its name', async () => {
  const { stdout } = await node('examples/search-bot.mjs', '1', '3');
  const [, own, other] = /Skaven (\d+), the random bot's Orcs (\d+)\.\n$/.exec(stdout);
  expect(Number(own)).toBeGreaterThan(Number(other));
}, 60_000);
