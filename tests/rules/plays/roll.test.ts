import { expect, test } from 'vitest';
import { PLAYS } from '../../../src/rules/plays/plays.js';
import { play } from '../../support/actions.js';
import { BY_ONE, FAILS, FREE, holding } from '../../support/plays.js';

test.each([
  ['get-em-lads', 'norse', 3, 4, false],
  ['get-em-lads', 'norse', 4, 4, true],
  ['get-em-lads', 'orc', 5, 6, false],
  ['get-em-lads', 'orc', 6, 6, true],
  ['get-em-lads', 'ogre', 5, 6, false],
  ['razzle-dazzle', 'ogre', 4, 4, true],
])('SP-3: %s by the %s race, on a %i, needs %i', (id, race, die, target, success) => {
  const after = holding(id, race, { home: ['1 8,5'] })
    .rolling({ 'special-play': [die] })
    .when(play(id));
  expect(after.rolls('special-play')).toMatchObject([
    { needed: target, success, source: { kind: 'special-play', id } },
  ]);
  expect(after.state.effects).toHaveLength(success ? 1 : 0);
});

test('SP-3: five plays are open to all, and fifteen races have one each', () => {
  expect(PLAYS.map(({ rule, id, race = 'all' }) => `${rule} ${id} ${race}`)).toEqual([
    'SP-10 hide-the-ball all',
    'SP-11 option-play all',
    'SP-12 blitzkrieg all',
    'SP-13 spike all',
    'SP-14 razzle-dazzle all',
    'SP-20 whooooops orc',
    'SP-21 sewer-map skaven',
    'SP-22 training-regimen dark-elf',
    'SP-23 intensive-training human',
    'SP-24 heroic-effort dwarf',
    'SP-25 ill-get-you high-elf',
    'SP-26 low-blow goblin',
    'SP-27 custard-pie halfling',
    'SP-28 grasshopper wood-elf',
    'SP-29 bloodlust chaos',
    'SP-30 crack-the-whip chaos-dwarf',
    'SP-31 the-wall undead',
    'SP-32 get-em-lads norse',
    'SP-33 old-switcheroo amazon',
    'SP-34 soteks-hammer lizardman',
  ]);
});

test('SP-3: neither a team re-roll nor Pro is offered for a failure, which is no turnover', () => {
  const after = holding('blitzkrieg', 'human', { home: ['1 8,5 pro'], options: FREE })
    .rolling(FAILS)
    .exactly(play('blitzkrieg', BY_ONE));
  expect(after.asked).toEqual(['home turn', 'home turn']);
});
