import assert from 'node:assert/strict';
import { inScoringZone, onPitch } from '../../src/rules/pitch/pitch.js';
import { same } from '../../src/rules/pitch/square.js';
import { optionId } from '../../src/rules/referee/options.js';
import { carrierOf, everyone, fielded, playerAt } from '../../src/rules/state/board.js';
import { pick } from './chance.js';

const SHORT_LIVED = [
  'end-of-block',
  'end-of-action',
  'end-of-turn',
  'end-of-own-next-turn',
  'end-of-opponents-next-turn',
  'going-down',
];
const ON_PITCH = ['standing', 'prone', 'stunned'];

/** Builds its message only on failure: these checks run millions of times. */
function check(holds, fault, subject = '') {
  if (!holds) assert.fail(`${fault} ${JSON.stringify(subject)}`);
}

export function sameJson(a, b) {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  for (const key in a) if (!sameJson(a[key], b[key])) return false;
  return Object.keys(a).length === Object.keys(b).length;
}

export function checkBoard({ state, rules, question }) {
  const settled = question?.kind === 'turn' || question?.kind === 'activation';
  const squares = new Set();
  for (const player of everyone(state)) {
    const { at, status } = player;
    check((at !== null) === ON_PITCH.includes(status), 'a status does not fit its square:', player);
    check(!settled || status !== 'airborne', 'a player was left in the air:', player);
    if (!at) continue;
    check(onPitch(rules.pitch, at), 'a player is off the pitch:', player);
    check(!squares.has(at.x * 100 + at.y), 'a player shares his square:', player);
    squares.add(at.x * 100 + at.y);
  }
  for (const side of ['home', 'away']) {
    check(state[side].turn <= state.options.turnsPerHalf, 'a marker is past the last turn');
    check(state[side].rerolls >= 0, 'a side owes a re-roll');
    // A Sewer Map may bring on more, once the kick is over.
    check(
      state.step !== 'receivers-setup' || fielded(state, side).length <= rules.playersFielded,
      'a side set up too many',
    );
  }
  if (question?.kind === 'setup' && state.phase === 'setup') {
    check(
      state.effects.every(({ until, condition }) => !SHORT_LIVED.includes(until) || condition === 'windows-waived'),
      'an effect outlived its drive:',
      state.effects,
    );
  }
  checkBall(state, rules.pitch, settled);
}

function checkBall(state, pitch, settled) {
  const { at, landing, bouncing } = state.ball;
  const carrier = carrierOf(state);
  if (carrier && carrier.status !== 'airborne') {
    check(carrier.status === 'standing' && same(carrier.at, at), 'the carrier and the ball are apart:', carrier);
  }
  check(!at || onPitch(pitch, at), 'the ball is off the pitch');
  check(state.phase !== 'turn' || (at === null) !== (landing === null), 'there is not exactly one ball');
  if (!settled) return;
  check(!bouncing, 'the ball was left bouncing');
  check(carrier || !at || !playerAt(state, at), 'a loose ball lies under a player');
  check(!state.turnover && !state.scored, 'the turn goes on after its end');
  const scoring =
    carrier &&
    inScoringZone(pitch, carrier.side, at) &&
    !carrier.conditions.includes('hungry') &&
    !state[carrier.side].conditions.includes('score-on-hold');
  check(!scoring, 'a touchdown was missed:', carrier);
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
    accepts({ ...action, to: pick(chance, all) });
  }
}
