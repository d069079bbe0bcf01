import { describe, expect, test } from 'vitest';
import {
  activate,
  decline,
  endTurn,
  followUp,
  hit,
  leap,
  push,
  run,
  standingAnswer,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

/** The dodge to 7,5 needs a 3, or a 5 against the tackle. */
const scene = (dodger = '', rest = {}) =>
  given({ home: [`1 8,5 ${dodger}`.trim()], away: ['1 9,5 diving-tackle'], ...rest });
const use = useSkill('diving-tackle', 'away-1');

test('SK-DIVING-TACKLE, GEN-7: -2 fails a 4, and he lies in the square that was left, with no armour roll', () => {
  const after = scene()
    .rolling({ dodge: [4], armour: HOLDS })
    .exactly(run('7,5'), use);

  expect(duellists(after)).toEqual(['prone 7,5', 'prone 8,5']);
  expect(after.rolls('armour').map(({ player }) => player)).toEqual(['home-1']);
  expect(turnovers(after)).toEqual(['TO-1']);
});

test('SK-DIVING-TACKLE: a 5 still succeeds, and he goes prone all the same', () => {
  const after = scene()
    .rolling({ dodge: [5] })
    .exactly(run('7,5', '6,5'), use);

  expect(duellists(after)).toEqual(['standing 6,5', 'prone 8,5']);
});

test('SK-DIVING-TACKLE, AG-2: a 6 succeeds whatever the modifiers', () => {
  expect(
    scene('ag1')
      .rolling({ dodge: [6] })
      .exactly(run('7,5'), use)
      .where('home-1'),
  ).toBe('standing 7,5');
});

test('SK-DIVING-TACKLE, SKILL-2, MOVE-9: his coach is asked once the die is seen, and by default declines', () => {
  const rolled = scene().rolling({ dodge: [3] });

  expect(rolled.exactly(run('7,5')).decision).toMatchObject({ side: 'away', kind: 'skill', default: decline });
  expect(duellists(rolled.when(run('7,5')))).toEqual(['standing 7,5', 'standing 9,5']);
});

test('SK-DIVING-TACKLE: a standing answer uses it only where it makes the dodge fail', () => {
  const always = [endTurn, standingAnswer('diving-tackle', 'always'), endTurn];

  expect(
    scene()
      .rolling({ dodge: [4], armour: HOLDS })
      .exactly(always, run('7,5'))
      .where('away-1'),
  ).toBe('prone 8,5');
  expect(
    scene()
      .rolling({ dodge: [5] })
      .exactly(always, run('7,5'))
      .where('away-1'),
  ).toBe('standing 9,5');
});

test('SK-DIVING-TACKLE: it is not offered against a die that fails anyway, but is against its re-roll', () => {
  const after = scene('dodge')
    .rolling({ dodge: [2, 4], armour: HOLDS })
    .exactly(run('7,5'), use);

  expect(duellists(after)).toEqual(['prone 7,5', 'prone 8,5']);
});

test.each([
  [4, { armour: HOLDS }, 'prone 7,5'],
  [5, {}, 'standing 7,5'],
])('SK-DIVING-TACKLE: the -2 holds for a re-roll of %i', (die, dice, dodger) => {
  const after = scene('dodge')
    .rolling({ dodge: [3, die], ...dice })
    .exactly(run('7,5'), use);

  expect(needed(after, 'dodge')).toEqual([3, 5]);
  expect(duellists(after)).toEqual([dodger, 'prone 8,5']);
});

describe('with two tacklers', () => {
  const pair = scene('', { away: ['1 9,5 diving-tackle', '2 9,4 diving-tackle'] }).rolling({ dodge: [5] });

  test('SK-DIVING-TACKLE: only one may dive', () => {
    expect(waitingFor(pair.exactly(run('7,5'), use))).toBe('home activation');
  });

  test('SK-DIVING-TACKLE: the coach picks the second by declining the first', () => {
    const after = pair.exactly(run('7,5'), decline, useSkill('diving-tackle', 'away-2'));

    expect(['away-1', 'away-2'].map(after.where)).toEqual(['standing 9,5', 'prone 8,5']);
  });
});

test('SK-DIVING-TACKLE: it does nothing against a dodge into his tackle zone', () => {
  const after = scene('', { away: ['1 6,5 diving-tackle', '2 9,5'] })
    .rolling({ dodge: [4] })
    .exactly(run('7,5'));

  expect(waitingFor(after)).toBe('home activation');
});

test('SK-DIVING-TACKLE, SK-LEAP: it does nothing against a leap', () => {
  expect(
    waitingFor(
      scene('leap')
        .rolling({ leap: [4] })
        .exactly(activate('home-1', 'move'), leap('6,5')),
    ),
  ).toBe('home activation');
});

test('SK-DIVING-TACKLE, BLOCK-12: it does nothing against a push or a follow-up', () => {
  const after = given({ home: ['1 8,5', '2 8,4 diving-tackle'], away: ['1 9,5', '2 7,6 diving-tackle'] })
    .rolling({ block: [3] })
    .exactly(hit, push('10,5'), followUp);

  expect(waitingFor(after)).toBe('home turn');
});

test('SK-DIVING-TACKLE, SK-STAND-FIRM: if the dodger stays put, he goes prone in his own square', () => {
  const after = scene('stand-firm')
    .rolling({ dodge: [4] })
    .when(run('7,5'), use);

  expect(duellists(after)).toEqual(['standing 8,5', 'prone 9,5']);
});

test('SK-DIVING-TACKLE, GEN-7: a ball that he holds bounces from where he lies', () => {
  const after = scene('', { ball: '9,5' })
    .rolling({ dodge: [5], bounce: [2] })
    .exactly(run('7,5'), use);

  expect(after).toMatchObject({ carrier: null, ball: '8,4', active: 'home' });
});
