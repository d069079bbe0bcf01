import { expect, test } from 'vitest';
import { activate, play } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { BY_ONE, FREE, holding, playOptions, WORKS } from '../../support/plays.js';

const scene = (big) =>
  given({
    options: { specialPlays: { allowance: 'open', cost: 'free' } },
    ball: '8,5',
    home: [`1 8,5 ${big}`.trim(), '2 3,3'],
    away: ['1 9,5'],
  });

test.each([
  'hide-the-ball',
  'option-play',
  'blitzkrieg',
  'spike',
  'training-regimen',
  'custard-pie',
  'crack-the-whip',
  'soteks-hammer',
])('SP-4: a Big Guy cannot perform %s', (id) => {
  expect(scene('big-guy').refuses(play(id, BY_ONE)).rule).toBe('SP-4');
});

test('SP-4: no option of the turn names him, though some would name another in his place', () => {
  const naming = (big) =>
    playOptions(scene(big).when()).filter(({ action }) => [action.player, action.target].includes('home-1'));
  expect(naming('big-guy')).toEqual([]);
  expect(naming('')).not.toEqual([]);
});

test('SP-4: the ban is the reason given where the moment settles that he is the player', () => {
  const withAnother = given({
    options: FREE,
    home: { specialPlays: ['low-blow', 'sewer-map'], players: ['1 8,5 big-guy', '2'] },
    away: ['1 9,5'],
  });
  expect(withAnother.refuses(activate('home-1', 'block'), play('low-blow')).rule).toBe('SP-4');
});

test("SP-4: the Ogre team's Ogres are no Big Guys", () => {
  const after = holding('blitzkrieg', 'ogre', { home: ['1 8,5 @ogre'] })
    .rolling(WORKS)
    .when(play('blitzkrieg', BY_ONE));
  expect(after.player('home-1').conditions).toContain('may-blitz');
});
