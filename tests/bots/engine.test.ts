import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import slingshot from '../../examples/slingshot.json' with { type: 'json' };
import * as engine from '../../src/engine/index.js';
import { SeededDice } from '../../src/engine/seeded-dice.js';

const { createMatch, matchFromView, presets, EngineError } = engine;
const SETUP = {
  seed: 1,
  options: { turnsPerHalf: 2 },
  home: { team: { preset: 'human' } },
  away: { team: { preset: 'orc' } },
};

function playOn(match, until = () => false) {
  const events = [];
  while (match.deciding && !until(match.view('spectator').decision))
    events.push(...match.apply(match.suggest('coach')));
  return events;
}

function at(kind) {
  const match = createMatch(SETUP);
  playOn(match, (decision) => decision.kind === kind);
  return match;
}

function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(EngineError);
    return `${error.code}: ${error.message}`;
  }
  return 'accepted';
}

test('the names that are promised', () => {
  expect(Object.keys(engine).sort()).toEqual([
    'EngineError',
    'bots',
    'createMatch',
    'matchFromView',
    'presets',
    'rulesets',
  ]);
  expect([engine.bots, engine.rulesets]).toEqual([
    ['random', 'coach'],
    ['sevens', 'classic'],
  ]);
});

test('a seed repeats a match, and another seed does not', () => {
  const events = playOn(createMatch(SETUP));
  expect(playOn(createMatch(SETUP))).toEqual(events);
  expect(playOn(createMatch({ ...SETUP, seed: 2 }))).not.toEqual(events);
});

test('two dice in a row show each of the 36 pairs about equally often, within a seed and across seeds', () => {
  const one = new SeededDice('even');
  for (const diceFor of [() => one, (index) => new SeededDice(index)]) {
    const counts = Array(36).fill(0);
    for (let index = 0; index < 3600; index++) {
      const dice = diceFor(index);
      counts[6 * (dice.roll(6) - 1) + dice.roll(6) - 1]++;
    }
    // Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand.
    expect(counts.reduce((total, count) => total + (count - 100) ** 2 / 100, 0)).toBeLessThan(66.6);
  }
});

test('any listed option can be applied, to the final whistle', () => {
  const match = createMatch({ ...SETUP, options: { turnsPerHalf: 2, specialPlays: { custom: [slingshot] } } });
  for (let step = 0; match.deciding; step++) {
    const options = match.options();
    match.apply(options[(7 * step) % options.length].action);
  }
  expect([match.result.kind, match.options(), match.view('home').decision]).toEqual(['played', [], null]);
  expect(refusalOf(() => match.suggest('coach'))).toBe('illegal-action: The match is over.');
});

test('a clone made in the middle of an action has the same future, or with a seed another, and leaves the match alone', () => {
  const match = at('activation');
  const before = match.view('home');
  const [same, other] = [playOn(match.clone().clone()), playOn(match.clone({ seed: 'other' }))];
  expect(match.view('home')).toEqual(before);
  match.suggest('random');
  expect(playOn(match)).toEqual(same);
  expect(other).not.toEqual(same);
});

test('a clone is the same match at every decision, however long ago the last was made and its dice were changed', () => {
  let match = createMatch(SETUP);
  for (let count = 0, gap = 1; match.deciding; count++) {
    if (count % 50 === 0) match.apply({ type: 'standing-answer', topic: 'follow-up', reply: 'ask' }, 'away');
    match.apply(match.suggest('coach'));
    if (count % gap !== 0) continue;
    gap = count < 150 ? 1 : 41;
    const clone = match.clone({ seed: count });
    expect(clone.view(match.deciding ?? 'home')).toEqual(match.view(match.deciding ?? 'home'));
    match = clone;
  }
  expect(match.clone().result).toEqual(match.result);
});

test('a seat sees its own secrets and options alone, until the match is over', () => {
  const match = at('turn');
  const waiting = match.deciding === 'home' ? 'away' : 'home';
  const picks = (seat) => ['home', 'away'].map((side) => match.view(seat).state[side].specialPlays?.length);
  expect(['home', 'away', 'spectator'].map(picks)).toEqual([
    [1, undefined],
    [undefined, 1],
    [undefined, undefined],
  ]);
  expect(match.view(waiting).decision.options).toBeUndefined();
  expect(match.view(match.deciding).decision.options).toEqual(match.options());
  match.apply({ type: 'concede' }, waiting);
  expect(match.result).toMatchObject({ kind: 'conceded', winner: waiting === 'home' ? 'away' : 'home' });
  expect(picks('spectator')).toEqual([1, 1]);
});

