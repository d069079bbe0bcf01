import { expect, test } from 'vitest';
import {
  activate,
  decline,
  endTurn,
  followUp,
  hit,
  leap,
  measure,
  move,
  push,
  run,
  stay,
  throwTo,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { holding, scenesWith } from '../../support/measures.js';
import { rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = scenesWith('away', 'banana-skin', { home: ['1 7,5'], away: ['1 9,5'] });
const slip = measure('banana-skin');
const STUNS = { injury: [3, 4] };

test('DM-1: he falls where he entered, with an injury roll and no armour roll, and it is a turnover', () => {
  const after = scene().rolling(STUNS).when(run('8,5', '8,6'), slip);

  expect(after.where('home-1')).toBe('stunned 8,5');
  expect(rollOrder(after)).toEqual(['injury']);
  expect(turnovers(after)).toEqual(['TO-1']);
  expect(waitingFor(after)).toBe('away turn');
});

test('DM-1: declined, it is kept, and serves on a step from one tackle zone to another', () => {
  const after = scene()
    .rolling({ dodge: [6], ...STUNS })
    .when(run('8,5', '8,6'), decline, slip);

  expect(after.where('home-1')).toBe('stunned 8,6');
  expect(rollOrder(after)).toEqual(['dodge', 'injury']);
});

test('DM-1: it is not offered to fell a player whose dodge or rush has failed', () => {
  const dodged = scene({ home: ['1 8,5'] })
    .rolling({ dodge: [1], armour: HOLDS })
    .exactly(run('8,6'));
  const rushed = scene({ home: ['1 7,5 ma0'] })
    .rolling({ rush: [1], armour: HOLDS })
    .exactly(run('8,5'));

  expect([dodged, rushed].map(waitingFor)).toEqual(['away turn', 'away turn']);
});

test('DM-1: it serves after a leap', () => {
  const after = scene({ home: ['1 6,5 leap'] })
    .rolling({ leap: [6], ...STUNS })
    .when(activate('home-1', 'move'), leap('8,5'), slip);

  expect(after.where('home-1')).toBe('stunned 8,5');
});

test('DM-1: it comes before a pick-up, and the ball bounces', () => {
  const after = scene({ ball: '8,5' })
    .rolling({ ...STUNS, bounce: [2] })
    .when(run('8,5'), slip);

  expect(rollOrder(after)).toEqual(['injury', 'bounce']);
  expect(after).toMatchObject({ ball: '8,4', carrier: null });
});

test('DM-1: it comes before a score', () => {
  const after = scene({ home: ['1 18,3'], away: ['1 19,5'], ball: '18,3' })
    .rolling({ ...STUNS, bounce: [4] })
    .when(run('19,4'), slip);

  expect(after).toMatchObject({ score: '0-0', ball: '18,4' });
});

test('DM-1: Stand Firm is no help', () => {
  const after = scene({ home: ['1 8,5 stand-firm'] })
    .rolling({ dodge: [6], ...STUNS })
    .when(run('8,6'), slip);

  expect(after.where('home-1')).toBe('stunned 8,6');
});

test('DM-1: in a Pass Block it is no turnover, and the pass goes on', () => {
  const after = given({ home: holding('banana-skin', ['1 5,5', '2 8,5']), away: ['1 8,8 pass-block'], ball: '5,5' })
    .rolling({ ...STUNS, pass: [6], catch: [6] })
    .when(throwTo('8,5'), useSkill('pass-block', 'away-1'), move('8,7', '8,6'), slip);

  expect(after.where('away-1')).toBe('stunned 8,6');
  expect(after).toMatchObject({ carrier: 'home-2', active: 'home' });
});

test('DM-1: a follow-up into a tackle zone opens no window', () => {
  const after = scene({ home: ['1 8,5'] })
    .rolling({ block: [3] })
    .exactly(hit, push('10,5'), followUp);

  expect(after.where('home-1')).toBe('standing 9,5');
  expect(waitingFor(after)).toBe('home turn');
});

test('DM-1: nor does a push into one', () => {
  const after = given({ home: holding('banana-skin', ['1 8,5', '2 11,5']), away: ['1 9,5'] })
    .rolling({ block: [3] })
    .exactly(hit, push('10,5'), stay);

  expect(after.asked).not.toContain('home window');
});

test('DM-1: nor does Shadowing', () => {
  const after = given({ home: holding('banana-skin', ['1 8,5 ma1']), away: ['1 9,5 ma9 shadowing'] })
    .rolling({ dodge: [6], shadowing: [1, 6] })
    .when(run('7,5'), useSkill('shadowing', 'away-1'));

  expect(after.where('away-1')).toBe('standing 8,5');
  expect(after.asked).not.toContain('home window');
});

test('DM-1: a player who is down has no tackle zone to slip in', () => {
  expect(waitingFor(scene({ away: ['1 9,5 prone'] }).exactly(run('8,5')))).toBe('home activation');
});

test('DM-1: it is refused at any other moment', () => {
  expect(scene().refuses(endTurn, slip).rule).toBe('DM-1');
});

test('DM-1: it is used once', () => {
  const after = scene({ home: ['1 7,5', '2 7,6'] })
    .rolling(STUNS)
    .exactly(run('8,5'), slip, endTurn, activate('home-2', 'move'), move('8,6'));

  expect(waitingFor(after)).toBe('home activation');
});
