import { expect, test } from 'vitest';
import { activate, endActivation, endTurn, hit, move, reroll, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { offered, turnovers, waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS, KNOCK_OUT, STUN } from '../../support/rolls.js';

const coven = (players, more = {}, team = {}) =>
  given({ home: { race: 'vampire', players, ...team }, away: ['1'], ...more }).rolling({ 'blood-lust': [1] });
const VAMPIRE = '1 8,5 blood-lust';
const lingers = [activate('home-1', 'move'), endActivation];

test('SK-BLOOD-LUST: on 2+ he acts as declared, and bites nobody', () => {
  const after = coven([VAMPIRE, '2 7,5 @thrall'], { away: ['1 9,5'] })
    .rolling({ 'blood-lust': [2], block: [3] })
    .when(hit);

  expect(['home-1', 'home-2', 'away-1'].map(after.where)).toEqual(['standing 8,5', 'standing 7,5', 'standing 10,5']);
});

test('SK-BLOOD-LUST: on a 1 his action becomes a Move', () => {
  const hungry = coven([VAMPIRE], { away: ['1 9,5'] });

  expect(hungry.refuses(hit).rule).toBe('ACT-2');
  expect(
    hungry
      .rolling({ dodge: [6] })
      .when(activate('home-1', 'block'), move('7,5'))
      .where('home-1'),
  ).toBe('standing 7,5');
});

test('SK-BLOOD-LUST, TURN-4: the action that he declared is lost to the team', () => {
  const fed = coven([VAMPIRE, '2 7,5 @thrall', '3 2,2']).rolling({ injury: STUN });

  expect(fed.refuses(activate('home-1', 'blitz'), activate('home-3', 'blitz')).rule).toBe('ACT-3');
});

test.each(['standing', 'prone', 'stunned'])(
  'SK-BLOOD-LUST: a %s Thrall next to where he ends takes an injury roll, with no armour roll or turnover',
  (status) => {
    const after = coven([VAMPIRE, `2 11,5 ${status} @thrall`])
      .rolling({ injury: KNOCK_OUT })
      .when(run('9,5', '10,5'), endActivation);

    expect(['home-1', 'home-2'].map(after.where)).toEqual(['standing 10,5', 'knocked-out']);
    expect(waitingFor(after)).toBe('home turn');
  },
);

test('SK-BLOOD-LUST: his skills do not modify the bite', () => {
  const after = coven([`${VAMPIRE} mighty-blow razor-sharp-claws`, '2 7,5 @thrall'], { ruleset: 'classic' })
    .rolling({ injury: [3, 4] })
    .when(lingers);

  expect(after.where('home-2')).toBe('stunned 7,5');
});

test('SK-BLOOD-LUST: his coach picks one Thrall of several', () => {
  const two = coven([VAMPIRE, '2 7,5 @thrall', '3 9,5 @thrall']);
  const bite = (target) => ({ type: 'bite', target });
  const after = two.rolling({ injury: STUN }).exactly(lingers, bite('home-3'));

  expect(offered(two.exactly(lingers))).toEqual([bite('home-2'), bite('home-3')]);
  expect(['home-2', 'home-3'].map(after.where)).toEqual(['standing 7,5', 'stunned 9,5']);
});

test('SK-BLOOD-LUST: the bite can kill', () => {
  expect(
    coven([VAMPIRE, '2 7,5 @thrall'])
      .rolling({ injury: [6, 6] })
      .when(lingers)
      .where('home-2'),
  ).toBe('dead');
});

test('SK-BLOOD-LUST: biting a Thrall who holds the ball is a turnover', () => {
  const after = coven([VAMPIRE, '2 7,5 @thrall'], { ball: '7,5' })
    .rolling({ injury: STUN, bounce: [4] })
    .when(lingers);

  expect(after).toMatchObject({ ball: '6,5', active: 'away' });
});

test('SK-BLOOD-LUST, TO-9: with no Thrall of his own team next to him he goes to the reserves, and it is a turnover', () => {
  const after = coven([VAMPIRE, '2 7,5 @vampire', '3 10,5 @thrall'], {
    away: { race: 'vampire', players: ['1 9,5 @thrall'] },
  }).when(lingers);

  expect(after.where('home-1')).toBe('reserve');
  expect(turnovers(after)).toEqual(['TO-9']);
});

test('SK-BLOOD-LUST, TD-2: unfed, he cannot score, and the ball bounces', () => {
  const after = coven(['1 18,5 blood-lust'], { ball: '18,5' })
    .rolling({ bounce: [4] })
    .when(run('19,5'), endActivation);

  expect(after).toMatchObject({ score: '0-0', ball: '18,5', carrier: null, active: 'away' });
});

test('SK-BLOOD-LUST, TD-2: he scores once he has fed in the end zone', () => {
  const scene = coven(['1 18,5 blood-lust', '2 19,4 @thrall'], { ball: '18,5' });

  expect(scene.when(run('19,5')).score).toBe('0-0');
  expect(scene.rolling({ injury: STUN }).when(run('19,5'), endActivation).score).toBe('1-0');
});

test('SK-BLOOD-LUST, RR-3: a team re-roll may be used', () => {
  const after = coven([VAMPIRE], {}, { rerolls: 1 })
    .rolling({ 'blood-lust': [1, 2] })
    .exactly(activate('home-1', 'move'), reroll('team'), endActivation);

  expect(after.where('home-1')).toBe('standing 8,5');
});

test('SK-BLOOD-LUST, SKILL-5: he rolls while prone, before he stands up', () => {
  expect(coven(['1 8,5 prone blood-lust']).when(lingers).where('home-1')).toBe('reserve');
});

test('SK-BLOOD-LUST: a fall ends his action, and he must still feed', () => {
  const after = coven(['1 8,5 ma0 blood-lust', '2 10,5 @thrall'])
    .rolling({ rush: [1], armour: HOLDS, injury: STUN })
    .when(run('9,5'));

  expect(['home-1', 'home-2'].map(after.where)).toEqual(['prone 9,5', 'stunned 10,5']);
});

test('SK-BLOOD-LUST: a fall that knocks him out leaves him knocked out', () => {
  const after = coven(['1 8,5 ma0 blood-lust'])
    .rolling({ rush: [1], armour: BREAKS, injury: KNOCK_OUT })
    .when(run('9,5'));

  expect(after.where('home-1')).toBe('knocked-out');
});

test('SK-BLOOD-LUST: the hunger does not outlast the action', () => {
  const after = coven([VAMPIRE, '2 7,5 @thrall'])
    .rolling({ 'blood-lust': [1, 2], injury: KNOCK_OUT })
    .when(lingers, endTurn, endTurn, lingers);

  expect(after.where('home-1')).toBe('standing 8,5');
});
