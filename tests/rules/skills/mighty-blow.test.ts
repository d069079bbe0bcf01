import { describe, expect, test } from 'vitest';
import { boot, hit, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';
import { BREAKS, KNOCK_OUT } from '../../support/rolls.js';
import { bonuses, duellists } from '../../support/skill-readings.js';

const scene = (ruleset, home, away) =>
  given({ ruleset, home: [`1 8,5 ${home}`.trim()], away: [`1 9,5 ${away}`.trim()] });

describe.each(['classic', 'sevens'])('%s', (ruleset) => {
  /** 8 on the dice breaks AV 8 only with the +1, and the 7 that follows stuns only without it. */
  const JUST = { armour: [3, 5], injury: [3, 4] };

  test('SK-MIGHTY-BLOW, S7-12: +1 breaks the armour of a player whom he fells, and adds nothing to the injury', () => {
    const after = scene(ruleset, 'mighty-blow', '')
      .rolling({ block: [6], ...JUST })
      .when(hit);

    expect(needed(after, 'armour')).toEqual([8]);
    expect(after.where('away-1')).toBe('stunned 10,5');
  });

  test('SK-MIGHTY-BLOW: the armour holds when +1 is not enough', () => {
    expect(
      scene(ruleset, 'mighty-blow', '')
        .rolling({ block: [6], armour: [3, 4] })
        .when(hit)
        .where('away-1'),
    ).toBe('prone 10,5');
  });

  test('SK-MIGHTY-BLOW: it applies when he defends and the attacker goes down', () => {
    expect(
      scene(ruleset, '', 'mighty-blow')
        .rolling({ block: [1], ...JUST })
        .when(hit)
        .where('home-1'),
    ).toBe('stunned 8,5');
  });

  test("SK-MIGHTY-BLOW: on Both Down it counts on the opponent's armour and not on his own", () => {
    const after = scene(ruleset, 'mighty-blow', '')
      .rolling({ block: [2], armour: [3, 5, 3, 5], injury: KNOCK_OUT })
      .when(hit);

    expect(duellists(after)).toEqual(['prone 8,5', 'knocked-out']);
  });

  test('SK-MIGHTY-BLOW: it works at any ST', () => {
    expect(
      scene(ruleset, 'st2 mighty-blow', 'st2')
        .rolling({ block: [6], ...JUST })
        .when(hit)
        .where('away-1'),
    ).toBe('stunned 10,5');
  });

  test('SK-MIGHTY-BLOW, BLOCK-13: it adds nothing in the crowd', () => {
    const after = given({ ruleset, home: ['1 8,1 mighty-blow'], away: ['1 8,0'] })
      .rolling({ block: [6], injury: [3, 4] })
      .when(hit);

    expect(after.where('away-1')).toBe('reserve');
  });

  test('SK-MIGHTY-BLOW: it adds nothing when an opponent fails to dodge away from him', () => {
    const after = scene(ruleset, '', 'mighty-blow')
      .rolling({ dodge: [1], armour: [3, 5] })
      .when(run('7,5'));

    expect(after.where('home-1')).toBe('prone 7,5');
  });
});

test('SK-MIGHTY-BLOW, INJ-5: in classic it goes on the injury roll if the armour breaks without it', () => {
  const after = scene('classic', 'mighty-blow', '')
    .rolling({ block: [6], armour: [4, 5], injury: [3, 4] })
    .when(hit);

  expect([bonuses(after, 'armour'), bonuses(after, 'injury')]).toEqual([[0], [1]]);
  expect(after.where('away-1')).toBe('knocked-out');
});

test('SK-MIGHTY-BLOW, S7-12: in Sevens it never does', () => {
  const after = scene('sevens', 'mighty-blow', '')
    .rolling({ block: [6], armour: [4, 5], injury: [3, 4] })
    .when(hit);

  expect(after.where('away-1')).toBe('stunned 10,5');
});

test('SK-MIGHTY-BLOW, FOUL-4: in classic it adds nothing to either roll of a foul', () => {
  const fouling = scene('classic', 'mighty-blow', 'prone').rolling({ referee: [1] });

  expect(
    fouling
      .rolling({ armour: [3, 4] })
      .when(boot)
      .where('away-1'),
  ).toBe('prone 9,5');
  expect(
    fouling
      .rolling({ armour: BREAKS, injury: [3, 4] })
      .when(boot)
      .where('away-1'),
  ).toBe('stunned 9,5');
});

test('SK-MIGHTY-BLOW, S7-12: in Sevens the armour roll of his foul has +1', () => {
  const after = scene('sevens', 'mighty-blow', 'prone')
    .rolling({ armour: [3, 5], injury: [3, 4] })
    .when(boot);

  expect(needed(after, 'armour')).toEqual([8]);
  expect(after.where('away-1')).toBe('stunned 9,5');
});
