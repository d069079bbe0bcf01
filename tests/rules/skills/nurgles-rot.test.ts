import { expect, test } from 'vitest';
import {
  activate,
  boot,
  concede,
  endActivation,
  endTurn,
  hit,
  push,
  stay,
  useApothecary,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS } from '../../support/rolls.js';

const BEAST = '1 8,5 nurgles-rot';
const KILLS = { block: [6], armour: BREAKS, injury: [6, 6] };
const isRotting = (after, id = 'away-1') => after.player(id).conditions.includes('rotting');

test('SK-NURGLES-ROT, CAM-13: an opponent whom he kills is marked as rotting, and nothing else changes', () => {
  const after = given({ home: [BEAST], away: ['1 9,5'] })
    .rolling(KILLS)
    .when(hit);

  expect(after.player('away-1')).toMatchObject({ status: 'dead', conditions: ['rotting'] });
  expect(after.state.home.players).toHaveLength(1);
  expect(waitingFor(after)).toBe('home turn');
});

test.each([
  ['with ST 4', true, 'st4', [6, 6]],
  ['with ST 5', false, 'st5', [6, 6]],
  ['who is Stunty', false, 'stunty', [6]],
])('SK-NURGLES-ROT, CAM-13: whether a victim %s rots is %s', (_, rots, victim, dice) => {
  const after = given({ home: [BEAST], away: [`1 9,5 ${victim}`] })
    .rolling({ ...KILLS, block: dice })
    .when(hit);

  expect(isRotting(after)).toBe(rots);
});

test('SK-NURGLES-ROT, CAM-13: a lesser casualty does not rot, nor one whom a team-mate of his kills', () => {
  expect(
    isRotting(
      given({ home: [BEAST], away: ['1 9,5'] })
        .rolling({ ...KILLS, injury: [5, 6] })
        .when(hit),
    ),
  ).toBe(false);
  expect(
    isRotting(
      given({ home: ['1 8,5', '2 2,2 nurgles-rot'], away: ['1 9,5'] })
        .rolling(KILLS)
        .when(hit),
    ),
  ).toBe(false);
});

test('SK-NURGLES-ROT, CAM-13: nor one whom the apothecary saves', () => {
  const after = given({ home: [BEAST], away: { apothecary: true, players: ['1 9,5'] } })
    .rolling({ ...KILLS, apothecary: [4] })
    .when(hit, useApothecary);

  expect(isRotting(after)).toBe(false);
});

test.each([
  [4, false],
  [3, true],
])('SK-NURGLES-ROT, CAM-13, SK-REGENERATION: after a %i to regenerate, whether he still rots is %s', (die, rots) => {
  const after = given({
    half: 2,
    home: { turn: 8, players: [BEAST] },
    away: { turn: 8, players: ['1 9,5 regeneration'] },
  })
    .rolling({ ...KILLS, regeneration: [die] })
    .when(hit, endTurn);

  expect(isRotting(after)).toBe(rots);
});

test('SK-NURGLES-ROT, CAM-13: a kill counts though he goes down too, as the defender', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5 nurgles-rot'] })
    .rolling({ ...KILLS, block: [2], armour: [...HOLDS, ...BREAKS] })
    .when(hit);

  expect(isRotting(after, 'home-1')).toBe(true);
});

test('SK-NURGLES-ROT, CAM-13: so does a kill by his foul, or by the crowd that he pushes a player into', () => {
  const fouled = given({ home: [BEAST], away: ['1 9,5 prone'] })
    .rolling({ armour: BREAKS, injury: [6, 6] })
    .when(boot);
  const mobbed = given({ home: ['1 8,1 nurgles-rot'], away: ['1 8,0'] })
    .rolling({ block: [3], injury: [6, 6] })
    .when(hit);

  expect([isRotting(fouled), isRotting(mobbed)]).toEqual([true, true]);
});

test('SK-NURGLES-ROT, CAM-13: a team-mate whom he kills does not rot', () => {
  const after = given({ home: { race: 'vampire', players: [`${BEAST} blood-lust`, '2 7,5 @thrall'] }, away: [] })
    .rolling({ 'blood-lust': [1], injury: [6, 6] })
    .when(activate('home-1', 'move'), endActivation);

  expect(isRotting(after, 'home-2')).toBe(false);
});

test('SK-NURGLES-ROT, END-6: conceding while the apothecary is offered does not escape the rot', () => {
  const after = given({ home: [BEAST], away: { apothecary: true, players: ['1 9,5'] } })
    .rolling(KILLS)
    .exactly(hit, push('10,5'), stay, concede);

  expect([after.asked.at(-1), after.where('away-1'), isRotting(after)]).toEqual(['away apothecary', 'dead', true]);
});
