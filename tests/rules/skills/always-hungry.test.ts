import { expect, test } from 'vitest';
import { activate, endTurn, throwTeamMate, throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS, KNOCK_OUT } from '../../support/rolls.js';

const scene = (more = {}) =>
  given({ home: ['1 8,5 throw-team-mate always-hungry', '2 7,5 right-stuff'], away: [], ...more });
const toss = [activate('home-1', 'pass'), throwTeamMate('home-2', '11,5')];
const EATEN = { 'always-hungry': [1, 1] };
const SQUIRMS = { 'always-hungry': [1, 2] };

test('SK-ALWAYS-HUNGRY, TTM-1: it is rolled first, and on 2+ he throws as normal', () => {
  const after = scene()
    .rolling({ 'always-hungry': [2], pass: [6], landing: [6] })
    .exactly(toss);

  expect(rollOrder(after)).toEqual(['always-hungry', 'pass', 'landing']);
  expect(after.where('home-2')).toBe('standing 11,5');
});

test('SK-ALWAYS-HUNGRY: on two 1s the team-mate is eaten, which is no turnover', () => {
  const after = scene().rolling(EATEN).exactly(toss);

  expect(after.where('home-2')).toBe('dead');
  expect(waitingFor(after)).toBe('home turn');
});

test("SK-ALWAYS-HUNGRY: an eaten carrier's ball bounces from the thrower's square, and it is a turnover", () => {
  const after = scene({ ball: '7,5' })
    .rolling({ ...EATEN, bounce: [5] })
    .when(toss);

  expect(after).toMatchObject({ ball: '9,5', carrier: null, active: 'away' });
});

test('SK-ALWAYS-HUNGRY, SK-REGENERATION: neither the apothecary nor Regeneration saves the eaten', () => {
  const players = ['1 8,5 throw-team-mate always-hungry', '2 7,5 right-stuff regeneration'];
  const after = scene({ home: { turn: 8, apothecary: true, players }, away: { turn: 8, players: ['1'] } })
    .rolling(EATEN)
    .exactly(toss, endTurn);

  expect(after.state.half).toBe(2);
  expect(after.where('home-2')).toBe('dead');
});

test('SK-ALWAYS-HUNGRY: on a 1 and then 2+ a scatter from the thrower says where he falls, with no turnover', () => {
  const after = scene()
    .rolling({ ...SQUIRMS, scatter: [3], armour: HOLDS })
    .exactly(toss);

  expect(after.where('home-2')).toBe('prone 9,4');
  expect(waitingFor(after)).toBe('home turn');
});

test('SK-ALWAYS-HUNGRY: that square may be the one he came from', () => {
  expect(
    scene()
      .rolling({ ...SQUIRMS, scatter: [4], armour: HOLDS })
      .when(toss)
      .where('home-2'),
  ).toBe('prone 7,5');
});

test('SK-ALWAYS-HUNGRY, TO-9: if he had the ball, it bounces from where he falls and it is a turnover', () => {
  const after = scene({ ball: '7,5' })
    .rolling({ ...SQUIRMS, scatter: [3], armour: HOLDS, bounce: [5] })
    .when(toss);

  expect(after).toMatchObject({ ball: '10,4', active: 'away' });
});

test('SK-ALWAYS-HUNGRY, TTM-7: whoever is in that square is pushed and knocked down', () => {
  const after = scene({ away: ['1 9,5'] })
    .rolling({ ...SQUIRMS, scatter: [5], armour: [...HOLDS, ...HOLDS] })
    .when(toss);

  expect(['home-2', 'away-1'].map(after.where)).toEqual(['prone 9,5', 'prone 10,5']);
  expect(turnovers(after)).toEqual([]);
});

test('SK-ALWAYS-HUNGRY: flattening a team-mate there is no turnover, as nobody had the ball', () => {
  const after = scene({ home: ['1 8,5 throw-team-mate always-hungry', '2 7,5 right-stuff', '3 9,5'] })
    .rolling({ ...SQUIRMS, scatter: [5], armour: [...HOLDS, ...HOLDS] })
    .when(toss);

  expect(turnovers(after)).toEqual([]);
});

test('SK-ALWAYS-HUNGRY, TTM-8: off the pitch means the crowd', () => {
  const after = scene({ home: ['1 9,0 throw-team-mate always-hungry', '2 8,0 right-stuff'] })
    .rolling({ ...SQUIRMS, scatter: [2], injury: KNOCK_OUT })
    .when(toss);

  expect(after.where('home-2')).toBe('knocked-out');
  expect(turnovers(after)).toEqual([]);
});

test('SK-ALWAYS-HUNGRY: there is no roll to pass the ball', () => {
  expect(
    rollOrder(
      scene({ ball: '8,5' })
        .rolling({ pass: [6], catch: [6] })
        .when(throwTo('7,5')),
    ),
  ).toEqual(['pass', 'catch']);
});
