import { describe, expect, test } from 'vitest';
import {
  activate,
  decline,
  pass,
  reroll,
  standingAnswer,
  throwTeamMate,
  throwTo,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, turnovers } from '../../support/readings.js';

const scene = (more = {}) => given({ home: ['1 1,5 hail-mary-pass', '2 18,5'], away: [], ball: '1,5', ...more });
/** From 15,5 the ball drifts to the receiver in 18,5. */
const DRIFTS = { scatter: [5, 5, 5], catch: [4] };

test.each(['sevens', 'classic'])(
  'SK-HAIL-MARY-PASS, S7-20: in %s he may pass beyond the ruler, and a 2 is inaccurate',
  (ruleset) => {
    const after = scene({ ruleset })
      .rolling({ pass: [2], ...DRIFTS })
      .exactly(throwTo('15,5'));

    expect(after.carrier).toBe('home-2');
    expect(needed(after, 'catch')).toEqual([4]);
    expect(turnovers(after)).toEqual([]);
  },
);

test('SK-HAIL-MARY-PASS: every other square of the pitch is offered, and no more', () => {
  const { options } = scene().exactly(activate('home-1', 'pass')).decision;

  expect(options.find(({ action, squares }) => action.type === 'pass' && squares).squares).toHaveLength(20 * 11 - 1);
  expect(scene().refuses(throwTo('20,5')).rule).toBe('PASS-2');
  expect(scene().refuses(throwTo('1,5')).rule).toBe('PASS-2');
});

test('SK-HAIL-MARY-PASS: even a 6 is inaccurate', () => {
  const after = scene()
    .rolling({ pass: [6], scatter: [4, 4, 4], bounce: [4] })
    .when(throwTo('18,5'));

  expect(after.ball).toBe('14,5');
  expect(turnovers(after)).toEqual(['TO-2']);
});

test('SK-HAIL-MARY-PASS, TO-4: a 1 is a fumble', () => {
  const after = scene()
    .rolling({ pass: [1], bounce: [5] })
    .when(throwTo('18,5'));

  expect(after.ball).toBe('2,5');
  expect(turnovers(after)).toEqual(['TO-4']);
});

test('SK-HAIL-MARY-PASS, WEA-3: nothing modifies the roll', () => {
  const after = scene({ weather: 'very-sunny', away: ['1 0,5 foul-appearance', '2 0,4'] })
    .rolling({ pass: [2], ...DRIFTS })
    .when(throwTo('15,5'));

  expect(after.rolls('pass')).toMatchObject([{ needed: 2, success: true }]);
});

test('SK-HAIL-MARY-PASS, INT-4: nobody may intercept it', () => {
  const after = scene({ away: ['1 5,5'] })
    .rolling({ pass: [2], ...DRIFTS })
    .when(throwTo('15,5'));

  expect(after.asked).not.toContain('away intercept');
});

test('SK-HAIL-MARY-PASS, WEA-6: in a blizzard he has only the ordinary pass', () => {
  const snow = scene({ weather: 'blizzard', home: ['1 1,5 hail-mary-pass', '2 4,5'] });

  expect(snow.refuses(throwTo('9,5')).rule).toBe('WEA-6');
  expect(snow.refuses(throwTo('18,5')).rule).toBe('PASS-3');
  expect(snow.rolling({ pass: [4], catch: [3] }).exactly(throwTo('4,5')).carrier).toBe('home-2');
});

test('SK-HAIL-MARY-PASS, SK-PASS: Pass may re-roll the 1, and only the 1', () => {
  const skilled = scene({ home: ['1 1,5 hail-mary-pass pass', '2 18,5'] });

  expect(skilled.rolling({ pass: [1, 2], ...DRIFTS }).exactly(throwTo('15,5'), reroll('pass')).carrier).toBe('home-2');
  expect(skilled.rolling({ pass: [2], ...DRIFTS }).exactly(throwTo('15,5')).carrier).toBe('home-2');
});

test('SK-HAIL-MARY-PASS: it does not throw a team-mate any further', () => {
  const ogre = scene({ home: ['1 1,5 hail-mary-pass throw-team-mate', '2 2,5 right-stuff'] });

  expect(ogre.refuses(activate('home-1', 'pass'), throwTeamMate('home-2', '18,5')).rule).toBe('PASS-3');
});

test('SK-HAIL-MARY-PASS, ACT-4: it takes a Pass action, and the ball', () => {
  expect(scene().refuses(activate('home-1', 'move'), pass('18,5')).rule).toBe('ACT-4');
  expect(scene({ ball: '9,9' }).refuses(throwTo('18,5')).rule).toBe('ACT-4');
});

describe('within the range of an ordinary pass', () => {
  const near = scene({ home: ['1 1,5 hail-mary-pass', '2 4,5'] });

  test('SK-HAIL-MARY-PASS: his coach is asked, and by default uses it', () => {
    const after = near.rolling({ pass: [6], scatter: [5, 5, 5], bounce: [5] }).when(throwTo('4,5'));

    expect(near.exactly(throwTo('4,5')).decision).toMatchObject({
      side: 'home',
      kind: 'skill',
      default: useSkill('hail-mary-pass', 'home-1'),
    });
    expect(after.ball).toBe('8,5');
  });

  test('SK-HAIL-MARY-PASS: declined, it leaves an ordinary pass', () => {
    expect(near.rolling({ pass: [4], catch: [3] }).exactly(throwTo('4,5'), decline).carrier).toBe('home-2');
  });

  test('SK-HAIL-MARY-PASS: his coach may decline it once and for all', () => {
    const after = near
      .rolling({ pass: [4], catch: [3] })
      .exactly(standingAnswer('hail-mary-pass', 'never'), throwTo('4,5'));

    expect(after.carrier).toBe('home-2');
  });
});
