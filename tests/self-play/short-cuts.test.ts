/** The engine's quick ways, each against the plain way, at every decision of a few varied matches. */
import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { newMatch } from '../../src/rules/new-match.js';
import { inScoringZone, onPitch } from '../../src/rules/pitch/pitch.js';
import { neighbours, show } from '../../src/rules/pitch/square.js';
import { reachable } from '../../src/rules/procedures/movement/reachable.js';
import { optionsOf } from '../../src/rules/referee/options.js';
import { RULESETS } from '../../src/rules/rulesets/rulesets.js';
import { canScore, everyone, hasBall, playerAt } from '../../src/rules/state/board.js';
import { copyAction, copyEvent } from '../../src/rules/state/copies.js';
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

test('a copy of an action or an event has all its fields, and shares nothing with it', () => {
  for (const { action, events } of decisions([0, 1, 42, 85, 130, 171])) {
    const copies = [copyAction(action), ...events.map(copyEvent)];
    assert.deepEqual(copies, [action, ...events]);
    assert.deepEqual(shared(copies, [action, events]), []);
  }
});

test('two listings of the options share nothing, so neither shares anything with the match', () => {
  for (const { referee } of decisions([2, 43, 86, 131])) {
    if (referee.question) assert.deepEqual(shared(optionsOf(referee.question), optionsOf(referee.question)), []);
  }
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
  return [...found.values()];
}

test('the search on bits finds the squares that a walk from neighbour to neighbour does, in the same order', () => {
  for (const { referee, chance } of decisions([4, 5])) {
    const fielded = everyone(referee.state).filter(({ at }) => at);
    if (fielded.length === 0) continue;
    const [player, limit] = [pick(chance, fielded), chance(13) - 1];
    assert.deepEqual(reachable(referee, player, limit), reachedStepByStep(referee, player, limit));
  }
});

test.each(RULESETS)('a row of the $id pitch fits the bits of that search', ({ pitch }) => {
  expect(Math.max(pitch.length, pitch.width)).toBeLessThanOrEqual(29);
});
