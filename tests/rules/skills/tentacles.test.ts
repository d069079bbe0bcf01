import { expect, test } from 'vitest';
import {
  activate,
  block,
  decline,
  endTurn,
  foul,
  handOff,
  leap,
  move,
  pass,
  reroll,
  run,
  standingAnswer,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { rollOrder, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

// The leaver's die comes first, as his side is active.
const HELD = { tentacles: [3, 4] };
const scene = (more = {}) => given({ home: ['1 8,5'], away: ['1 9,5 tentacles'], ...more });

test('SK-TENTACLES, TO-11: a higher total holds the opponent in his square, with no dodge, fall or turnover', () => {
  const after = scene().rolling(HELD).when(run('7,5', '6,5'));

  expect(after.where('home-1')).toBe('standing 8,5');
  expect(waitingFor(after)).toBe('home turn');
});

test('SK-TENTACLES, MOVE-9: on a tie the opponent is free, and then rushes and dodges', () => {
  const after = scene({ home: ['1 8,5 ma0'] })
    .rolling({ tentacles: [4, 4], rush: [2], dodge: [3] })
    .when(run('7,5'));

  expect(rollOrder(after)).toEqual(['tentacles', 'tentacles', 'rush', 'dodge']);
  expect(after.where('home-1')).toBe('standing 7,5');
});

test('SK-TENTACLES: each adds his own ST', () => {
  const strong = scene({ home: ['1 8,5 st2'], away: ['1 9,5 st5 tentacles'] });

  expect(
    strong
      .rolling({ tentacles: [5, 3] })
      .when(run('7,5'))
      .where('home-1'),
  ).toBe('standing 8,5');
  expect(
    strong
      .rolling({ tentacles: [6, 3], dodge: [6] })
      .when(run('7,5'))
      .where('home-1'),
  ).toBe('standing 7,5');
});

test('SK-TENTACLES: his coach is asked, uses it by default, and may decline', () => {
  expect(scene().exactly(run('7,5')).decision).toMatchObject({
    side: 'away',
    kind: 'skill',
    default: useSkill('tentacles', 'away-1'),
  });
  expect(
    scene()
      .rolling({ dodge: [3] })
      .exactly(run('7,5'), decline)
      .where('home-1'),
  ).toBe('standing 7,5');
});

test('SK-TENTACLES: his coach may choose it once and for all', () => {
  const after = scene({ active: 'away' })
    .rolling(HELD)
    .exactly(standingAnswer('tentacles', 'always'), endTurn, run('7,5'));

  expect(waitingFor(after)).toBe('home turn');
});

test('SK-TENTACLES: it holds a leaper too', () => {
  const after = scene({ home: ['1 8,5 leap'] })
    .rolling(HELD)
    .when(activate('home-1', 'move'), leap('6,5'));

  expect(after.where('home-1')).toBe('standing 8,5');
});

test('SK-TENTACLES: there is one attempt in each step, however many could try', () => {
  const after = scene({ away: ['1 9,5 tentacles', '2 9,4 tentacles'] })
    .rolling({ tentacles: [6, 1, ...HELD.tentacles], dodge: [6] })
    .when(run('8,4', '7,4'));

  expect(after.where('home-1')).toBe('standing 8,4');
});

test('SK-TENTACLES: if one declines, another may try', () => {
  const after = scene({ away: ['1 9,5 tentacles', '2 9,4 tentacles'] })
    .rolling(HELD)
    .exactly(run('7,5'), decline, useSkill('tentacles', 'away-2'));

  expect(after.where('home-1')).toBe('standing 8,5');
});

test('SK-TENTACLES: a held player may neither step nor leap again in that action', () => {
  const held = scene({ home: ['1 8,5 leap'] }).rolling(HELD);
  const tries = [activate('home-1', 'blitz'), move('7,5')];

  expect(held.refuses(tries, move('7,4')).rule).toBe('SK-TENTACLES');
  expect(held.refuses(tries, leap('6,5')).rule).toBe('SK-TENTACLES');
});

test.each([
  ['blitz', block('away-1'), { block: [3] }],
  ['pass', pass('7,4'), { pass: [6], catch: [6] }],
  ['hand-off', handOff('home-2'), { catch: [6] }],
  ['foul', foul('away-2'), { armour: HOLDS }],
])('SK-TENTACLES: a held player may still finish his %s', (as, action, dice) => {
  const after = scene({ home: ['1 8,5', '2 7,4'], away: ['1 9,5 tentacles', '2 8,6 prone'], ball: '8,5' })
    .rolling({ ...HELD, ...dice })
    .when(activate('home-1', as), move('7,5'), action);

  expect(rollOrder(after)).toEqual(['tentacles', 'tentacles', ...Object.keys(dice)]);
});

test('SK-TENTACLES, RR-3: the opponent may spend a team re-roll on his own die', () => {
  const after = scene({ home: { rerolls: 1, players: ['1 8,5'] } })
    .rolling({ tentacles: [3, 4, 4], dodge: [3] })
    .when(run('7,5'), reroll('team'));

  expect(after.where('home-1')).toBe('standing 7,5');
});

test('SK-TENTACLES, SKILL-6: it does nothing once he has lost his tackle zone', () => {
  const after = scene({ active: 'away', away: ['1 9,5 tentacles bone-head'] })
    .rolling({ 'bone-head': [1] })
    .when(activate('away-1', 'move'), endTurn, run('7,5'));

  expect(after.where('home-1')).toBe('standing 7,5');
});