test('a match goes on from the view of any turn decision, and from no other', () => {
  const match = createMatch(SETUP);
  let copy = null;
  while (match.deciding) {
    const view = match.view(match.deciding);
    if (view.decision.kind === 'turn') {
      copy = matchFromView(JSON.parse(JSON.stringify(view)), { seed: 5 });
      expect(copy.view(match.deciding)).toEqual(view);
    } else expect(refusalOf(() => matchFromView(view, { seed: 5 }))).toMatch(/^malformed: .* kind `turn`/);
    match.apply(match.suggest('coach'));
  }
  playOn(copy);
  expect(copy.result.kind).toBe('played');
});

test("what goes in and what comes out is the caller's to change", () => {
  const scribble = (value) => {
    for (const [key, each] of Object.entries(value)) {
      if (each && typeof each === 'object') scribble(each);
      else value[key] = 0;
    }
  };
  const match = createMatch(SETUP);
  while (match.deciding) {
    const action = match.suggest('coach');
    scribble([match.options(), match.view('home'), match.apply(action), action, presets()]);
  }
  const untouched = createMatch(SETUP);
  playOn(untouched);
  expect(match.view('home')).toEqual(untouched.view('home'));
});

test.each([
  [{ type: 'end-turn' }, /^illegal-action: .* is still acting/],
  [{ type: 'dance' }, /^malformed: action.type must be one of ready, /],
  [{ type: 'move', to: { x: 1.5, y: 2 } }, /^malformed: action.to.x must be an integer/],
  [{ type: 'move', path: [{ x: 1 }] }, /^malformed: action.path\[0\].y is required/],
  [{ type: 'block', victim: 'home-1' }, /^malformed: action.victim is not a known field/],
  [null, /^malformed: action must be an object/],
])('%j is refused, and changes nothing', (action, reason) => {
  const match = at('activation');
  const before = match.view('home');
  expect(refusalOf(() => match.apply(action))).toMatch(reason);
  expect(match.view('home')).toEqual(before);
});

test.each([
  [{ seed: undefined }, /^malformed: setup.seed is required/],
  [{ seed: {} }, /^malformed: A seed is needed/],
  [{ ruleset: 'elevens' }, /^malformed: .* Choose from sevens, classic/],
  [{ options: { turnsPerHalf: 0 } }, /^malformed: setup.options.turnsPerHalf must be at least 1/],
  [{ options: { specialPlays: { custom: [{ id: 'x' }] } } }, /^malformed: setup.options.specialPlays.custom\[0\]/],
  [{ options: { specialPlays: { banned: ['nothing'] } } }, /^illegal-options: nothing cannot be banned/],
  [{ options: { specialPlays: { customIds: ['mine'] } } }, /^illegal-options: Only the service/],
  [{ away: { team: { preset: 'constructor' } } }, /^illegal-team: away: There is no such preset/],
  [{ home: { team: { ...presets()[0], players: [] } } }, /^illegal-team: home: /],
  [{ home: { team: { preset: 'human' }, wizard: true } }, /^illegal-team: home: .*wizard/i],
])('no match is made with %j', (change, reason) => {
  expect(refusalOf(() => createMatch({ ...SETUP, ...change }))).toMatch(reason);
});

test('bundled for a browser, it plays the same match with no Node, clock, randomness or eval', async () => {
  const bundle = await build({
    entryPoints: ['src/engine/index.ts'],
    bundle: true,
    platform: 'browser',
    globalName: 'bb7',
    write: false,
  });
  const script = `Math.random = Date.now = undefined; ${bundle.outputFiles[0].text}
    const match = bb7.createMatch(${JSON.stringify(SETUP)});
    while (match.deciding) match.apply(match.suggest('coach'));
    JSON.stringify(match.view('home'));`;
  const here = createMatch(SETUP);
  playOn(here);
  const there = runInNewContext(script, { structuredClone }, { contextCodeGeneration: { strings: false } });
  expect(JSON.parse(there)).toEqual(here.view('home'));
});
