/**
 * A short way to state a rule as a position, dice and actions:
 *
 *   given({ home: ['1 8,5 st4 block'], away: ['1 9,5 prone'] }).rolling({ armour: [2, 2] }).when(...actions)
 *
 * A player is his number, then any of: a square, a status, characteristics (`ag4`), a position (`@thrower`), skills.
 * Decisions that the actions do not answer take their defaults, and every die given must be used.
 */
import { expect } from 'vitest';
import { adjudicate } from '../../src/rules/adjudicate.js';
import { stateFrom } from '../../src/rules/position.js';
import { decisionOf } from '../../src/rules/referee/options.js';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { playerOf } from '../../src/rules/state/board.js';
import { Status } from '../../src/rules/state/words.js';

export function square(text) {
  const [x, y] = text.split(',').map(Number);
  return { x, y };
}

const written = (at) => (at ? `${at.x},${at.y}` : null);

function playerFrom(text) {
  const [number, ...words] = text.split(' ');
  const player = { number: Number(number), skills: [] };
  for (const word of words) {
    if (/^(ma|st|ag|av)\d+$/.test(word)) player[word.slice(0, 2)] = Number(word.slice(2));
    else if (word.includes(',')) player.at = square(word);
    else if (word.startsWith('@')) player.position = word.slice(1);
    else if (Status.enum.includes(word)) player.status = word;
    else player.skills.push(word);
  }
  return player;
}

function teamFrom(team) {
  const { players, ...rest } = Array.isArray(team) ? { players: team } : team;
  return { ...rest, players: players.map(playerFrom) };
}

export function positionFrom({ home, away, ball, ...rest }) {
  return { ...rest, ...(ball && { ball: square(ball) }), home: teamFrom(home), away: teamFrom(away) };
}

function outcomeOf({ state, events, question }) {
  return {
    state,
    events,
    decision: question && decisionOf(question),
    active: state.active,
    ball: written(state.ball.at),
    carrier: state.ball.carrier,
    score: `${state.home.score}-${state.away.score}`,
    player: (id) => playerOf(state, id),
    /** 'prone 9,5' on the pitch, or just 'knocked-out' off it. */
    where: (id) => [playerOf(state, id).status, written(playerOf(state, id).at)].filter(Boolean).join(' '),
    rolls: (purpose) => events.filter((event) => event.type === 'rolled' && event.for === purpose),
    happened: (type) => events.filter((event) => event.type === type),
    /** The kinds of decision that were put to a coach, in order, as 'away push'. */
    asked: events.filter((event) => event.type === 'asked').map(({ side, kind }) => `${side} ${kind}`),
  };
}

/** `amend` changes the state in ways that a position cannot state. */
export function given({ ruleset = 'sevens', options = undefined, amend = undefined, ...position }, dice = {}) {
  function rule(actions, defaults) {
    const state = stateFrom(rulesetOf(ruleset), options, positionFrom(position));
    if ('detail' in state) throw new Error(state.detail);
    amend?.(state);
    const queued = Object.entries(dice).map(([purpose, values]) => ({ for: purpose, values }));
    return adjudicate(rulesetOf(ruleset), state, { actions: actions.flat(), dice: queued, defaults });
  }
  function played(actions, defaults) {
    const ruling = rule(actions, defaults);
    if ('code' in ruling) {
      throw new Error(`action ${ruling.index}: ${ruling.code}: ${ruling.refusal?.detail ?? ruling.call.for}`);
    }
    expect(ruling.unusedDice, 'dice left over').toEqual([]);
    return outcomeOf(ruling);
  }
  return {
    rolling: (more) => given({ ruleset, options, amend, ...position }, { ...dice, ...more }),
    when: (...actions) => played(actions, true),
    /** Takes no defaults, so it stops at the decision that follows the last action. */
    exactly: (...actions) => played(actions, false),
    /** The refusal, `{ rule, detail }`, of the last action. */
    refuses(...actions) {
      const ruling = rule(actions, true);
      expect(ruling).toMatchObject({ code: 'illegal-action', index: actions.flat().length - 1 });
      return ruling.refusal;
    },
  };
}
