import { describe, expect, test } from 'vitest';
import { activate, block, endActivation, followUp, hit, push, stay, useSkill } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { offered, offeredSquares, waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS, STUN } from '../../support/rolls.js';
import { bonuses, strengths } from '../../support/skill-readings.js';

/** He is as strong as both targets together, so he rolls one die. */
const scene = ({ attacker = '', first = '', second = '', home = [], away = [] } = {}) =>
  given({
    home: [`1 8,5 st6 multiple-block ${attacker}`.trim(), ...home],
    away: [`1 9,5 ${first}`.trim(), `2 9,6 ${second}`.trim(), ...away],
  });
const start = activate('home-1', 'block');
const hitBoth = [start, block('away-1', 'away-2')];
const targets = (after) => ['away-1', 'away-2'].map(after.where);

test('SK-MULTIPLE-BLOCK: their ST is added up, and one roll pushes both', () => {
  const after = scene({ first: 'st2', second: 'st4' })
    .rolling({ block: [3] })
    .when(hitBoth);

  expect(strengths(after)).toEqual(['6 v 6']);
  expect(targets(after)).toEqual(['standing 10,5', 'standing 10,7']);
});

test('SK-MULTIPLE-BLOCK: a knock-down fells both, and each has his own armour roll', () => {
  const after = scene()
    .rolling({ block: [6], armour: [...HOLDS, ...BREAKS], injury: STUN })
    .when(hitBoth);

  expect(targets(after)).toEqual(['prone 10,5', 'stunned 10,7']);
});

test('SK-MULTIPLE-BLOCK: Attacker Down fells him once', () => {
  expect(
    scene()
      .rolling({ block: [1], armour: HOLDS })
      .when(hitBoth)
      .where('home-1'),
  ).toBe('prone 8,5');
});

test.each([{ first: 'mighty-blow' }, { second: 'mighty-blow' }, { first: 'mighty-blow', second: 'mighty-blow' }])(
  'SK-MULTIPLE-BLOCK, SK-MIGHTY-BLOW: if he goes down, a Mighty Blow of either target counts, once: %j',
  (skills) => {
    expect(
      bonuses(
        scene(skills)
          .rolling({ block: [1], armour: HOLDS })
          .when(hitBoth),
        'armour',
      ),
    ).toEqual([1]);
  },
);

test('SK-MULTIPLE-BLOCK, SKILL-2: he is offered each target alone, and both in either order', () => {
  expect(offered(scene().exactly(start))).toEqual([
    block('away-1'),
    block('away-2'),
    block('away-1', 'away-2'),
    block('away-2', 'away-1'),
    endActivation,
  ]);
  expect(
    strengths(
      scene()
        .rolling({ block: [3, 3] })
        .when(hit),
    ),
  ).toEqual(['6 v 4']);
});

test.each([
  ['is not next to the first', '3 7,5', 'SK-MULTIPLE-BLOCK'],
  ['is not next to him', '3 10,5', 'BLOCK-1'],
  ['is down', '3 9,4 prone', 'BLOCK-1'],
])('SK-MULTIPLE-BLOCK: a second target who %s is refused', (_, other, rule) => {
  expect(scene({ away: [other] }).refuses(start, block('away-1', 'away-3')).rule).toBe(rule);
});

test('SK-MULTIPLE-BLOCK: so is the same player twice, a team-mate, or a second target without the skill', () => {
  expect(scene().refuses(start, block('away-1', 'away-1')).rule).toBe('SK-MULTIPLE-BLOCK');
  expect(scene({ home: ['2 9,4'] }).refuses(start, block('away-1', 'home-2')).rule).toBe('BLOCK-1');
  expect(given({ home: ['1 8,5'], away: ['1 9,5', '2 9,6'] }).refuses(hitBoth).rule).toBe('SK-MULTIPLE-BLOCK');
});

test('SK-MULTIPLE-BLOCK, SK-DAUNTLESS: Dauntless is rolled against the sum', () => {
  expect(
    strengths(
      scene({ attacker: 'st3 dauntless' })
        .rolling({ dauntless: [3, 4], block: [3] })
        .when(hitBoth),
    ),
  ).toEqual(['6 v 6']);
});

