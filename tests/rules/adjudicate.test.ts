import { describe, expect, test } from 'vitest';
import { adjudicate } from '../../src/rules/adjudicate.js';
import { stateFrom } from '../../src/rules/position.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { activate, block, concede, decline, endTurn, followUp, hit, move, push } from '../support/actions.js';
import { positionFrom, square } from '../support/given.js';
import { afterTouchdown } from '../support/kick-offs.js';

/** A ruling with home-1 face to face with away-1. Each entry of `dice` is a purpose and then its values. */
function rule(actions, dice = [], defaults = true) {
  const state = stateFrom(sevens, undefined, positionFrom({ home: ['1 8,5', '2 3,3'], away: ['1 9,5'] }));
  const queued = dice.map(([purpose, ...values]) => ({ for: purpose, values }));
  return adjudicate(sevens, state, { actions: actions.flat(), dice: queued, defaults });
}

const awayAt = ({ state }) => state.away.players[0].at;

describe('dice', () => {
  test('queue by purpose, one die at a time, whatever the order of the entries', () => {
    const { events } = rule(
      [hit],
      [
        ['armour', 1],
        ['block', 6],
        ['armour', 2],
      ],
    );

    expect(events.filter(({ type }) => type === 'rolled')).toMatchObject([
      { for: 'block', values: [6] },
      { for: 'armour', values: [1, 2] },
    ]);
  });

  test('that are left over come back in the same shape', () => {
    expect(rule([hit], [['block', 3, 4, 5], ['dodge', 2], ['armour']]).unusedDice).toEqual([
      { for: 'block', values: [4, 5] },
      { for: 'dodge', values: [2] },
    ]);
  });

  test('that run out name the purpose, even halfway through a roll', () => {
    expect(rule([hit])).toMatchObject({ code: 'dice-exhausted', index: 1, call: { for: 'block' } });
    expect(
      rule(
        [hit],
        [
          ['block', 6],
          ['armour', 1],
        ],
      ),
    ).toMatchObject({ code: 'dice-exhausted', call: { for: 'armour' } });
  });

  test('cannot show a face that the die does not have', () => {
    expect(rule([hit], [['block', 7]])).toMatchObject({ code: 'impossible-die', value: 7, call: { for: 'block' } });
  });
});

test('an illegal action is reported with its index, and with the decision that it failed to answer', () => {
  expect(rule([activate('home-2', 'move'), move('4,3'), move('9,9'), endTurn])).toMatchObject({
    code: 'illegal-action',
    index: 2,
    refusal: { rule: 'MOVE-1' },
    question: { kind: 'activation' },
  });
});

describe('without defaults', () => {
  test('the ruling stops at the next decision', () => {
    expect(rule([hit], [['block', 3]], false).question).toMatchObject({ kind: 'push' });
  });

  test('an action that skips a decision is refused', () => {
    expect(rule([hit, followUp], [['block', 3]], false)).toMatchObject({ code: 'illegal-action', index: 2 });
  });
});

describe('with defaults', () => {
  test("a decision with no option of the next action's type takes its default", () => {
    const ruling = rule([hit, followUp], [['block', 3]]);

    expect(awayAt(ruling)).toEqual(square('10,5'));
    expect(ruling.state.home.players[0].at).toEqual(square('9,5'));
  });

  test('a wrong answer of the right type is refused, not defaulted', () => {
    expect(rule([hit, push('8,4')], [['block', 3]])).toMatchObject({ code: 'illegal-action', index: 2 });
  });

  test('a turn is never defaulted', () => {
    expect(rule([decline])).toMatchObject({ code: 'illegal-action', question: { kind: 'turn', side: 'home' } });
  });

  test('an activation is ended for the next activate or end-turn', () => {
    const started = activate('home-2', 'move');

    expect(rule([started, activate('home-1', 'move')]).question).toMatchObject({ about: 'home-1' });
    expect(rule([started, endTurn]).question).toMatchObject({ kind: 'turn', side: 'away' });
  });

  test('an activation refuses anything else that it does not offer', () => {
    expect(rule([activate('home-2', 'move'), decline])).toMatchObject({
      code: 'illegal-action',
      question: { kind: 'activation' },
    });
  });

  test('after the last action they run on to a turn, an activation or a set-up', () => {
    expect(rule([hit], [['block', 3]]).question.kind).toBe('turn');
    expect(rule([activate('home-1', 'blitz'), block('away-1')], [['block', 3]]).question.kind).toBe('activation');
    expect(afterTouchdown().when().decision.kind).toBe('setup');
  });

  test('a concession is taken where it stands, with no default before it', () => {
    const ruling = rule([hit, concede], [['block', 3]]);

    expect(awayAt(ruling)).toEqual(square('9,5'));
    expect(ruling.question).toBeNull();
  });
});
