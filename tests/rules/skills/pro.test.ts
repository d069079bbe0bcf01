import { expect, test } from 'vitest';
import {
  activate,
  decline,
  endTurn,
  hit,
  intercept,
  push,
  reroll,
  run,
  standingAnswer,
  stay,
  throwTo,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { offered, rollOrder, waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS, STUN } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

/** home-1 rushes with every step. */
const rusher = (rerolls = 0, skills = '') =>
  given({ home: { rerolls, players: [`1 8,5 ma0 pro ${skills}`.trim()] }, away: [] });
const tryPro = reroll('pro');

test('SK-PRO: on 4+ he rolls again', () => {
  const after = rusher()
    .rolling({ rush: [1, 2], pro: [4] })
    .exactly(run('9,5'), tryPro);

  expect(after.where('home-1')).toBe('standing 9,5');
});

test('SK-PRO: on 3 the roll stands', () => {
  const after = rusher()
    .rolling({ rush: [1], pro: [3], armour: HOLDS })
    .exactly(run('9,5'), tryPro);

  expect(after.where('home-1')).toBe('prone 9,5');
});

test('SK-PRO: it is offered beside a team re-roll, and an absent coach declines both', () => {
  const after = rusher(1)
    .rolling({ rush: [1] })
    .exactly(run('9,5'));

  expect(offered(after)).toEqual([tryPro, reroll('team'), decline]);
  expect(after.decision.default).toEqual(decline);
});

test('SK-PRO: a coach who always uses it is not asked', () => {
  const after = rusher()
    .rolling({ rush: [1, 2], pro: [4] })
    .exactly(standingAnswer('pro', 'always'), run('9,5'));

  expect(after.where('home-1')).toBe('standing 9,5');
});

test('SK-PRO, RR-7: he may try once in a turn, and the team re-roll is still there', () => {
  const after = rusher(1)
    .rolling({ rush: [1, 2, 1], pro: [4] })
    .exactly(run('9,5', '10,5'), tryPro);

  expect(offered(after)).toEqual([reroll('team'), decline]);
});

test('SK-PRO, RR-7: he may try again in the next turn', () => {
  const after = rusher()
    .rolling({ rush: [1, 2, 1, 2], pro: [4, 4] })
    .when(run('9,5'), tryPro, endTurn, endTurn, run('10,5'), tryPro);

  expect(after.where('home-1')).toBe('standing 10,5');
});

test('SK-PRO, RR-3: a team re-roll may repeat the Pro roll', () => {
  const after = rusher(1)
    .rolling({ rush: [1, 2], pro: [3, 4] })
    .exactly(run('9,5'), tryPro, reroll('team'));

  expect(rollOrder(after)).toEqual(['rush', 'pro', 'pro', 'rush']);
  expect(after.where('home-1')).toBe('standing 9,5');
});

test('SK-PRO: once the Pro roll has failed, nothing re-rolls the original', () => {
  const after = rusher(1)
    .rolling({ rush: [1], pro: [3], armour: HOLDS })
    .exactly(run('9,5'), tryPro, decline);

  expect(waitingFor(after)).toBe('away turn');
});

test('SK-PRO, RR-1: it cannot follow another re-roll', () => {
  const after = rusher(0, 'sure-feet')
    .rolling({ rush: [1, 1], armour: HOLDS })
    .exactly(run('9,5'));

  expect(waitingFor(after)).toBe('away turn');
});

test('SK-PRO, RR-5: a Big Guy may use it, but no team re-roll repeats his Pro roll', () => {
  const ogre = rusher(1, 'big-guy');

  expect(
    ogre
      .rolling({ rush: [1, 2], pro: [4] })
      .exactly(run('9,5'), tryPro)
      .where('home-1'),
  ).toBe('standing 9,5');
  expect(waitingFor(ogre.rolling({ rush: [1], pro: [3], armour: HOLDS }).exactly(run('9,5'), tryPro))).toBe(
    'away turn',
  );
});

test('SK-PRO: it re-rolls all his block dice', () => {
  const after = given({ home: ['1 8,5 st4 pro'], away: ['1 9,5'] })
    .rolling({ block: [1, 1, 3, 3], pro: [4] })
    .when(hit, tryPro);

  expect(duellists(after)).toEqual(['standing 8,5', 'standing 10,5']);
});

test("SK-PRO, RR-7: it works in the opponent's turn", () => {
  const after = given({ home: ['1 4,5'], away: ['1 6,5 pro'], ball: '4,5' })
    .rolling({ intercept: [1, 6], pro: [4] })
    .exactly(throwTo('8,5'), intercept('away-1'), tryPro);

  expect(after.carrier).toBe('away-1');
});

test('SK-PRO, SKILL-5: it works while he is prone, on the roll to stand', () => {
  const after = rusher(0, 'prone')
    .rolling({ 'stand-up': [3, 4], pro: [4] })
    .exactly(activate('home-1', 'move'), tryPro);

  expect(after.where('home-1')).toBe('standing 8,5');
});

test.each([
  ['armour', { armour: HOLDS }, 'prone 10,5'],
  ['injury', { armour: BREAKS, injury: STUN }, 'stunned 10,5'],
])('SK-PRO, RR-4: neither player may use it on an %s roll', (_, dice, victim) => {
  const after = given({ home: ['1 8,5 pro'], away: ['1 9,5 pro'] })
    .rolling({ block: [6], ...dice })
    .exactly(hit, decline, push('10,5'), stay);

  expect(after.where('away-1')).toBe(victim);
  expect(waitingFor(after)).toBe('home turn');
});

test("SK-PRO: it does not serve for a team-mate's roll", () => {
  const after = given({ home: ['1 8,5 ma0', '2 8,6 pro'], away: [] })
    .rolling({ rush: [1], armour: HOLDS })
    .exactly(run('9,5'));

  expect(waitingFor(after)).toBe('away turn');
});