test('SK-MULTIPLE-BLOCK, SK-FRENZY: Frenzy brings no follow-up or second block', () => {
  expect(
    scene({ attacker: 'frenzy' })
      .rolling({ block: [3] })
      .when(hitBoth)
      .where('home-1'),
  ).toBe('standing 8,5');
});

describe('against Foul Appearance', () => {
  const ugly = scene({ first: 'foul-appearance', second: 'foul-appearance' });

  test('SK-MULTIPLE-BLOCK, SK-FOUL-APPEARANCE: he rolls for each target', () => {
    expect(strengths(ugly.rolling({ 'foul-appearance': [2, 2], block: [3] }).when(hitBoth))).toEqual(['6 v 6']);
  });

  test('SK-MULTIPLE-BLOCK: a failure drops that target, who then assists as he blocks the other alone', () => {
    const after = ugly.rolling({ 'foul-appearance': [1, 2], block: [3, 3] }).when(hitBoth);

    expect(strengths(after)).toEqual(['6 v 4']);
    expect(targets(after)).toEqual(['standing 9,5', 'standing 10,7']);
  });

  test('SK-MULTIPLE-BLOCK, TO-11: two failures lose the block, with no turnover', () => {
    expect(waitingFor(ugly.rolling({ 'foul-appearance': [1, 1] }).exactly(hitBoth))).toBe('home turn');
  });
});

test.each([
  ['block', 2, ['prone 9,5', 'standing 9,6']],
  ['dodge', 5, ['prone 10,5', 'standing 10,7']],
])('SK-MULTIPLE-BLOCK: %s saves only the target who has it', (second, die, expected) => {
  expect(
    targets(
      scene({ attacker: 'block', second })
        .rolling({ block: [die], armour: HOLDS })
        .when(hitBoth),
    ),
  ).toEqual(expected);
});

test('SK-MULTIPLE-BLOCK: each target uses his own Stand Firm or Side Step', () => {
  const after = scene({ first: 'stand-firm', second: 'side-step' })
    .rolling({ block: [3] })
    .exactly(hitBoth, useSkill('stand-firm', 'away-1'), useSkill('side-step', 'away-2'), push('8,6'));

  expect(targets(after)).toEqual(['standing 9,5', 'standing 8,6']);
});

test.each([
  ['the first', '2 10,4'],
  ['the second', '2 10,7'],
  ['both', '2 10,6'],
])('SK-MULTIPLE-BLOCK, BLOCK-4: a team-mate next to %s assists once, and neither target cancels it', (_, mate) => {
  expect(
    strengths(
      scene({ home: [mate] })
        .rolling({ block: [3, 3] })
        .exactly(hitBoth),
    ),
  ).toEqual(['7 v 6']);
});

test('SK-MULTIPLE-BLOCK, BLOCK-4: a third opponent assists the pair once', () => {
  expect(
    strengths(
      scene({ away: ['3 7,5'] })
        .rolling({ block: [3, 3] })
        .exactly(hitBoth),
    ),
  ).toEqual(['6 v 7']);
});

test('SK-MULTIPLE-BLOCK: they are pushed in the order in which he names them', () => {
  const after = scene()
    .rolling({ block: [3] })
    .exactly(start, block('away-2', 'away-1'), push('10,6'));

  expect(after.decision.about).toBe('away-1');
  expect(offeredSquares(after)).toEqual(['10,4', '10,5']);
});

test.each([
  ['the first', [followUp], 'standing 9,5'],
  ['the second', [stay, followUp], 'standing 9,6'],
  ['neither', [stay, stay], 'standing 8,5'],
])('SK-MULTIPLE-BLOCK, BLOCK-15: he may follow %s', (_, answers, expected) => {
  const after = scene()
    .rolling({ block: [3] })
    .exactly(hitBoth, push('10,5'), push('10,7'), answers);

  expect(after.where('home-1')).toBe(expected);
  expect(waitingFor(after)).toBe('home turn');
});

test('SK-MULTIPLE-BLOCK, BLITZ-1: it is allowed in a Blitz, for 1 MA', () => {
  const after = scene()
    .rolling({ block: [3] })
    .when(activate('home-1', 'blitz'), block('away-1', 'away-2'));

  expect(targets(after)).toEqual(['standing 10,5', 'standing 10,7']);
  expect(after.state.activation.movementUsed).toBe(1);
});
