import { expect, test } from 'vitest';
import {
  activate,
  endActivation,
  endTurn,
  followUp,
  hit,
  leap,
  measure,
  play,
  push,
  run,
} from '../../support/actions.js';
import { declarable, scenesWith } from '../../support/measures.js';
import { waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = scenesWith('home', 'razzle-dazzle', { home: ['1 5,5 ma2', '2 5,8'], away: ['1 12,1'] });
const again = measure('razzle-dazzle');
const first = [...run('6,5', '7,5'), endActivation];

test('DM-2: he takes a second action, with his full movement and both rushes', () => {
  const after = scene()
    .rolling({ rush: [2, 2, 2, 2] })
    .when(run('6,5', '7,5', '8,5', '9,5'), again, run('10,5', '11,5', '12,5', '13,5'));

  expect(after.where('home-1')).toBe('standing 13,5');
});

test('DM-2: he may block twice', () => {
  const after = scene({ home: ['1 8,5'], away: ['1 9,5'] })
    .rolling({ block: [3, 6], armour: HOLDS })
    .when(hit, push('10,5'), followUp, again, hit);

  expect(after.where('away-1')).toBe('prone 11,5');
});

test('DM-2: it is for the player who has just acted', () => {
  const both = [...first, activate('home-2', 'move'), endActivation];

  expect(declarable(scene().exactly(both))).toEqual([measure('razzle-dazzle', { player: 'home-2' })]);
  expect(scene().refuses(both, measure('razzle-dazzle', { player: 'home-1' })).rule).toBe('DM-2');
});

test('DM-2: the second action lapses if a team-mate acts first, or the turn ends', () => {
  expect(scene().refuses(first, again, activate('home-2', 'move'), activate('home-1', 'move')).rule).toBe('TURN-3');
  expect(scene().when(first, again, endTurn).state.effects).toEqual([]);
});

test('DM-2: a once-a-turn action stays spent', () => {
  expect(scene().refuses(activate('home-1', 'blitz'), again, activate('home-1', 'blitz')).rule).toBe('ACT-3');
});

test('DM-2: so does a once-a-turn skill', () => {
  const refusal = scene({ home: ['1 5,5 leap'] })
    .rolling({ leap: [6] })
    .refuses(activate('home-1', 'move'), leap('7,5'), again, activate('home-1', 'move'), leap('9,5'));

  expect(refusal.rule).toBe('SK-LEAP');
});

test('DM-2: there is none after a turnover or a touchdown', () => {
  const fallen = scene({ home: ['1 5,5 ma0'] })
    .rolling({ rush: [1], armour: HOLDS })
    .exactly(run('6,5'));
  const scored = scene({ home: ['1 18,5'], ball: '18,5' }).exactly(run('19,5'));

  expect([fallen, scored].map(waitingFor)).toEqual(['away turn', 'home setup']);
  expect(declarable(scored)).toEqual([]);
});

test('DM-2: there is none after turning face up', () => {
  expect(scene({ active: 'away', home: ['1 5,5 stunned'] }).refuses(endTurn, again).rule).toBe('DM-2');
});

test("DM-2: it is refused before any action, and for the last turn's", () => {
  expect(scene().refuses(again).rule).toBe('DM-2');
  expect(scene().refuses(first, endTurn, endTurn, again).rule).toBe('DM-2');
});

test('DM-2: it is used once, so there is no third action', () => {
  const twice = [...first, again, activate('home-1', 'move'), endActivation];

  expect(scene().refuses(twice, again).rule).toBe('DM-0');
  expect(scene().refuses(twice, activate('home-1', 'move')).rule).toBe('TURN-3');
});

test('DM-2, SP-30: it waits until he has had the second action of Crack the Whip, and then gives a third', () => {
  const whipped = scene({
    home: { race: 'chaos-dwarf', rerolls: 1, specialPlays: ['crack-the-whip'], players: ['1 5,5'] },
  }).rolling({ 'special-play': [4] });
  const once = [play('crack-the-whip', { player: 'home-1' }), ...run('6,5'), endActivation];

  expect(declarable(whipped.exactly(once))).toEqual([]);
  expect(whipped.when(once, run('7,5'), again, run('8,5')).where('home-1')).toBe('standing 8,5');
});
