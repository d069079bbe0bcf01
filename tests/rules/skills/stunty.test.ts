import { describe, expect, test } from 'vitest';
import { boot, hit, kick, run, setup, throwTo, useSkill } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { LANDS } from '../../support/kick-offs.js';
import { needed } from '../../support/readings.js';
import { BREAKS, HOLDS } from '../../support/rolls.js';

describe.each(['sevens', 'classic'])('dodging in %s', (ruleset) => {
  const scene = (away, more = {}) => given({ ruleset, home: ['1 8,5 stunty'], away, ...more });

  test('SK-STUNTY: he ignores the tackle zones on the square that he dodges into', () => {
    expect(
      needed(
        scene(['1 9,5', '2 6,4', '3 6,6'])
          .rolling({ dodge: [3] })
          .exactly(run('7,5')),
        'dodge',
      ),
    ).toEqual([3]);
  });

  test('SK-STUNTY: he must still roll', () => {
    expect(
      scene(['1 9,5'])
        .rolling({ dodge: [2], armour: HOLDS })
        .when(run('7,5'))
        .where('home-1'),
    ).toBe('prone 7,5');
  });

  test('SK-STUNTY: Prehensile Tail and Diving Tackle apply', () => {
    const dived = scene(['1 9,5 diving-tackle'])
      .rolling({ dodge: [4], armour: HOLDS })
      .when(run('7,5'), useSkill('diving-tackle', 'away-1'));

    expect(
      needed(
        scene(['1 9,5 prehensile-tail'])
          .rolling({ dodge: [6] })
          .when(run('7,5')),
        'dodge',
      ),
    ).toEqual([4]);
    expect(dived.where('home-1')).toBe('prone 7,5');
  });

  test('SK-STUNTY: tackle zones still hinder his pick-up', () => {
    expect(
      needed(
        scene(['1 6,5'], { ball: '7,5' })
          .rolling({ 'pick-up': [6] })
          .when(run('7,5')),
        'pick-up',
      ),
    ).toEqual([4]);
  });
});

describe('passing', () => {
  const passer = (ruleset, to, weather = 'nice') =>
    given({ ruleset, weather, home: ['1 2,5 stunty', `2 ${to}`], away: [], ball: '2,5' });

  test.each([
    ['classic', 'quick', 'short', '5,5', 4],
    ['classic', 'short', 'long', '8,5', 5],
    ['classic', 'long', 'long-bomb', '12,5', 6],
    ['sevens', 'quick', 'long', '5,5', 5],
    ['sevens', 'short', 'long-bomb', '8,5', 6],
  ])('SK-STUNTY, PASS-4, S7-19: in %s his %s pass counts as %s', (ruleset, measured, counted, to, die) => {
    const after = passer(ruleset, to)
      .rolling({ pass: [6], catch: [6] })
      .when(throwTo(to));

    expect(after.happened('pass-declared')).toMatchObject([{ measured, counted }]);
    expect(needed(after, 'pass')).toEqual([die]);
  });

  test('SK-STUNTY, PASS-4, S7-19: he cannot throw what would count as more than a Long Bomb', () => {
    expect(passer('classic', '13,5').refuses(throwTo('13,5')).rule).toBe('PASS-4');
    expect(passer('sevens', '9,5').refuses(throwTo('9,5')).rule).toBe('S7-19');
  });

  test('SK-STUNTY, WEA-6, S7-20: a blizzard looks at the counted band, which in Sevens leaves him no pass', () => {
    expect(
      passer('classic', '5,5', 'blizzard')
        .rolling({ pass: [4], catch: [3] })
        .when(throwTo('5,5')).carrier,
    ).toBe('home-2');
    expect(passer('classic', '6,5', 'blizzard').refuses(throwTo('6,5')).rule).toBe('WEA-6');
    expect(passer('sevens', '3,5', 'blizzard').refuses(throwTo('3,5')).rule).toBe('WEA-6');
  });
});

