/** The engine's quick ways, each against the plain way, at every decision of a few varied matches. */
import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { readCommon } from '../../src/engine/read-action.js';
import { requireShape } from '../../src/engine/require-shape.js';
import { newMatch } from '../../src/rules/new-match.js';
import { inScoringZone, onPitch } from '../../src/rules/pitch/pitch.js';
import { neighbours, show } from '../../src/rules/pitch/square.js';
import { startEffect } from '../../src/rules/procedures/effects.js';
import { nearestFirst, reachable } from '../../src/rules/procedures/movement/reachable.js';
import { lenderOf } from '../../src/rules/procedures/rolls/rerolls.js';
import { optionsOf, QuickOffer } from '../../src/rules/referee/options.js';
import { Referee } from '../../src/rules/referee/referee.js';
import { RULESETS } from '../../src/rules/rulesets/rulesets.js';
import { Action } from '../../src/rules/state/actions.js';
import { canScore, everyone, hasBall, playerAt } from '../../src/rules/state/board.js';
import { copyAction, detach } from '../../src/rules/state/copies.js';
import { given } from '../support/given.js';
import { diceFrom, pick, seededChance } from './chance.js';
import { fixtureFor } from './fixtures.js';
import { keenAnswer } from './keen-coach.js';

function* decisions(seeds) {
  for (const seed of seeds) {
    const chance = seededChance(seed);
    const { referee } = newMatch(fixtureFor(seed, chance));
    while (referee.question) {
      const { side } = referee.question;
      const action = referee.resolve(keenAnswer(referee, chance));
      const events = referee.apply(side, action, diceFrom(chance));
      yield { referee, chance, action, events };
    }
  }
}

function objectsIn(value, found = []) {
  if (typeof value !== 'object' || value === null) return found;
  found.push(value);
  for (const part of Object.values(value)) objectsIn(part, found);
  return found;
}

function shared(one, another) {
  const own = new Set(objectsIn(one));
  return objectsIn(another).filter((object) => own.has(object));
}

test('a copy of an action, or a detached event, has all its fields, and shares nothing with it', () => {
  for (const { action, events } of decisions([0, 1, 42, 85, 130, 171])) {
    const detached = events.map((event) => ({ ...event }));
    detached.forEach(detach);
    const copies = [copyAction(action), ...detached];
    assert.deepEqual(copies, [action, ...events]);
    assert.deepEqual(shared(copies, [action, events]), []);
  }
});

test('two listings of the options share nothing, so neither shares anything with the match', () => {
  for (const { referee } of decisions([2, 43, 86, 131])) {
    if (referee.question) assert.deepEqual(shared(optionsOf(referee.question), optionsOf(referee.question)), []);
  }
});

test('a quick offer has the option that a plain one would', () => {
  const kinds = new Set();
  for (const { referee } of decisions([2, 43])) {
    const offers = referee.question?.offers.filter((offer) => offer instanceof QuickOffer) ?? [];
    const plain = offers.map(({ action, squares }) => ({ action, squares }));
    assert.deepEqual(optionsOf({ offers }), optionsOf({ offers: plain }));
    for (const { action } of offers) kinds.add(action.type);
  }
  expect([...kinds].sort()).toEqual([
    'activate',
    'block',
    'choose-die',
    'end-activation',
    'end-turn',
    'follow-up',
    'move',
    'push',
  ]);
});

const ODD_VALUES = [
  undefined,
  null,
  true,
  0,
  1.5,
  100,
  -100,
  Number.NaN,
  '1',
  'dance',
  [],
  {},
  Array(33).fill({ x: 1, y: 1 }),
];

/** The value with one thing changed, dropped or added, in every way. */
function* spoilt(value) {
  yield* ODD_VALUES;
  if (typeof value !== 'object') return;
  const changed = (key, part) => Object.assign(structuredClone(value), { [key]: part });
  if (!Array.isArray(value)) yield* [changed('stranger', 1), Object.assign([], value)];
  for (const [key, part] of Object.entries(value)) {
    const { [key]: _dropped, ...rest } = value;
    yield* [rest, { ...rest, stranger: part }];
    for (const odd of spoilt(part)) yield changed(key, odd);
  }
}

test.each([
  { type: 'activate', player: 'home-1', as: 'blitz' },
  {
    type: 'move',
    path: [
      { x: 1, y: 2 },
      { x: 99, y: -99 },
    ],
  },
  { type: 'push', to: { x: -1, y: 0 } },
  { type: 'end-activation' },
  { type: 'end-turn' },
  { type: 'block', target: 'away-2' },
  { type: 'follow-up', follow: false },
  { type: 'choose-die', face: 'stumble' },
])('the quick reader takes a plain $type, and nothing like it that the schema refuses', (action) => {
  assert.deepEqual(readCommon(action), action);
  assert.deepEqual(shared(readCommon(action), action), []);
  for (const sent of spoilt(action)) {
    const read = readCommon(sent);
    if (!read) continue;
    assert.deepEqual(read, sent);
    requireShape(Action, sent, 'action');
  }
});

test('a squad that was found to have no Leader has one as soon as the skill is granted', () => {
  const referee = new Referee(given({ home: ['1 8,5'], away: ['1'] }).when().state);
  expect(lenderOf(referee, 'home', false)).toBeUndefined();
  startEffect(referee, {
    condition: 'trained',
    grant: 'leader',
    side: 'home',
    player: 'home-1',
    until: 'end-of-turn',
    rule: 'SP-7',
  });
  expect(lenderOf(referee, 'home', false)?.[0].id).toBe('home-1');
});

function reachedStepByStep({ state, rules: { pitch } }, player, limit) {
  const scores = (at) => hasBall(state, player) && canScore(state, player) && inScoringZone(pitch, player.side, at);
  const found = new Map();
  let edge = [player.at];
  for (let steps = 0; steps < limit; steps++) {
    const next = [];
    for (const to of edge.flatMap(neighbours)) {
      if (!onPitch(pitch, to) || playerAt(state, to) || found.has(show(to))) continue;
      found.set(show(to), to);
      if (!scores(to)) next.push(to);
    }
    edge = next;
  }
  return [...found.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}

test('the search on bits finds the squares that a walk from neighbour to neighbour does, row by row', () => {
  for (const { referee, chance } of decisions([4, 5])) {
    const fielded = everyone(referee.state).filter(({ at }) => at);
    if (fielded.length === 0) continue;
    const [player, limit] = [pick(chance, fielded), chance(13) - 1];
    assert.deepEqual(reachable(referee, player, limit), reachedStepByStep(referee, player, limit));
  }
});

test('the nearest squares are those of the fewest steps, and not those that lie closest', () => {
  const referee = new Referee(given({ home: ['1 8,5'], away: ['1 9,4', '2 9,5', '3 9,6'] }).when().state);
  const order = nearestFirst(referee, referee.state.home.players[0], 4).map(show);
  // Round the wall, (10,4) takes three steps and (10,5) four, while (5,8) takes three.
  expect(order.indexOf('(10,4)')).toBeLessThan(order.indexOf('(5,8)'));
  expect(order.indexOf('(5,8)')).toBeLessThan(order.indexOf('(10,5)'));
});

test.each(RULESETS)('a row of the $id pitch fits the bits of that search', ({ pitch }) => {
  expect(Math.max(pitch.length, pitch.width)).toBeLessThanOrEqual(29);
});
