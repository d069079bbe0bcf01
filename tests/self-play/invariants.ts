import assert from 'node:assert/strict';
import { onPitch } from '../../src/rules/pitch/pitch.js';
import { optionId } from '../../src/rules/referee/options.js';
import { carrierOf, everyone, playerAt } from '../../src/rules/state/board.js';
import { pick } from './chance.js';

const ON_PITCH = ['standing', 'prone', 'stunned'];

export function checkBoard({ state, rules, question }) {
  const squares = new Set();
  for (const { id, at, status } of everyone(state)) {
    assert.equal(at !== null, ON_PITCH.includes(status), `${id} is ${status} at ${JSON.stringify(at)}`);
    if (!at) continue;
    assert.ok(onPitch(rules.pitch, at), `${id} is off the pitch`);
    assert.ok(!squares.has(at.x * 100 + at.y), `${id} shares his square`);
    squares.add(at.x * 100 + at.y);
  }
  for (const side of ['home', 'away']) {
    assert.ok(state[side].turn <= state.options.turnsPerHalf, 'a marker is past the last turn');
    assert.ok(state[side].rerolls >= 0, 'a side owes a re-roll');
  }

  const { at, landing, bouncing } = state.ball;
  const carrier = carrierOf(state);
  if (carrier) assert.deepEqual([carrier.status, carrier.at], ['standing', at], 'the carrier and the ball are apart');
  if (at) assert.ok(onPitch(rules.pitch, at), 'the ball is off the pitch');
  if (state.phase === 'turn') assert.ok((at === null) !== (landing === null), 'there is not exactly one ball');
  if (question?.kind === 'turn' || question?.kind === 'activation') {
    assert.ok(!bouncing, 'the ball was left bouncing');
    assert.ok(carrier || !at || !playerAt(state, at), 'a loose ball lies under a player');
    assert.ok(!state.turnover && !state.scored, 'the turn goes on after its end');
  }
}

export function checkOptions(referee, chance) {
  const { side, offers, default: usual } = referee.question;
  const accepts = (action) => {
    const refusal = referee.refuse(side, action);
    if (refusal) assert.fail(`${JSON.stringify(action)} is offered but refused: ${refusal.detail}`);
  };
  assert.ok(offers.length > 0, 'a decision has no options');
  assert.equal(new Set(offers.map(optionId)).size, offers.length, 'two options share an id');
  accepts(usual);
  for (const { action, squares } of offers) {
    accepts(action);
    if (!squares) continue;
    const all = squares();
    assert.ok(
      all.some(({ x, y }) => x === action.to.x && y === action.to.y),
      "an option's own square is not listed",
    );
    for (const to of [all.at(-1), pick(chance, all)]) accepts(referee.resolve({ ...action, to }));
  }
}