describe('harm in the classic game', () => {
  const scene = (home, away) => given({ ruleset: 'classic', home, away }).rolling({ injury: [3, 4] });

  test('SK-STUNTY, SKILL-5: the injury roll against him has +1, and the armour roll nothing', () => {
    const after = scene(['1 8,5'], ['1 9,5 stunty'])
      .rolling({ block: [6], armour: BREAKS })
      .when(hit);

    expect(needed(after, 'armour')).toEqual([9]);
    expect(after.where('away-1')).toBe('knocked-out');
  });

  test("SK-STUNTY, INJ-5: it adds to the attacker's skill", () => {
    const blow = scene(['1 8,5 mighty-blow'], ['1 9,5 stunty']).rolling({ block: [6], armour: BREAKS });

    expect(
      blow
        .rolling({ injury: [2, 4] })
        .when(hit)
        .where('away-1'),
    ).toBe('knocked-out');
    expect(
      blow
        .rolling({ injury: [2, 3] })
        .when(hit)
        .where('away-1'),
    ).toBe('stunned 10,5');
  });

  test.each([
    ['a fall', ['1 8,5 stunty'], ['1 9,5'], { dodge: [1], armour: BREAKS }, run('7,5')],
    ['a foul', ['1 8,5'], ['1 9,5 prone stunty'], { armour: BREAKS, referee: [1] }, boot],
    ['the crowd', ['1 8,1'], ['1 8,0 stunty'], { block: [3] }, hit],
  ])('SK-STUNTY, BLOCK-13: it holds for %s', (_, home, away, dice, actions) => {
    expect(scene(home, away).rolling(dice).when(actions).happened('injured')).toMatchObject([
      { injury: 'knocked-out' },
    ]);
  });

  test('SK-STUNTY, KO-14: it holds for a rock', () => {
    const after = given({ ruleset: 'classic', home: ['1 24,5'], away: ['1 stunty', '2'], ball: '24,5' })
      .rolling({ 'kick-off': [5, 6], 'throw-a-rock': [6, 6, 1, 1, 1], injury: [3, 4], ...LANDS })
      .when(run('25,5'), setup('home', '1 12,5'), setup('away', '1 13,5', '2 13,6'), kick('19,7'));

    expect(after.where('away-1')).toBe('knocked-out');
  });
});

describe('harm in Sevens', () => {
  test('SK-STUNTY, S7-15: as the target of a block he has +1 on the armour roll, and nothing on injury', () => {
    const after = given({ home: ['1 8,5'], away: ['1 9,5 stunty'] })
      .rolling({ block: [6], armour: [3, 5], injury: [3, 4] })
      .when(hit);

    expect(needed(after, 'armour')).toEqual([8]);
    expect(after.where('away-1')).toBe('stunned 10,5');
  });

  test("S7-15, S7-16: it comes on top of the attacker's skill", () => {
    const after = given({ home: ['1 8,5 claw'], away: ['1 9,5 stunty'] })
      .rolling({ block: [6], armour: HOLDS })
      .when(hit);

    expect(needed(after, 'armour')).toEqual([6]);
  });

  test('S7-15: on Both Down it counts against the target, and not against the blocker', () => {
    const after = given({ home: ['1 8,5 stunty'], away: ['1 9,5 stunty'] })
      .rolling({ block: [2], armour: [...HOLDS, ...HOLDS] })
      .when(hit);

    expect(after.rolls('armour')).toMatchObject([
      { player: 'away-1', needed: 8 },
      { player: 'home-1', needed: 9 },
    ]);
  });

  test.each([
    ['falls', ['1 8,5 stunty'], ['1 9,5'], { dodge: [1] }, run('7,5')],
    ['is fouled', ['1 8,5'], ['1 9,5 prone stunty'], {}, boot],
    ['goes down from his own block', ['1 8,5 stunty'], ['1 9,5'], { block: [1] }, hit],
  ])('S7-15: there is no +1 when he %s', (_, home, away, dice, actions) => {
    expect(
      needed(
        given({ home, away })
          .rolling({ ...dice, armour: HOLDS })
          .when(actions),
        'armour',
      ),
    ).toEqual([9]);
  });
});
