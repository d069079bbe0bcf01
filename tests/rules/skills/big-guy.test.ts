import { expect, test } from 'vitest';
import { activate, hit, reroll, run, throwTeamMate } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { rollOrder, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = (players, rerolls = 1) => given({ home: { rerolls, players }, away: ['1 9,5'] });
const FALLS = { dodge: [1], armour: HOLDS };

test.each([
  ['team', ['1 8,5 big-guy'], 1],
  ['Leader', ['1 8,5 big-guy', '2 2,2 leader'], 0],
])(
  'SK-BIG-GUY, RR-5: no %s re-roll is offered for his roll, and there is no roll to earn one',
  (_, players, rerolls) => {
    const after = scene(players, rerolls).rolling(FALLS).exactly(run('7,5'));

    expect(rollOrder(after)).toEqual(['dodge', 'armour']);
    expect(waitingFor(after)).toBe('away turn');
  },
);

test('SK-BIG-GUY, RR-5: nor for his block dice', () => {
  expect(
    waitingFor(
      scene(['1 8,5 big-guy'])
        .rolling({ block: [3] })
        .exactly(hit),
    ),
  ).toBe('home push');
});

test('SK-BIG-GUY, RR-5, SKILL-5: nor for a roll that he makes while prone', () => {
  const after = scene(['1 8,5 ma2 prone big-guy'])
    .rolling({ 'stand-up': [3] })
    .exactly(activate('home-1', 'move'));

  expect(waitingFor(after)).toBe('home turn');
});

test('SK-BIG-GUY, RR-7: a skill re-roll works', () => {
  expect(
    scene(['1 8,5 big-guy dodge'])
      .rolling({ dodge: [1, 3] })
      .exactly(run('7,5'))
      .where('home-1'),
  ).toBe('standing 7,5');
});

test('SK-BIG-GUY, SK-PRO: Pro works, but no team re-roll repeats the Pro roll', () => {
  const veteran = scene(['1 8,5 big-guy pro']);

  expect(
    veteran
      .rolling({ dodge: [1, 3], pro: [4] })
      .exactly(run('7,5'), reroll('pro'))
      .where('home-1'),
  ).toBe('standing 7,5');
  expect(waitingFor(veteran.rolling({ ...FALLS, pro: [3] }).exactly(run('7,5'), reroll('pro')))).toBe('away turn');
});

test('SK-BIG-GUY, RR-5: a coach who asks for a team re-roll is told why not', () => {
  expect(
    scene(['1 8,5 big-guy pro'])
      .rolling({ dodge: [1] })
      .refuses(run('7,5'), reroll('team')).rule,
  ).toBe('RR-5');
});

test('SK-BIG-GUY: the team-mate whom he throws may still re-roll the landing', () => {
  const after = scene(['1 2,5 big-guy throw-team-mate', '2 2,4 right-stuff'])
    .rolling({ pass: [6], landing: [1, 3] })
    .exactly(activate('home-1', 'pass'), throwTeamMate('home-2', '5,5'), reroll('team'));

  expect(after.where('home-2')).toBe('standing 5,5');
});
