import { describe, expect, test } from 'vitest';
import { boot, hit, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';
import { BREAKS, HOLDS } from '../../support/rolls.js';

describe('classic', () => {
  const scene = (attacker, defender = '1 9,5') => given({ ruleset: 'classic', home: [attacker], away: [defender] });

  test('SK-RAZOR-SHARP-CLAWS: his block has +2 to the injury roll, and nothing on armour', () => {
    const after = scene('1 8,5 razor-sharp-claws')
      .rolling({ block: [6], armour: BREAKS, injury: [2, 4] })
      .when(hit);

    expect(needed(after, 'armour')).toEqual([9]);
    expect(after.where('away-1')).toBe('knocked-out');
  });

  test('SK-RAZOR-SHARP-CLAWS, INJ-6: with Mighty Blow it is +1 to armour and +2 to injury', () => {
    const after = scene('1 8,5 razor-sharp-claws mighty-blow')
      .rolling({ block: [6], armour: [3, 5], injury: [2, 4] })
      .when(hit);

    expect(after.where('away-1')).toBe('knocked-out');
  });

  test('SK-RAZOR-SHARP-CLAWS, INJ-5: an unspent Mighty Blow does not make it +3', () => {
    const after = scene('1 8,5 razor-sharp-claws mighty-blow')
      .rolling({ block: [6], armour: BREAKS, injury: [2, 3] })
      .when(hit);

    expect(after.where('away-1')).toBe('stunned 10,5');
  });

  test('SK-RAZOR-SHARP-CLAWS, INJ-6: with Claw it is +2 to each roll', () => {
    const after = scene('1 8,5 razor-sharp-claws claw')
      .rolling({ block: [6], armour: [3, 4], injury: [2, 4] })
      .when(hit);

    expect(after.where('away-1')).toBe('knocked-out');
  });

  test('SK-RAZOR-SHARP-CLAWS, FOUL-4: it adds nothing to a foul', () => {
    const after = scene('1 8,5 razor-sharp-claws', '1 9,5 prone')
      .rolling({ armour: BREAKS, injury: [3, 4], referee: [1] })
      .when(boot);

    expect(after.where('away-1')).toBe('stunned 9,5');
  });

  test('SK-RAZOR-SHARP-CLAWS, BLOCK-13: it adds nothing to an injury in the crowd', () => {
    const after = scene('1 8,1 razor-sharp-claws', '1 8,0')
      .rolling({ block: [6], injury: [3, 4] })
      .when(hit);

    expect(after.where('away-1')).toBe('reserve');
  });

  test('SK-RAZOR-SHARP-CLAWS: it counts when he is the defender and the attacker goes down', () => {
    const after = scene('1 8,5', '1 9,5 razor-sharp-claws')
      .rolling({ block: [1], armour: BREAKS, injury: [2, 4] })
      .when(hit);

    expect(after.where('home-1')).toBe('knocked-out');
  });
});

describe('sevens', () => {
  test('SK-RAZOR-SHARP-CLAWS, S7-14: his block has +2 to the armour roll, and nothing on injury', () => {
    const after = given({ home: ['1 8,5 razor-sharp-claws'], away: ['1 9,5'] })
      .rolling({ block: [6], armour: [3, 4], injury: [3, 4] })
      .when(hit);

    expect(needed(after, 'armour')).toEqual([7]);
    expect(after.where('away-1')).toBe('stunned 10,5');
  });

  test('S7-14, S7-16: so has his foul, with assists on top but not Dirty Player', () => {
    const fouls = (home) =>
      needed(
        given({ home, away: ['1 9,5 prone'] })
          .rolling({ armour: HOLDS })
          .when(boot),
        'armour',
      );

    expect(fouls(['1 8,5 razor-sharp-claws'])).toEqual([7]);
    expect(fouls(['1 8,5 razor-sharp-claws dirty-player', '2 10,5'])).toEqual([6]);
  });

  test('S7-14: it counts when he is the defender and the attacker goes down', () => {
    const after = given({ home: ['1 8,5'], away: ['1 9,5 razor-sharp-claws'] })
      .rolling({ block: [1], armour: HOLDS })
      .when(hit);

    expect(needed(after, 'armour')).toEqual([7]);
  });

  test('S7-14: it does not count against a player who falls while dodging away from him', () => {
    const after = given({ home: ['1 8,5'], away: ['1 9,5 razor-sharp-claws'] })
      .rolling({ dodge: [1], armour: HOLDS })
      .when(run('7,5'));

    expect(needed(after, 'armour')).toEqual([9]);
  });
});
