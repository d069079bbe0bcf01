import { expect } from 'vitest';
import { newMatch } from '../../src/rules/new-match.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { lineupOf } from '../../src/rules/teams/check.js';

export const ready = { type: 'ready' };
export const chooseToss = (choice) => ({ type: 'choose-toss', choice });

/** Seven Human linemen, with whatever is given laid over the lineup. */
export function linemen(changes = {}) {
  const players = [1, 2, 3, 4, 5, 6, 7].map((number) => ({ number, position: 'lineman' }));
  return { ...lineupOf(sevens, { name: 'Linemen', race: 'human', players }), ...changes };
}

/** Dice that are queued by purpose. */
export function scriptedDice(script) {
  const queues = structuredClone(script);
  return (call) => {
    const values = queues[call.for]?.splice(0, call.count) ?? [];
    expect(values, `dice for ${call.for}`).toHaveLength(call.count);
    return values;
  };
}

/** Answers a referee's decisions in order, and returns each action with its events. */
export function playOut(referee, dice, actions) {
  return actions.flat().map((answer) => {
    const { side } = referee.question;
    expect(referee.refuse(side, answer)).toBeNull();
    const action = referee.resolve(answer);
    return { side, action, events: referee.apply(side, action, dice) };
  });
}

const NO_PLAYS = { specialPlays: { allowance: 'off' } };

/** A Sevens match from its creation. The dice that are not given make a gate of 10, nice weather and home's toss. */
export function scriptedMatch({ home = linemen(), away = linemen(), dice: script = {}, options = NO_PLAYS } = {}) {
  const { referee, events } = newMatch({ ruleset: sevens, options, home, away });
  const dice = scriptedDice({ gate: [1, 1], weather: [3, 4], toss: [1], ...script });
  return {
    referee,
    state: referee.state,
    events,
    play(...actions) {
      const plays = playOut(referee, dice, actions);
      events.push(...plays.flatMap((play) => play.events));
      return plays;
    },
  };
}
