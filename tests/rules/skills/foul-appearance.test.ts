import { describe, expect, test } from 'vitest';
import { activate, block, boot, hit, intercept, move, reroll, run, throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, rollOrder, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

describe('near the ball', () => {
  /** What the pass and the catch need. With nobody near, that is 4 and 3. */
  function needs(away, home = ['1 8,5', '2 11,5']) {
    const after = given({ home, away, ball: '8,5' })
      .rolling({ pass: [6], catch: [6] })
      .when(throwTo('11,5'));
    return [...needed(after, 'pass'), ...needed(after, 'catch')];
  }

  test("SK-FOUL-APPEARANCE: an opponent within three king's moves has -1 to pass", () => {
    expect(needs(['1 5,2 foul-appearance'])).toEqual([5, 3]);
    expect(needs(['1 4,5 foul-appearance'])).toEqual([4, 3]);
  });

  test('SK-FOUL-APPEARANCE: and -1 to catch', () => {
    expect(needs(['1 14,8 foul-appearance'])).toEqual([4, 4]);
  });

  test('SK-FOUL-APPEARANCE: and -1 to intercept', () => {
    const after = given({ home: ['1 8,5', '2 10,8 foul-appearance'], away: ['1 10,5 ag5'], ball: '8,5' })
      .rolling({ intercept: [6] })
      .when(throwTo('12,5'), intercept('away-1'));

    expect(needed(after, 'intercept')).toEqual([5]);
  });

  test('SK-FOUL-APPEARANCE: each such player counts', () => {
    expect(needs(['1 9,2 foul-appearance', '2 9,8 foul-appearance'])).toEqual([6, 5]);
  });

  test.each(['prone', 'stunned'])('SK-FOUL-APPEARANCE, SKILL-5: it works while he is %s', (status) => {
    expect(needs([`1 9,2 ${status} foul-appearance`])).toEqual([5, 4]);
  });

  test('SK-FOUL-APPEARANCE: it does not trouble his team-mates, or work from the reserves', () => {
    expect(needs(['1 foul-appearance'], ['1 8,5', '2 11,5', '3 9,4 foul-appearance'])).toEqual([4, 3]);
  });

  test('SK-FOUL-APPEARANCE: it does not hinder a dodge or a pick-up', () => {
    const after = given({ home: ['1 8,5'], away: ['1 9,5 foul-appearance'], ball: '7,5' })
      .rolling({ dodge: [6], 'pick-up': [6] })
      .when(run('7,5'));

    expect([needed(after, 'dodge'), needed(after, 'pick-up')]).toEqual([[3], [3]]);
  });
});

describe('against a block', () => {
  const scene = (home = ['1 8,5']) => given({ home, away: ['1 9,5 foul-appearance'] });

  test('SK-FOUL-APPEARANCE: on 2+ the block goes ahead', () => {
    const after = scene()
      .rolling({ 'foul-appearance': [2], block: [3] })
      .when(hit);

    expect(after.where('away-1')).toBe('standing 10,5');
  });

  test('SK-FOUL-APPEARANCE, TO-11: on a 1 the block is lost, with no turnover', () => {
    const fails = scene().rolling({ 'foul-appearance': [1] });

    expect(waitingFor(fails.exactly(hit))).toBe('home turn');
    expect(fails.refuses(hit, activate('home-1', 'move')).rule).toBe('TURN-3');
  });

  test('SK-FOUL-APPEARANCE, RR-3: a team re-roll may save the block', () => {
    const after = scene({ rerolls: 1, players: ['1 8,5'] })
      .rolling({ 'foul-appearance': [1, 2], block: [3] })
      .when(hit, reroll('team'));

    expect(after.where('away-1')).toBe('standing 10,5');
  });

  test("SK-FOUL-APPEARANCE: it is rolled again before Frenzy's second block", () => {
    const after = scene(['1 8,5 frenzy'])
      .rolling({ 'foul-appearance': [2, 1], block: [3] })
      .when(hit);

    expect(rollOrder(after)).toEqual(['foul-appearance', 'block', 'foul-appearance']);
  });

  test('SK-FOUL-APPEARANCE, BLITZ-1: a blitzer who fails has paid for the block, and may move on but not try again', () => {
    const fails = scene(['1 8,5 ma2']).rolling({ 'foul-appearance': [1] });
    const blitz = [activate('home-1', 'blitz'), block('away-1')];

    expect(
      fails
        .rolling({ dodge: [6], rush: [2] })
        .when(blitz, move('7,5', '6,5'))
        .where('home-1'),
    ).toBe('standing 6,5');
    expect(fails.refuses(blitz, block('away-1')).rule).toBe('ACT-3');
  });

  test('SK-FOUL-APPEARANCE: it is no defence against a foul', () => {
    const after = given({ home: ['1 8,5'], away: ['1 9,5 prone foul-appearance'] })
      .rolling({ armour: HOLDS })
      .when(boot);

    expect(rollOrder(after)).toEqual(['armour']);
  });
});
