import { expect, test } from 'vitest';
import { activate, block, endActivation, endTurn, hit, measure, move } from '../../support/actions.js';
import { declarable, scenesWith } from '../../support/measures.js';
import { offered, rollOrder, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = scenesWith('home', 'knuckle-dusters', { home: ['1 8,5'], away: ['1 9,5'] });
const dusters = measure('knuckle-dusters');
const armed = (as = 'block') => [activate('home-1', as), dusters];
const punch = [...armed(), block('away-1')];
const STUNS = { injury: [3, 4] };
const pair = { home: ['1 8,5 multiple-block'], away: ['1 9,5', '2 9,6'] };

test('DM-10: the victim goes down in his own square, and only his injury is rolled', () => {
  const after = scene().rolling(STUNS).exactly(punch);

  expect(['home-1', 'away-1'].map(after.where)).toEqual(['standing 8,5', 'stunned 9,5']);
  expect(rollOrder(after)).toEqual(['injury']);
  expect(waitingFor(after)).toBe('home turn');
});

test('DM-10: neither his strength nor his skills save him, and his ball bounces', () => {
  const after = scene({
    away: ['1 9,5 st7 block dodge stand-firm side-step foul-appearance dump-off', '2 12,5'],
    ball: '9,5',
  })
    .rolling({ ...STUNS, bounce: [5] })
    .exactly(punch);

  expect(after.where('away-1')).toBe('stunned 9,5');
  expect(after.ball).toBe('10,5');
});

test('DM-10: Frenzy has no second block to make', () => {
  expect(
    scene({ home: ['1 8,5 frenzy'] })
      .rolling(STUNS)
      .exactly(punch)
      .happened('block-declared'),
  ).toHaveLength(1);
});

test('DM-10: there is one victim only', () => {
  expect(scene(pair).refuses(armed(), block('away-1', 'away-2')).rule).toBe('SK-MULTIPLE-BLOCK');
});

test('DM-10: a victim who is named is the one to be blocked', () => {
  const named = [activate('home-1', 'block'), measure('knuckle-dusters', { target: 'away-2' })];

  expect(offered(scene(pair).exactly(named))).toEqual([block('away-2'), endActivation]);
  expect(scene(pair).refuses(named, block('away-1')).rule).toBe('DM-10');
});

test('DM-10: in a Blitz the block comes next and costs its square, and then he may move on', () => {
  const after = scene({ home: ['1 8,5 ma1'] })
    .rolling({ ...STUNS, rush: [2] })
    .exactly(armed('blitz'), block('away-1'), move('7,5'));

  expect(offered(scene().exactly(armed('blitz')))).toEqual([block('away-1'), endActivation]);
  expect(after.where('home-1')).toBe('standing 7,5');
  expect(after.state.effects).toEqual([]);
});

test('DM-10: it is lost if he falls rushing to the block', () => {
  const after = scene({ home: ['1 8,5 ma0'] })
    .rolling({ rush: [1], armour: HOLDS })
    .exactly(armed('blitz'), block('away-1'));

  expect(['home-1', 'away-1'].map(after.where)).toEqual(['prone 8,5', 'standing 9,5']);
  expect(after.state).toMatchObject({ effects: [], home: { measureHeld: false } });
});

test('DM-10: it is lost if he ends his action instead, and his next block is an ordinary one', () => {
  const after = scene()
    .rolling({ block: [3] })
    .when(armed(), endActivation, endTurn, endTurn, hit);

  expect(after.where('away-1')).toBe('standing 10,5');
});

test('DM-10: it is offered only where he could block now', () => {
  expect(scene().refuses(dusters).rule).toBe('DM-10');
  expect(declarable(scene().exactly(activate('home-1', 'move')))).toEqual([]);
  expect(declarable(scene({ home: ['1 5,5'] }).exactly(activate('home-1', 'blitz')))).toEqual([]);
});

test('DM-10: it is used once', () => {
  const after = scene({ home: ['1 8,5', '2 8,8'], away: ['1 9,5', '2 9,8'] })
    .rolling(STUNS)
    .exactly(punch, activate('home-2', 'block'));

  expect(offered(after)).toEqual([block('away-2'), endActivation]);
});
