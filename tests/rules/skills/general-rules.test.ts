import { describe, expect, test } from 'vitest';
import {
  activate,
  block,
  boot,
  decline,
  endTurn,
  followUp,
  hit,
  pass,
  push,
  run,
  standingAnswer,
  throwTo,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, offered, rollOrder, waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS, STUN } from '../../support/rolls.js';
import { bonuses, duellists, strengths } from '../../support/skill-readings.js';

const duel = (home, away, ruleset = 'sevens') =>
  given({ ruleset, home: [`1 8,5 ${home}`.trim()], away: [`1 9,5 ${away}`.trim()] });

describe('choosing to use a skill', () => {
  test('SKILL-2: a skill that changes a roll is offered once the die is seen, and may be declined', () => {
    const rolled = duel('st4 ag1 break-tackle', '').rolling({ dodge: [3] });

    expect(offered(rolled.exactly(run('7,5')))).toEqual([useSkill('break-tackle', 'home-1'), decline]);
    expect(rolled.rolling({ armour: HOLDS }).when(run('7,5'), decline).where('home-1')).toBe('prone 7,5');
  });

  test('SKILL-2: a skill that he must use cannot be turned down', () => {
    expect(duel('frenzy', '').refuses(standingAnswer('frenzy', 'never')).rule).toBe('SKILL-2');
  });

  test('SKILL-2: only the skill on offer, of the player on offer, is an answer', () => {
    const stumbles = duel('dodge', 'dodge side-step').rolling({ block: [5] });

    expect(stumbles.refuses(hit, useSkill('side-step', 'away-1')).rule).toBe('SK-DODGE');
    expect(stumbles.refuses(hit, useSkill('dodge', 'home-1')).rule).toBe('SK-DODGE');
  });

  test('SKILL-3: the active coach decides first', () => {
    const after = duel('st4 ag1 break-tackle', 'diving-tackle')
      .rolling({ dodge: [3], armour: HOLDS })
      .exactly(run('7,5'), useSkill('break-tackle', 'home-1'), useSkill('diving-tackle', 'away-1'));

    expect(after.asked.filter((question) => question.endsWith('skill'))).toEqual(['home skill', 'away skill']);
    expect(duellists(after)).toEqual(['prone 7,5', 'prone 8,5']);
  });

  test('SKILL-3: a skill that was declined cannot be applied once the event has passed', () => {
    const dodged = duel('', 'diving-tackle').rolling({ dodge: [3] });

    expect(dodged.refuses(run('7,5'), decline, useSkill('diving-tackle', 'away-1')).rule).toBe('TURN-3');
  });
});

describe('adding skills up', () => {
  test('SKILL-4: a skill that is listed twice is had once', () => {
    const after = duel('two-heads two-heads ag1', '')
      .rolling({ dodge: [4] })
      .when(run('7,5'));

    expect(after.player('home-1').skills).toEqual(['two-heads']);
    expect(needed(after, 'dodge')).toEqual([4]);
  });

  test('SKILL-4: different modifiers add up', () => {
    // +1 for the dodge, +1 for Two Heads, -1 for the tail and -2 for the tackle.
    const after = duel('two-heads dodge', 'prehensile-tail diving-tackle')
      .rolling({ dodge: [3, 5] })
      .when(run('7,5'), useSkill('diving-tackle', 'away-1'));

    expect(bonuses(after, 'dodge')).toEqual([1, -1]);
  });

  test.each([
    ['claw mighty-blow', [3, 4], 2, 1],
    ['razor-sharp-claws mighty-blow', [3, 5], 1, 2],
    ['claw razor-sharp-claws', [3, 4], 2, 2],
    ['razor-sharp-claws mighty-blow', BREAKS, 0, 2],
  ])('INJ-5, INJ-6: in classic, %s on %j is +%i on armour and +%i on injury', (skills, armour, onArmour, onInjury) => {
    const after = duel(skills, '', 'classic')
      .rolling({ block: [6], armour, injury: STUN })
      .when(hit);

    expect([bonuses(after, 'armour'), bonuses(after, 'injury')]).toEqual([[onArmour], [onInjury]]);
  });

  test('INJ-6, SKILL-4: Claw and Mighty Blow never make +3', () => {
    expect(
      duel('claw mighty-blow', '', 'classic')
        .rolling({ block: [6], armour: [2, 4] })
        .when(hit)
        .where('away-1'),
    ).toBe('prone 10,5');
  });

  test("INJ-5: the victim's Stunty comes on top of the attacker's skill", () => {
    const after = duel('mighty-blow', 'stunty', 'classic')
      .rolling({ block: [6], armour: BREAKS, injury: STUN })
      .when(hit);

    expect(bonuses(after, 'injury')).toEqual([2]);
  });

  test("INJ-5, FOUL-4: a foul's +1 and its assists come on top of Dirty Player", () => {
    const after = given({ ruleset: 'classic', home: ['1 8,5 dirty-player', '2 10,5'], away: ['1 9,5 prone'] })
      .rolling({ armour: [2, 3], injury: STUN, referee: [1] })
      .when(boot);

    expect([bonuses(after, 'armour'), bonuses(after, 'injury')]).toEqual([[4], [0]]);
  });

  test('FOUL-4: in classic, Mighty Blow, Claw and Razor Sharp Claws do nothing in a foul', () => {
    const after = duel('mighty-blow claw razor-sharp-claws', 'prone', 'classic')
      .rolling({ armour: BREAKS, injury: STUN, referee: [1] })
      .when(boot);

    expect([bonuses(after, 'armour'), bonuses(after, 'injury')]).toEqual([[1], [0]]);
  });

  test.each([
    ['claw mighty-blow', '', 2],
    ['mighty-blow razor-sharp-claws', '', 2],
    ['claw razor-sharp-claws', '', 2],
    ['claw mighty-blow', 'stunty', 3],
  ])(
    'S7-16: in Sevens a block with %s on a "%s" player has +%i on armour, and nothing on injury',
    (skills, victim, bonus) => {
      const after = duel(skills, victim)
        .rolling({ block: [6], armour: BREAKS, injury: STUN })
        .when(hit);

      expect([bonuses(after, 'armour'), bonuses(after, 'injury')]).toEqual([[bonus], [0]]);
    },
  );

  test('S7-16, S7-11, S7-12: a foul takes the best of his skills, and assists on top', () => {
    const after = given({ home: ['1 8,5 mighty-blow dirty-player razor-sharp-claws', '2 10,5'], away: ['1 9,5 prone'] })
      .rolling({ armour: HOLDS })
      .when(boot);

    expect(bonuses(after, 'armour')).toEqual([3]);
  });
});

