import { describe, expect, test } from 'vitest';
import {
  activate,
  block,
  decline,
  endActivation,
  endTurn,
  handOff,
  hit,
  leap,
  measure,
  pass,
  play,
  reroll,
  run,
  throwTo,
  useSkill,
} from '../../support/actions.js';
import { declarable, scenesWith } from '../../support/measures.js';
import { offered, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = scenesWith('home', 'spy', { home: ['1 8,5'], away: ['1 9,5'] });
const spy = measure('spy');
const flee = run('7,5');
const passing = { home: ['1 3,5', '2 4,5'], ball: '3,5' };

test.each([
  ['dodge', {}, flee, {}],
  ['rush', { home: ['1 3,5 ma0'] }, run('4,5'), {}],
  ['pick-up', { home: ['1 3,5'], ball: '4,5' }, run('4,5'), {}],
  ['leap', { home: ['1 3,5 leap'] }, [activate('home-1', 'move'), leap('5,5')], {}],
  ['pass', passing, throwTo('4,5'), { catch: [6] }],
  ['catch', passing, throwTo('4,5'), { pass: [6] }],
  ['catch', passing, [activate('home-1', 'hand-off'), handOff('home-2')], {}],
  ['block', {}, hit, { armour: HOLDS }],
  ['blood-lust', { home: ['1 3,5 blood-lust'] }, run('4,5').slice(0, 1), {}],
])('DM-4: it re-rolls a failed %s, and saves the turn', (purpose, position, actions, dice) => {
  const after = scene(position)
    .rolling({ [purpose]: [1, 6], ...dice })
    .when(actions, spy);

  expect(after.rolls(purpose)[1]).toMatchObject({ values: [6], rerolled: true });
  expect(turnovers(after)).toEqual([]);
});

test('DM-4, RR-1: the second result stands', () => {
  const after = scene({ home: { rerolls: 1, players: ['1 8,5 pro'] } })
    .rolling({ dodge: [1, 1], armour: HOLDS })
    .exactly(flee, spy);

  expect(turnovers(after)).toEqual(['TO-1']);
});

test("DM-4, RR-1: it cannot follow a skill's re-roll", () => {
  const after = scene({ home: ['1 8,5 dodge'] })
    .rolling({ dodge: [1, 1], armour: HOLDS })
    .exactly(flee);

  expect(waitingFor(after)).toBe('away turn');
});

describe('beside a team re-roll', () => {
  const stocked = scene({ home: { rerolls: 1, players: ['1 8,5 ma1'] } });
  const dice = { dodge: [1, 6], rush: [1], armour: HOLDS };

  test("DM-4, RR-2: it is the turn's one re-roll, and leaves the stock alone", () => {
    const after = stocked.rolling(dice).exactly(run('7,5', '6,5'), spy);

    expect(waitingFor(after)).toBe('away turn');
    expect(after.state.home.rerolls).toBe(1);
  });

  test('DM-4, RR-2: it cannot be used in a turn whose re-roll is spent', () => {
    const after = stocked.rolling(dice).exactly(run('7,5', '6,5'), reroll('team'));

    expect(waitingFor(after)).toBe('away turn');
    expect(after.state.home.measureHeld).toBe(true);
  });
});

test("DM-4, RR-2: it does not serve in the opponent's turn", () => {
  const after = scene({ active: 'away', home: ['1 8,5 dump-off', '2 6,5'], ball: '8,5' })
    .rolling({ pass: [1], bounce: [2], block: [3] })
    .when(activate('away-1', 'block'), block('home-1'), useSkill('dump-off', 'home-1'), pass('6,5'));

  expect(after.asked).not.toContain('home window');
});

test('DM-4, RR-5: it does not serve a Big Guy', () => {
  const after = scene({ home: ['1 8,5 big-guy'] })
    .rolling({ dodge: [1], armour: HOLDS })
    .exactly(flee);

  expect(waitingFor(after)).toBe('away turn');
});

test('DM-4: it is not offered on a failure that is no turnover', () => {
  const after = scene({ home: ['1 8,5 bone-head'] })
    .rolling({ 'bone-head': [1] })
    .exactly(activate('home-1', 'move'));

  expect(waitingFor(after)).toBe('home turn');
});

test.each([
  ['Attacker Down', '1 8,5', [1]],
  ['Both Down', '1 8,5', [2]],
  ['one bad die of two', '1 8,5 st4', [6, 1]],
  ["two dice of the opponent's choice", '1 8,5 st2', [1, 3]],
])('DM-4: it is offered on %s', (_, attacker, dice) => {
  expect(
    declarable(
      scene({ home: [attacker] })
        .rolling({ block: dice })
        .exactly(hit),
    ),
  ).toHaveLength(1);
});

test.each([
  ['a push', '1 8,5', { block: [3] }, 'home push'],
  ['Defender Down', '1 8,5', { block: [6] }, 'home push'],
  ['Both Down for a player with Block', '1 8,5 block', { block: [2], armour: HOLDS }, 'home turn'],
])('DM-4: it is not offered on %s, which cannot fell him', (_, attacker, dice, next) => {
  expect(
    waitingFor(
      scene({ home: [attacker] })
        .rolling(dice)
        .exactly(hit),
    ),
  ).toBe(next);
});

test('DM-4, RR-3: it re-rolls a failed Pro roll, where the roll behind that could cause a turnover', () => {
  const saved = scene({ home: ['1 8,5 pro'] })
    .rolling({ dodge: [1, 6], pro: [1, 4] })
    .exactly(flee, reroll('pro'), spy);
  const harmless = scene({ home: ['1 8,5 pro bone-head'] })
    .rolling({ 'bone-head': [1], pro: [1] })
    .exactly(activate('home-1', 'move'), reroll('pro'));

  expect(saved.where('home-1')).toBe('standing 7,5');
  expect(waitingFor(harmless)).toBe('home turn');
});

test('DM-4: declined, the turnover falls and it is kept', () => {
  const after = scene()
    .rolling({ dodge: [1], armour: HOLDS })
    .exactly(flee, decline);

  expect(turnovers(after)).toEqual(['TO-1']);
  expect(after.state.home.desperateMeasure).toBe('spy');
});

test('DM-4, SP-2: it cannot pay for a Special Play', () => {
  const planned = scene({ home: { specialPlays: ['grasshopper'], players: ['1 8,5'] } });

  expect(planned.refuses(play('grasshopper')).rule).toBe('SP-2');
});

test('DM-4: it is refused where no roll has failed', () => {
  expect(scene().refuses(spy).rule).toBe('DM-4');
});

test("DM-4: it is used once, and the next turn's team re-roll is free again", () => {
  const twice = [...run('4,5'), spy, endActivation, endTurn, endTurn, ...run('5,5')];
  const after = scene({ home: { rerolls: 1, players: ['1 3,5 ma0'] } })
    .rolling({ rush: [1, 6, 1] })
    .exactly(twice);

  expect(offered(after)).toEqual([reroll('team'), decline]);
});
