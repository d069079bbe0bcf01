import { expect, test } from 'vitest';
import { decisionOdds } from '../../src/analysis/odds/decision.js';
import { newMatch } from '../../src/rules/new-match.js';
import { same } from '../../src/rules/pitch/square.js';
import { diceFrom, seededChance } from '../self-play/chance.js';
import { fixtureFor } from '../self-play/fixtures.js';
import { keenAnswer } from '../self-play/keen-coach.js';

const MATCHES = 2;

/** The odds that were shown for an action. */
function shownFor({ paths, blocks, passes, leaps, handOffs }, action) {
  const list = { move: paths, pass: passes, leap: leaps, block: blocks, 'hand-off': handOffs }[action.type];
  return list.find((it) =>
    action.to ? same(it.to, action.to) : it.target === action.target && it.secondTarget === action.secondTarget,
  );
}

test('in matches of any race, each action that is played had odds, and its first roll was foretold', () => {
  let foretold = 0;
  for (let seed = 0; seed < MATCHES; seed++) {
    const chance = seededChance(seed);
    const { referee } = newMatch(fixtureFor(seed * 37, chance));
    let squaresMoved = 0;
    while (referee.question) {
      const { state, rules, question } = referee;
      const action = keenAnswer(referee, chance);
      const hasOdds =
        question.kind === 'activation' && /^(move|pass|leap|block|hand-off)$/.test(action.type) && !action.path;
      const shown = hasOdds && shownFor(decisionOdds({ state, rules, question, squaresMoved }), action);
      const resolved = referee.resolve(action);
      const events = referee.apply(question.side, resolved, diceFrom(chance));
      if (action.type === 'activate') squaresMoved = 0;
      squaresMoved += events.filter(({ type, cost }) => type === 'moved' && cost > 0).length;
      if (!hasOdds) continue;

      const where = `seed ${seed}: ${JSON.stringify(action)}`;
      expect(shown, where).toBeDefined();
      expect(shown.path, where).toEqual(resolved.path);
      const first = events.find(({ type }) => type === 'rolled' || type === 'activation-ended');
      if (first?.type !== 'rolled' || first.side !== question.side) continue;
      if (first.for === 'block') expect(shown.dice, where).toBe(first.values.length);
      // Knuckle Dusters go straight to the injury.
      else if (first.for === 'injury') expect([shown.dice, shown.chance.decimal > 0], where).toEqual([0, true]);
      else expect([shown.rolls[0].for, shown.rolls[0].needed], where).toEqual([first.for, first.needed]);
      foretold++;
    }
  }
  expect(foretold).toBeGreaterThan(20 * MATCHES);
});
