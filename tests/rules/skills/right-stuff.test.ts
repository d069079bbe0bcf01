import { expect, test } from 'vitest';
import { activate, throwTeamMate } from '../../support/actions.js';
import { given } from '../../support/given.js';

const scene = (mate) => given({ home: ['1 8,5 throw-team-mate', mate], away: [] });
const toss = [activate('home-1', 'pass'), throwTeamMate('home-2', '11,5')];

test('SK-RIGHT-STUFF, TTM-1: he can be thrown', () => {
  expect(
    scene('2 7,5 right-stuff')
      .rolling({ pass: [6], landing: [6] })
      .when(toss)
      .where('home-2'),
  ).toBe('standing 11,5');
});

test('SK-RIGHT-STUFF, TTM-1: a player without it cannot, however small', () => {
  expect(scene('2 7,5 st1 stunty').refuses(toss).rule).toBe('TTM-1');
});

test.each(['prone', 'stunned'])('SK-RIGHT-STUFF, SKILL-5: he cannot be thrown while %s', (status) => {
  expect(scene(`2 7,5 ${status} right-stuff`).refuses(toss).rule).toBe('TTM-1');
});