describe('a player who is down', () => {
  test.each(['prone', 'stunned'])('SKILL-5: %s, he uses no skill against a dodge', (status) => {
    const after = given({
      home: ['1 8,5 dodge'],
      away: ['1 9,5', `2 9,4 ${status} tackle diving-tackle prehensile-tail tentacles shadowing`],
    })
      .rolling({ dodge: [2, 3] })
      .exactly(run('7,5'));

    expect([after.where('home-1'), waitingFor(after)]).toEqual(['standing 7,5', 'home activation']);
  });

  test('SKILL-5: his Thick Skull and Stunty still count', () => {
    const after = duel('', 'prone thick-skull stunty', 'classic')
      .rolling({ armour: BREAKS, injury: [3, 4], 'thick-skull': [4], referee: [1] })
      .when(boot);

    expect(bonuses(after, 'injury')).toEqual([1]);
    expect(after.where('away-1')).toBe('stunned 9,5');
  });
});

describe('a player with no tackle zone', () => {
  /** away-1 fails his Bone-head roll, and home's turn begins. */
  const lapsed = (skills, { home = ['1 8,5'], away = [], ...rest } = {}) =>
    given({ active: 'away', home, away: [`1 9,5 bone-head ${skills}`, ...away], ...rest }).rolling({
      'bone-head': [1],
    });
  const lapse = [activate('away-1', 'move'), endTurn];

  test.each(['tackle', 'diving-tackle', 'prehensile-tail', 'tentacles', 'shadowing'])(
    'SKILL-6: he cannot use %s against a dodge',
    (skill) => {
      const after = lapsed(skill, { home: ['1 8,5 dodge'], away: ['2 9,4'] })
        .rolling({ dodge: [2, 3] })
        .exactly(lapse, run('7,5'));

      expect([after.where('home-1'), waitingFor(after)]).toEqual(['standing 7,5', 'home activation']);
    },
  );

  test('SKILL-6: he cannot use Guard', () => {
    const after = lapsed('guard', { away: ['2 7,5'] })
      .rolling({ block: [3] })
      .when(lapse, activate('home-1', 'block'), block('away-2'));

    expect(strengths(after)).toEqual(['3 v 3']);
  });

  test('SKILL-6: he cannot use Pass Block', () => {
    const after = lapsed('pass-block', { home: ['1 7,3', '2 11,3'], ball: '7,3' })
      .rolling({ pass: [6], catch: [6] })
      .exactly(lapse, throwTo('11,3'));

    expect(after.carrier).toBe('home-2');
  });

  test('SKILL-6: he cannot use Dump-Off', () => {
    expect(
      waitingFor(
        lapsed('dump-off', { ball: '9,5' })
          .rolling({ block: [3] })
          .exactly(lapse, hit),
      ),
    ).toBe('home push');
  });

  test.each([
    ['block', 2, [], 'standing 9,5'],
    ['dodge', 5, [], 'standing 10,5'],
    ['side-step', 3, [push('9,4')], 'standing 9,4'],
    ['stand-firm', 3, [], 'standing 9,5'],
  ])('SKILL-6: he keeps %s', (skill, die, answers, expected) => {
    const after = lapsed(skill, { home: ['1 8,5 block'] })
      .rolling({ block: [die] })
      .when(lapse, hit, answers);

    expect(after.where('away-1')).toBe(expected);
  });
});

test("SKILL-7: an assisting player's skills do nothing in a block", () => {
  const after = given({ home: ['1 8,5', '2 9,4 tackle mighty-blow claw piling-on frenzy horns'], away: ['1 9,5'] })
    .rolling({ block: [6, 6], armour: HOLDS })
    .exactly(hit, push('10,5'), followUp);

  expect([strengths(after), bonuses(after, 'armour')]).toEqual([['4 v 3'], [0]]);
  expect(waitingFor(after)).toBe('home turn');
});

test('BLOCK-2: Dump-Off, Foul Appearance and Dauntless come before the dice, in that order', () => {
  const after = given({
    home: ['1 8,5 dauntless'],
    away: ['1 9,5 st4 dump-off foul-appearance', '2 12,5'],
    ball: '9,5',
  })
    .rolling({ pass: [6], catch: [6], 'foul-appearance': [2], dauntless: [3, 3], block: [3] })
    .when(hit, useSkill('dump-off', 'away-1'), pass('12,5'));

  expect(rollOrder(after)).toEqual(['pass', 'catch', 'foul-appearance', 'dauntless', 'block']);
});

test("BLOCK-2: a stripped ball bounces before Frenzy's second block", () => {
  const after = given({ home: ['1 8,5 frenzy strip-ball'], away: ['1 9,5'], ball: '9,5' })
    .rolling({ block: [3, 3], bounce: [2] })
    .when(hit);

  expect(rollOrder(after)).toEqual(['block', 'bounce', 'block']);
});
