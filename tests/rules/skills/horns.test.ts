import { expect, test } from 'vitest';
import { activate, block, hit, move } from '../../support/actions.js';
import { given } from '../../support/given.js';

const strengths = (after) =>
  after.happened('strengths-compared').map(({ attack, defence }) => `${attack.total} v ${defence.total}`);
const blitz = activate('home-1', 'blitz');
const charge = [blitz, move('8,5'), block('away-1')];
const scene = (attacker, defender = '1 9,5') => given({ home: [attacker], away: [defender] });

test('SK-HORNS, BLITZ-1: after moving one square, his block in a Blitz has +1 ST', () => {
  expect(
    strengths(
      scene('1 7,5 horns')
        .rolling({ block: [3, 3] })
        .when(charge),
    ),
  ).toEqual(['4 v 3']);
});

test.each([
  ['a Block action', '1 8,5 horns', hit],
  ['a Blitz from where he stands', '1 8,5 horns', [blitz, block('away-1')]],
  ['a Blitz after only standing up', '1 8,5 prone horns', [blitz, block('away-1')]],
])('SK-HORNS: it adds nothing to %s', (_, attacker, actions) => {
  expect(
    strengths(
      scene(attacker)
        .rolling({ block: [3] })
        .when(actions),
    ),
  ).toEqual(['3 v 3']);
});

test('SK-HORNS: it adds nothing when he is blitzed', () => {
  expect(
    strengths(
      scene('1 7,5', '1 9,5 horns')
        .rolling({ block: [3] })
        .when(charge),
    ),
  ).toEqual(['3 v 3']);
});

test('SK-HORNS, SK-DAUNTLESS: it is added after Dauntless', () => {
  const after = scene('1 7,5 horns dauntless', '1 9,5 st4')
    .rolling({ dauntless: [2, 3], block: [3, 3] })
    .when(charge);

  expect(strengths(after)).toEqual(['5 v 4']);
});

test("SK-HORNS, SK-FRENZY: it carries to Frenzy's second block", () => {
  expect(
    strengths(
      scene('1 7,5 horns frenzy')
        .rolling({ block: [3, 3, 3, 3] })
        .when(charge),
    ),
  ).toEqual(['4 v 3', '4 v 3']);
});

test('SK-HORNS, SK-FRENZY: a follow-up does not earn it for the second block', () => {
  const after = scene('1 8,5 horns frenzy')
    .rolling({ block: [3, 3] })
    .when(blitz, block('away-1'));

  expect(strengths(after)).toEqual(['3 v 3', '3 v 3']);
});
