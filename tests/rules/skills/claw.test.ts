import { expect, test } from 'vitest';
import { boot, hit } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const classic = (attacker, defender = '1 9,5') => given({ ruleset: 'classic', home: [attacker], away: [defender] });

test.each(['sevens', 'classic'])(
  'SK-CLAW: in %s his block has +2 to the armour roll, and nothing on injury',
  (ruleset) => {
    const after = given({ ruleset, home: ['1 8,5 claw'], away: ['1 9,5'] })
      .rolling({ block: [6], armour: [3, 4], injury: [3, 4] })
      .when(hit);

    expect(needed(after, 'armour')).toEqual([7]);
    expect(after.where('away-1')).toBe('stunned 10,5');
  },
);

test('SK-CLAW, INJ-5, INJ-6: with Mighty Blow it is +2 to armour and +1 to injury, never +3', () => {
  const both = classic('1 8,5 claw mighty-blow').rolling({ block: [6] });

  expect(
    both
      .rolling({ armour: [2, 4] })
      .when(hit)
      .where('away-1'),
  ).toBe('prone 10,5');
  expect(
    both
      .rolling({ armour: [3, 4], injury: [3, 4] })
      .when(hit)
      .where('away-1'),
  ).toBe('knocked-out');
});

test('SK-CLAW, S7-16: in Sevens only the best of his skills counts', () => {
  const after = given({ home: ['1 8,5 claw mighty-blow razor-sharp-claws'], away: ['1 9,5'] })
    .rolling({ block: [6], armour: HOLDS })
    .when(hit);

  expect(needed(after, 'armour')).toEqual([7]);
});

test.each([
  ['sevens', {}, 9],
  ['classic', { referee: [1] }, 8],
])('SK-CLAW, FOUL-4: in %s it adds nothing to a foul', (ruleset, dice, total) => {
  const after = given({ ruleset, home: ['1 8,5 claw'], away: ['1 9,5 prone'] })
    .rolling({ armour: HOLDS, ...dice })
    .when(boot);

  expect(needed(after, 'armour')).toEqual([total]);
});

test('SK-CLAW: it counts when he is the defender and the attacker goes down', () => {
  expect(
    needed(
      classic('1 8,5', '1 9,5 claw')
        .rolling({ block: [1], armour: HOLDS })
        .when(hit),
      'armour',
    ),
  ).toEqual([7]);
});

test("SK-CLAW: on Both Down it counts against his opponent's armour, and not his own", () => {
  const after = classic('1 8,5 claw')
    .rolling({ block: [2], armour: [...HOLDS, ...HOLDS] })
    .when(hit);

  expect(needed(after, 'armour')).toEqual([7, 9]);
});
