import { expect, test } from 'vitest';
import { activate, endActivation, endTurn, intercept, measure, move, pass, useSkill } from '../../support/actions.js';
import { declarable, scenesWith } from '../../support/measures.js';
import { offered, rollOrder, turnovers, waitingFor } from '../../support/readings.js';

const scene = scenesWith('home', 'set-piece', { home: ['1 5,5 ag1', '2 10,5 ag1'], away: ['1 15,1'], ball: '5,5' });
const piece = measure('set-piece');
const planned = [activate('home-1', 'pass'), piece];
const thrown = [...planned, pass('10,5')];

test('DM-11: the pass is accurate and caught with no rolls, even when both are marked in the rain', () => {
  const after = scene({ weather: 'pouring-rain', away: ['1 4,5', '2 11,5'] }).exactly(thrown);

  expect(rollOrder(after)).toEqual([]);
  expect(after).toMatchObject({ carrier: 'home-2', ball: '10,5', state: { effects: [] } });
  expect(waitingFor(after)).toBe('home turn');
});

test('DM-11: it may be intercepted', () => {
  const guarded = scene({ away: ['1 8,5'] });
  const taken = guarded.rolling({ intercept: [6] }).exactly(thrown, intercept('away-1'));

  expect(taken).toMatchObject({ carrier: 'away-1', state: { effects: [], home: { measureHeld: false } } });
  expect(turnovers(taken)).toEqual(['TO-5']);
  expect(guarded.rolling({ intercept: [5] }).exactly(thrown, intercept('away-1')).carrier).toBe('home-2');
});

test('DM-11: a catch in the end zone scores, and nothing of it lasts', () => {
  const after = scene({ home: ['1 15,5', '2 19,5'], ball: '15,5' }).exactly(planned, pass('19,5'));

  expect(after).toMatchObject({ score: '1-0', state: { effects: [] } });
});

test.each([
  ['at Long Bomb range', ['1 5,5', '2 17,5']],
  ['at Long range from a Stunty thrower', ['1 5,5 stunty', '2 14,5']],
  ['who only a Hail Mary could reach', ['1 5,5 hail-mary-pass', '2 19,5']],
  ['who is prone', ['1 5,5', '2 8,5 prone']],
])('DM-11, S7-19: it is not offered for a receiver %s', (_, home) => {
  expect(declarable(scene({ home }).exactly(activate('home-1', 'pass')))).toEqual([]);
});

test('DM-11: once it is declared, he passes to a team-mate who can catch, or does nothing', () => {
  const crowded = scene({ home: ['1 5,5 hail-mary-pass', '2 10,5', '3 7,7 prone', '4 19,5'] });

  expect(offered(crowded.exactly(planned))).toEqual([pass('10,5'), endActivation]);
  expect(crowded.refuses(planned, pass('7,7')).rule).toBe('DM-11');
  expect(crowded.refuses(planned, pass('9,5')).rule).toBe('DM-11');
  expect(crowded.exactly(thrown).carrier).toBe('home-2');
});

test('DM-11: a receiver who is named is the one to be passed to', () => {
  const named = [activate('home-1', 'pass'), measure('set-piece', { target: 'home-3' })];

  expect(scene({ home: ['1 5,5', '2 10,5', '3 7,7'] }).refuses(named, pass('10,5')).rule).toBe('DM-11');
});

test('DM-11: if the receiver goes down to tackle a Pass Block, it is an ordinary pass', () => {
  const after = scene({ home: ['1 5,5', '2 10,5 diving-tackle'], away: ['1 10,6 pass-block stand-firm'] })
    .rolling({ dodge: [4], pass: [6], bounce: [2] })
    .when(thrown, useSkill('pass-block', 'away-1'), move('11,6'), useSkill('diving-tackle', 'home-2'));

  expect(after.where('home-2')).toBe('prone 10,5');
  expect(after.carrier).toBeNull();
  expect(turnovers(after)).toEqual(['TO-2']);
});

test('DM-11: it is lost if he ends his action instead, and his next pass is rolled', () => {
  const after = scene()
    .rolling({ pass: [6], catch: [6] })
    .exactly(planned, endActivation, endTurn, endTurn, activate('home-1', 'pass'), pass('10,5'));

  expect(rollOrder(after)).toEqual(['pass', 'catch']);
});

test('DM-11: it is refused before the action, and not offered for a hand-off or without the ball', () => {
  expect(scene().refuses(piece).rule).toBe('DM-11');
  expect(declarable(scene({ home: ['1 5,5', '2 6,5'] }).exactly(activate('home-1', 'hand-off')))).toEqual([]);
  expect(declarable(scene().exactly(activate('home-2', 'pass')))).toEqual([]);
});

test('DM-11: it is used once', () => {
  expect(declarable(scene().exactly(thrown, endTurn, endTurn, activate('home-2', 'pass')))).toEqual([]);
});
