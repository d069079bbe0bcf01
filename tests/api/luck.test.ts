import { describe, expect, test } from 'vitest';
import { luckOf } from '../../src/analysis/review/luck.js';
import { chanceOfSpread, chancesOfGaps, chanceToReach } from '../../src/analysis/review/statistics.js';
import { classic } from '../../src/rules/rulesets/classic.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { upTo } from '../support/served-match.js';

const roll = (values, more = {}) => ({
  type: 'rolled',
  for: 'dodge',
  side: 'home',
  sides: 6,
  modifiers: [],
  values,
  ...more,
});
const times = (count, event) => Array(count).fill(event);
const home = (events, rules = sevens) => luckOf('home', events, rules);

describe('the arithmetic', () => {
  test.each([
    [3, 1, 4 / 6],
    [9, 2, 10 / 36],
    [2, 2, 1],
    [-1, 2, 1],
    [13, 2, 0],
  ])('reaching %i on %i dice', (needed, count, chance) => {
    expect(chanceToReach(needed, count, 6)).toBeCloseTo(chance, 12);
  });

  test('a gap counts on both sides of the expected number', () => {
    // Four coins: 1, 4, 6, 4 and 1 ways in 16.
    expect(chancesOfGaps(times(4, 0.5))).toEqual([2 / 16, 10 / 16, 1, 10 / 16, 2 / 16]);
    // 1/2 and 5/6 expect 4/3. None succeeds in 1 case of 12, one in 6, and both in 5.
    expect(chancesOfGaps([1 / 2, 5 / 6]).map((chance) => Math.round(chance * 1200))).toEqual([100, 1200, 600]);
  });

  test('the spread of five dice agrees with a count of all 7776 throws', () => {
    const countsOf = (number) => {
      const digits = [...number.toString(6).padStart(5, '0')];
      return upTo(5, 0).map((face) => digits.filter((digit) => Number(digit) === face).length);
    };
    const pearson = (counts) => counts.reduce((total, count) => total + (6 * count - 5) ** 2, 0);
    const all = upTo(7775, 0).map((number) => pearson(countsOf(number)));
    for (const digits of ['00000', '00001', '00011', '00012', '00112', '00123', '01234']) {
      const counts = countsOf(Number.parseInt(digits, 6));
      expect(chanceOfSpread(counts)).toBeCloseTo(all.filter((each) => each >= pearson(counts)).length / 7776, 12);
    }
  });

  test('a large sample follows the chi-squared curve', () => {
    // Pearson's measure is 15, and erfc(√7.5) + √(30/π) · e^-7.5 · 6 = 0.0001075 + 0.0102548.
    expect(chanceOfSpread([20, 10, 10, 10, 5, 5])).toBeCloseTo(0.0103623, 6);
    expect(chanceOfSpread(times(6, 10))).toBe(1);
    expect(chanceOfSpread([6000, 0, 0, 0, 0, 0])).toBe(0);
  });
});

describe("a coach's luck", () => {
  test('with no dice, nothing is claimed', () => {
    expect(home([])).toMatchObject({
      faces: { dice: 0, average: null, chance: 1, verdict: 'too-few' },
      successes: { rolls: 0, expected: 0, chance: 1, verdict: 'too-few' },
    });
  });

  test('counts his own six-sided dice once each, a re-roll too', () => {
    const { faces, successes } = home([
      roll([1], { needed: 3 }),
      roll([6], { needed: 3, rerolled: true, entered: true }),
      roll([6], { needed: 3, reused: true }),
      roll([2, 6], { for: 'block' }),
      roll([4, 5], { for: 'armour', needed: 9 }),
      roll([3], { side: 'away', needed: 3 }),
      roll([3, 3], { for: 'weather', side: undefined }),
      roll([3], { for: 'throw-a-rock', sides: 7 }),
    ]);
    expect(faces).toMatchObject({ dice: 6, entered: 1, counts: [1, 1, 0, 1, 1, 2], average: 4, verdict: 'too-few' });
    expect(faces.text).toContain('did not roll 1 of them');
    // 4/6 + 4/6 + 10/36
    expect(successes).toMatchObject({ rolls: 3, succeeded: 2, expected: 1.61, verdict: 'too-few' });
    expect(successes.kinds).toEqual([
      { for: 'armour', rolls: 1, succeeded: 1, expected: 0.28 },
      { for: 'dodge', rolls: 2, succeeded: 1, expected: 1.33 },
    ]);
  });

  test('a small sample can still be unusual', () => {
    const { faces, successes } = home(times(3, roll([1], { needed: 2 })));
    // Three of a kind is 1 in 36, and three failures on 2+ are 1 in 216.
    expect(faces).toMatchObject({
      chance: 0.02778,
      verdict: 'unusual',
      text: expect.stringContaining('1 match in 36'),
    });
    expect(successes).toMatchObject({ chance: 0.00463, verdict: 'unusual' });
    expect(successes.text).toContain('about 1 match in 220');
    expect(home(times(4, roll([1], { needed: 2 }))).successes.verdict).toBe('very-unusual');
  });

  test('of ten even chances, 2 to 8 successes are ordinary', () => {
    const { successes } = home([...times(2, roll([4], { needed: 4 })), ...times(8, roll([3], { needed: 4 }))]);
    // 2 × (1 + 10 + 45) / 1024, where one success would be 2 × (1 + 10) / 1024.
    expect(successes).toMatchObject({ expected: 5, chance: 0.1094, verdict: 'ordinary', ordinary: { from: 2, to: 8 } });
  });

  test('INJ-5: a Mighty Blow that is added only when needed makes nobody lucky', () => {
    const mightyBlow = (rules) => [{ rule: rules.skills.all.find(({ id }) => id === 'mighty-blow').rule, value: 1 }];
    const throws = upTo(6).flatMap((one) => upTo(6).map((two) => [one, two]));
    const boosted = (values, rules) => roll(values, { for: 'armour', needed: 8, modifiers: mightyBlow(rules) });
    const whenNeeded = throws.map((values) =>
      values[0] + values[1] >= 9 ? roll(values, { for: 'armour', needed: 9 }) : boosted(values, classic),
    );
    expect(home(whenNeeded, classic).successes).toMatchObject({ succeeded: 10, expected: 10 });
    // S7-12: in Sevens it is always on the armour roll.
    const always = throws.map((values) => boosted(values, sevens));
    expect(home(always).successes).toMatchObject({ succeeded: 15, expected: 15 });
  });
});
