import assert from 'node:assert/strict';
import { randomAnswer } from '../../src/analysis/random-bot.js';
import { newMatch } from '../../src/rules/new-match.js';
import { advance, firstCheckpoint, resume } from '../../src/rules/referee/checkpoint.js';
import { evolve } from '../../src/rules/state/evolve.js';
import { newState } from '../../src/rules/state/new-state.js';
import { diceFrom, pick, seededChance } from './chance.js';
import { fixtureFor } from './fixtures.js';
import { checkBoard, checkOptions, sameJson } from './invariants.js';
import { keenAnswer } from './keen-coach.js';

/** Several times the longest match seen. Past it, the match is taken to be endless. */
const MAX_DECISIONS = 10_000;
/** One decision in so many is also resumed from its checkpoint, which costs more than all the other checks. */
const RESUME_EVERY = 8;

const viaJson = (value) => JSON.parse(JSON.stringify(value));

function answerOf(referee, chance, careless) {
  const { topics = [] } = referee.question;
  if (topics.length > 0 && chance(40) === 1) {
    return { type: 'standing-answer', topic: pick(chance, topics), reply: pick(chance, ['always', 'never', 'ask']) };
  }
  return careless ? randomAnswer(referee.question, chance) : keenAnswer(referee, chance);
}

/**
 * Plays one seeded match and checks the invariants at every decision. `watch` gets each event, with the state that the
 * log has folded to before it.
 */
export function playMatch(seed, watch) {
  const chance = seededChance(seed);
  const dice = diceFrom(chance);
  const { referee, events } = newMatch(fixtureFor(seed, chance));
  const [created, ...opening] = viaJson(events);
  const folded = newState(created);
  let checkpoint = firstCheckpoint(created, opening);
  let unsaved = [];
  const careless = chance(10) === 1;

  let decisions = 0;
  for (; referee.question; decisions++) {
    assert.ok(decisions < MAX_DECISIONS, 'the match does not end');
    checkOptions(referee, chance);
    const { side } = referee.question;
    const answer = answerOf(referee, chance, careless);
    assert.equal(referee.refuse(side, answer), null);
    const action = referee.resolve(answer);
    if (action !== answer) assert.equal(referee.refuse(side, action), null);
    const play = viaJson({ side, action, events: referee.apply(side, action, dice) });

    for (const event of play.events) {
      watch(event, folded);
      evolve(folded, event);
    }
    checkBoard(referee);
    assert.ok(sameJson(folded, referee.state), 'the folded log differs from the live state');

    unsaved.push(play);
    if (chance(RESUME_EVERY) > 1) continue;
    checkpoint = advance(checkpoint, unsaved);
    unsaved = [];
    const resumed = resume(checkpoint);
    assert.ok(sameJson(resumed.state, referee.state), 'a resumed match is in another state');
    assert.equal(resumed.question?.prompt, referee.question?.prompt, 'a resumed match asks something else');
  }
  assert.ok(referee.state.result, 'the match has no result');
  return decisions;
}
