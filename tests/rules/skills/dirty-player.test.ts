import { describe, expect, test } from 'vitest';
import { boot, hit } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';
import { BREAKS, STUN } from '../../support/rolls.js';
import { bonuses } from '../../support/skill-readings.js';

const scene = (ruleset) => given({ ruleset, home: ['1 8,5 dirty-player'], away: ['1 9,5 prone'] });

describe('classic', () => {
  // The foul has +1 of its own, so against AV 8 it takes 8 on the dice, or 6 with the skill.
  const fouling = scene('classic').rolling({ referee: [1] });

  test.each([[[2, 4]], [[3, 4]]])('SK-DIRTY-PLAYER, FOUL-4: on %j the +2 breaks the armour, and is spent', (armour) => {
    const after = fouling.rolling({ armour, injury: [3, 4] }).exactly(boot);

    expect(bonuses(after, 'armour')).toEqual([3]);
    expect(after.where('away-1')).toBe('stunned 9,5');
  });

  test('SK-DIRTY-PLAYER, INJ-5: if the armour breaks without it, the +2 goes on the injury roll', () => {
    const after = fouling.rolling({ armour: [3, 5], injury: [2, 4] }).exactly(boot);

    expect([bonuses(after, 'armour'), bonuses(after, 'injury')]).toEqual([[1], [2]]);
    expect(after.where('away-1')).toBe('knocked-out');
  });

  test('SK-DIRTY-PLAYER: the armour holds when +2 is not enough', () => {
    expect(
      fouling
        .rolling({ armour: [2, 3] })
        .exactly(boot)
        .where('away-1'),
    ).toBe('prone 9,5');
  });
});

describe('Sevens', () => {
  test('SK-DIRTY-PLAYER, S7-11: the armour roll of his foul has +2', () => {
    const after = scene('sevens')
      .rolling({ armour: [3, 4], injury: STUN })
      .exactly(boot);

    expect(needed(after, 'armour')).toEqual([7]);
    expect(after.where('away-1')).toBe('stunned 9,5');
  });

  test('SK-DIRTY-PLAYER, S7-11: the injury roll has nothing, even if the armour broke without it', () => {
    const after = scene('sevens')
      .rolling({ armour: BREAKS, injury: [3, 4] })
      .exactly(boot);

    expect(after.where('away-1')).toBe('stunned 9,5');
  });
});

describe.each([
  ['classic', { referee: [1] }, 1],
  ['sevens', {}, 0],
])('%s', (ruleset, dice, forFouling) => {
  test('SK-DIRTY-PLAYER: it does nothing in a block', () => {
    const after = given({ ruleset, home: ['1 8,5 dirty-player'], away: ['1 9,5'] })
      .rolling({ block: [6], armour: [3, 5] })
      .when(hit);

    expect(after.where('away-1')).toBe('prone 10,5');
  });

  test('SK-DIRTY-PLAYER, SKILL-7: it does nothing when he only assists', () => {
    const after = given({ ruleset, home: ['1 8,5', '2 10,5 dirty-player'], away: ['1 9,5 prone'] })
      .rolling({ ...dice, armour: [2, 4] })
      .exactly(boot);

    expect(bonuses(after, 'armour')).toEqual([forFouling + 1]);
  });
});
