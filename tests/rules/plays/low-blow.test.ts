import { expect, test } from 'vitest';
import { activate, block, endActivation, move, play } from '../../support/actions.js';
import { aftermath, BY_ONE, FAILS, holding, playOptions, WASTED, WORKS } from '../../support/plays.js';
import { offered } from '../../support/readings.js';
import { strengths } from '../../support/skill-readings.js';

const scene = (more = {}) => holding('low-blow', 'goblin', { home: ['1 8,5 st2'], away: ['1 9,5'], ...more });
const lowBlow = [activate('home-1', 'block'), play('low-blow')];
const TWO_PUSHES = { ...WORKS, block: [3, 3] };

test('SP-26: his ST is doubled for the block, and no longer', () => {
  const after = scene().rolling(TWO_PUSHES).when(lowBlow, block('away-1'));
  expect([strengths(after), after.state.effects]).toEqual([['4 v 3'], []]);
});

test('SP-26: Horns and assists are added after the doubling', () => {
  const after = scene({ home: ['1 7,5 st2 horns', '2 9,4'] })
    .rolling(TWO_PUSHES)
    .when(activate('home-1', 'blitz'), move('8,5'), play('low-blow'), block('away-1'));
  expect(strengths(after)).toEqual(['6 v 3']);
});

test('SP-26: Dauntless comes after the doubling', () => {
  const against = (st) =>
    scene({ home: ['1 8,5 st2 dauntless'], away: [`1 9,5 st${st}`] }).rolling({ ...WORKS, block: [3] });
  expect(strengths(against(4).when(lowBlow, block('away-1')))).toEqual(['4 v 4']);
  expect(
    strengths(
      against(5)
        .rolling({ dauntless: [6, 6] })
        .when(lowBlow, block('away-1')),
    ),
  ).toEqual(['5 v 5']);
});

test('SP-26: the second block of a Frenzy is not doubled', () => {
  const after = scene({ home: ['1 8,5 st2 frenzy'] })
    .rolling({ ...WORKS, block: [3, 3, 3, 3] })
    .when(lowBlow, block('away-1'));
  expect(strengths(after)).toEqual(['4 v 3', '2 v 3']);
});

test('SP-26: no Multiple Block may follow', () => {
  const two = scene({ home: ['1 8,5 multiple-block'], away: ['1 9,5', '2 9,6'] }).rolling(WORKS);
  expect(two.refuses(lowBlow, block('away-1', 'away-2')).rule).toBe('SK-MULTIPLE-BLOCK');
});

test('SP-26: he must block next or end his action, which loses it', () => {
  const declared = [activate('home-1', 'blitz'), play('low-blow')];
  expect(offered(scene().rolling(WORKS).when(declared))).toEqual([block('away-1'), endActivation]);
  expect(scene().rolling(WORKS).when(declared, endActivation).state.effects).toEqual([]);
});

test('SP-26: a target who is named must be the one blocked', () => {
  const two = scene({ away: ['1 9,5', '2 9,6'] }).rolling(WORKS);
  expect(two.refuses(activate('home-1', 'block'), play('low-blow', { target: 'away-1' }), block('away-2')).rule).toBe(
    'SP-26',
  );
});

test('SP-26: if it fails he blocks with his own ST', () => {
  const after = scene()
    .rolling({ ...FAILS, block: [3, 3] })
    .when(lowBlow, block('away-1'));
  expect([aftermath(after), strengths(after)]).toEqual([WASTED, ['2 v 3']]);
});

test('SP-26, SP-4: it is not offered to a Big Guy', () => {
  expect(
    playOptions(
      scene({ home: ['1 8,5 @troll'] })
        .rolling({ 'really-stupid': [6] })
        .exactly(activate('home-1', 'block')),
    ),
  ).toEqual([]);
});

test('SP-26: it is refused before the action, and not offered where he cannot block', () => {
  expect(scene().refuses(play('low-blow', BY_ONE)).rule).toBe('SP-26');
  expect(playOptions(scene().exactly(activate('home-1', 'move')))).toEqual([]);
});
