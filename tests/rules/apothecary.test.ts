import { expect, test } from 'vitest';
import { activate, block, decline, hit, push, run, stay, useApothecary } from '../support/actions.js';
import { given } from '../support/given.js';
import { BREAKS, KNOCK_OUT, STUN } from '../support/rolls.js';

const DEATH = [6, 6];

/** home-1 breaks the armour of away-1 in 10,5. Away has an apothecary. */
const injured = (injury, others = {}) =>
  given({
    home: ['1 8,5', '2 8,8'],
    away: { apothecary: true, players: ['1 9,5', '2 9,8'] },
    ...others,
  }).rolling({ block: [6], armour: BREAKS, injury });

test('APO-1: a team without one is not asked', () => {
  expect(injured(DEATH, { away: ['1 9,5'] }).when(hit).asked).not.toContain('away apothecary');
});

test.each([3, 4])('APO-1, APO-3: he works once a match, so after a roll of %i he is not offered again', (die) => {
  const after = injured([...DEATH, ...DEATH])
    .rolling({ block: [6, 6], armour: [...BREAKS, ...BREAKS], apothecary: [die] })
    .when(hit, useApothecary, activate('home-2', 'block'), block('away-2'));

  expect(after.asked.filter((asked) => asked === 'away apothecary')).toHaveLength(1);
  expect(after.where('away-2')).toBe('dead');
});

test('APO-1: declining keeps him for later', () => {
  expect(injured(DEATH).when(hit, decline).state.away.apothecary).toBe(true);
});

test('APO-2: he is offered at once, with the result known and the ball yet to bounce', () => {
  const after = injured(DEATH, { ball: '9,5' }).exactly(hit, push('10,5'), stay);

  expect(after.decision).toMatchObject({ side: 'away', kind: 'apothecary', about: 'away-1' });
  expect(after.where('away-1')).toBe('dead');
});

test.each([[STUN], [KNOCK_OUT], [[4, 6]], [[5, 6]], [DEATH]])(
  'APO-2, APO-4: cured of an injury roll of %j, the player is prone in his square',
  (injury) => {
    const after = injured(injury)
      .rolling({ apothecary: [6] })
      .when(hit, useApothecary);

    expect(after.where('away-1')).toBe('prone 10,5');
  },
);

test.each([
  [3, 'dead'],
  [4, 'prone 10,5'],
])('APO-3, S7-10: he needs a 4, so a %i leaves the player %s', (die, where) => {
  const after = injured(DEATH)
    .rolling({ apothecary: [die] })
    .when(hit, useApothecary);

  expect(after.where('away-1')).toBe(where);
});

test('APO-4: a player cured of what the crowd did goes to the reserves', () => {
  const after = given({ home: ['1 8,1'], away: { apothecary: true, players: ['1 8,0'] } })
    .rolling({ block: [3], injury: DEATH, apothecary: [4] })
    .when(hit, useApothecary);

  expect(after.where('away-1')).toBe('reserve');
});

test('APO-4: a cure undoes neither the turnover nor the dropped ball', () => {
  const after = given({ home: { apothecary: true, players: ['1 8,5 ma0'] }, away: [], ball: '8,5' })
    .rolling({ rush: [1], armour: BREAKS, injury: DEATH, apothecary: [4], bounce: [5] })
    .when(run('9,5'), useApothecary);

  expect(after.where('home-1')).toBe('prone 9,5');
  expect(after).toMatchObject({ ball: '10,5', active: 'away' });
});
