import { describe, expect, test } from 'vitest';
import {
  activate,
  decline,
  endTurn,
  gaze,
  hit,
  intercept,
  pass,
  reroll,
  standingAnswer,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, offered, rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const dumps = [...hit, useSkill('dump-off', 'away-1')];

describe.each([
  // A Quick Pass has +1, or in Sevens counts as Short. The blocker's tackle zone takes 1 off.
  ['classic', 4],
  ['sevens', 5],
])('%s', (ruleset, accurate) => {
  const scene = (more = {}) =>
    given({ ruleset, home: ['1 8,5'], away: ['1 9,5 dump-off', '2 12,5'], ball: '9,5', ...more });
  const COMPLETE = { pass: [accurate], catch: [3] };

  test('SK-DUMP-OFF, S7-20: he throws a Quick Pass by the usual rules, and then the block goes ahead', () => {
    const after = scene()
      .rolling({ ...COMPLETE, block: [6], armour: HOLDS })
      .when(dumps, pass('12,5'));

    expect(rollOrder(after)).toEqual(['pass', 'catch', 'block', 'armour']);
    expect(needed(after, 'pass')).toEqual([accurate]);
    expect(after).toMatchObject({ carrier: 'away-2', active: 'home' });
    expect(after.where('away-1')).toBe('prone 10,5');
  });

  test('SK-DUMP-OFF: his coach is asked, and by default declines', () => {
    expect(scene().exactly(hit).decision).toMatchObject({
      side: 'away',
      kind: 'skill',
      about: 'away-1',
      default: decline,
    });
    expect(
      scene()
        .rolling({ block: [3] })
        .when(hit).carrier,
    ).toBe('away-1');
  });

  test('SK-DUMP-OFF: his coach may choose it once and for all', () => {
    const after = scene({ active: 'away' }).exactly(standingAnswer('dump-off', 'always'), endTurn, hit);

    expect(waitingFor(after)).toBe('away dump-off');
  });

  test('SK-DUMP-OFF: it reaches no further than a Quick Pass', () => {
    expect(scene().refuses(dumps, pass('13,5')).rule).toBe('SK-DUMP-OFF');
  });

  test('SK-DUMP-OFF: without the ball he is not asked', () => {
    expect(
      waitingFor(
        scene({ ball: '12,5' })
          .rolling({ block: [3] })
          .exactly(hit),
      ),
    ).toBe('home push');
  });

  test.each([
    ['a fumble', { pass: [1], bounce: [2] }, '9,4'],
    ['an inaccurate pass', { pass: [accurate - 1], scatter: [5, 5, 5], bounce: [5] }, '16,5'],
    ['a dropped catch', { pass: [6], catch: [1], bounce: [5] }, '13,5'],
    ['a bounce that the blocker drops', { pass: [1], bounce: [4, 4], catch: [1] }, '7,5'],
  ])('SK-DUMP-OFF, TO-11: %s is no turnover for either team', (_, dice, ball) => {
    const after = scene()
      .rolling({ ...dice, block: [3] })
      .when(dumps, pass('12,5'));

    expect(after).toMatchObject({ ball, active: 'home' });
    expect(turnovers(after)).toEqual([]);
  });

  test('SK-DUMP-OFF, INT-4, TO-11: it can be intercepted, and the block still goes ahead', () => {
    const after = scene({ home: ['1 8,5', '2 11,4'] })
      .rolling({ intercept: [6], block: [3] })
      .when(dumps, pass('12,5'), intercept('home-2'));

    expect(after).toMatchObject({ carrier: 'home-2', active: 'home' });
    expect(after.where('away-1')).toBe('standing 10,5');
  });

  test('SK-DUMP-OFF, BLOCK-2: it comes before Foul Appearance and Dauntless', () => {
    const after = scene({ home: ['1 8,5 dauntless'], away: ['1 9,5 st4 dump-off foul-appearance', '2 12,5'] })
      .rolling({ ...COMPLETE, 'foul-appearance': [2], dauntless: [6, 6], block: [3] })
      .when(dumps, pass('12,5'));

    expect(rollOrder(after)).toEqual(['pass', 'catch', 'foul-appearance', 'dauntless', 'block']);
  });

  test('SK-DUMP-OFF, RR-7: Pass may re-roll it, but a team re-roll may not', () => {
    const after = scene({ away: { rerolls: 1, players: ['1 9,5 dump-off pass', '2 12,5'] } })
      .rolling({ pass: [1] })
      .exactly(dumps, pass('12,5'));

    expect(offered(after)).toEqual([reroll('pass'), decline]);
  });

  test("SK-DUMP-OFF: it is not offered again on Frenzy's second block", () => {
    const after = scene({ home: ['1 8,5 frenzy'] })
      .rolling({ block: [3, 3] })
      .when(hit, decline);

    expect(after.asked.filter((question) => question === 'away skill')).toHaveLength(1);
  });

  test('SK-DUMP-OFF, SKILL-6, MOVE-3: without his tackle zone he cannot use it', () => {
    const after = scene({ home: ['1 8,5', '2 9,4 hypnotic-gaze'] })
      .rolling({ 'hypnotic-gaze': [6], block: [3, 3] })
      .when(activate('home-2', 'move'), gaze('away-1'), hit);

    expect(after.asked).not.toContain('away skill');
  });

  test('SK-DUMP-OFF, TD-3: a catch in the end zone scores at once, so there is no block', () => {
    const after = scene({ home: ['1 4,5'], away: ['1 3,5 dump-off', '2 0,5'], ball: '3,5' })
      .rolling(COMPLETE)
      .when(dumps, pass('0,5'));

    expect(after.score).toBe('0-1');
  });
});

describe('a Stunty carrier', () => {
  const goblin = (more) => given({ home: ['1 8,5'], away: ['1 9,5 dump-off stunty', '2 12,5'], ball: '9,5', ...more });

  test('SK-DUMP-OFF, PASS-4: in the classic game he has no Quick Pass, so cannot use it', () => {
    expect(
      waitingFor(
        goblin({ ruleset: 'classic' })
          .rolling({ block: [3] })
          .exactly(hit),
      ),
    ).toBe('home push');
  });

  test('SK-DUMP-OFF, S7-19, S7-20: in Sevens the ruler decides, and the pass counts as Long', () => {
    const after = goblin({})
      .rolling({ pass: [6], catch: [3], block: [3] })
      .when(dumps, pass('12,5'));

    expect(after.happened('pass-declared')).toMatchObject([{ measured: 'quick', counted: 'long' }]);
  });

  test('SK-DUMP-OFF, S7-20, WEA-6: a blizzard then forbids it', () => {
    expect(
      waitingFor(
        goblin({ weather: 'blizzard' })
          .rolling({ block: [3] })
          .exactly(hit),
      ),
    ).toBe('home push');
  });
});
