import assert from 'node:assert/strict';
import { randomAnswer } from '../../src/analysis/random-bot.js';
import { newMatch } from '../../src/rules/new-match.js';
import { advance, firstCheckpoint, resume } from '../../src/rules/referee/checkpoint.js';
import { evolve } from '../../src/rules/state/evolve.js';
import { newState } from '../../src/rules/state/new-state.js';
import { diceFrom, seededChance } from './chance.js';
import { fixtureFor } from './fixtures.js';
import { checkBoard, checkOptions } from './invariants.js';
import { keenAnswer } from './keen-coach.js';

/** Several times the longest match seen. Past it, the match is taken to be endless. */
const MAX_DECISIONS = 10_000;

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Plays one seeded match, checks the invariants at every decision, and hands each event to `watch`. */
export function playMatch(seed, watch = (_event) => {}) {
  const chance = seededChance(seed);
  const dice = diceFrom(chance);
  const { referee, events } = newMatch(fixtureFor(seed, chance));
  const [created, ...opening] = viaJson(events);
  const folded = newState(created);
  let checkpoint = firstCheckpoint(created, opening);
  const careless = chance(10) === 1;

  let decisions = 0;
  for (; referee.question; decisions++) {
    assert.ok(decisions < MAX_DECISIONS, 'the match does not end');
    checkOptions(referee, chance);
    const { side } = referee.question;
    const answer = careless ? randomAnswer(referee.question, chance) : keenAnswer(referee, chance);
    assert.equal(referee.refuse(side, answer), null);
    const action = referee.resolve(answer);
    const play = viaJson({ side, action, events: referee.apply(side, action, dice) });

    for (const event of play.events) {
      evolve(folded, event);
      watch(event);
    }
    checkBoard(referee);
    assert.ok(JSON.stringify(folded) === JSON.stringify(referee.state), 'the folded log differs from the live state');
    checkpoint = advance(checkpoint, [play]);
    const resumed = resume(checkpoint);
    assert.equal(resumed.question?.prompt, referee.question?.prompt, 'a resumed match asks something else');
  }
  assert.ok(referee.state.result, 'the match has no result');
  return { state: referee.state, decisions };
}
