import { expect, test } from 'vitest';
import { activate, block, endTurn, hit, move, push, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { offered, rollOrder, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = (more = {}) =>
  given({ home: ['1 8,5 take-root'], away: ['1 9,5'], ...more }).rolling({ 'take-root': [1] });
const acts = activate('home-1', 'move');
const isBlocked = [endTurn, activate('away-1', 'block'), block('home-1')];

test('SK-TAKE-ROOT: on 2+ he moves as usual', () => {
  expect(
    scene({ away: [] })
      .rolling({ 'take-root': [2] })
      .when(run('7,5'))
      .where('home-1'),
  ).toBe('standing 7,5');
});

test('SK-TAKE-ROOT, TO-11: on a 1 his MA is 0, and it is no turnover', () => {
  const after = scene().exactly(acts);

  expect(after.player('home-1').ma).toBe(0);
  expect(waitingFor(after)).toBe('home turn');
});

test('SK-TAKE-ROOT: rooted, he can neither rush nor leap, but may still pass', () => {
  const after = scene({ home: ['1 8,5 take-root leap'], ball: '8,5' }).exactly(activate('home-1', 'pass'));

  expect(offered(after).map(({ type }) => type)).toEqual(['pass', 'end-activation']);
});

test('SK-TAKE-ROOT: he stays rooted in later turns, and does not roll again', () => {
  const after = scene().exactly(acts, endTurn, endTurn, acts);

  expect(after.player('home-1').ma).toBe(0);
  expect(rollOrder(after)).toEqual(['take-root']);
});

test.each(['take-root', 'take-root frenzy'])(
  'SK-TAKE-ROOT: with %s he may block a neighbour, but cannot follow up',
  (skills) => {
    const after = scene({ home: [`1 8,5 ${skills}`] })
      .rolling({ block: [3] })
      .exactly(hit, push('10,5'));

    expect(['home-1', 'away-1'].map(after.where)).toEqual(['standing 8,5', 'standing 10,5']);
    expect(waitingFor(after)).toBe('home turn');
  },
);

test('SK-TAKE-ROOT: if he roots on a Blitz he loses that block', () => {
  expect(waitingFor(scene().exactly(activate('home-1', 'blitz')))).toBe('home turn');
});

test('SK-TAKE-ROOT: he keeps his tackle zone', () => {
  const after = scene()
    .rolling({ dodge: [6] })
    .when(acts, endTurn, activate('away-1', 'move'), move('10,5'));

  expect(after.rolls('dodge')).toMatchObject([{ player: 'away-1' }]);
});

test('SK-TAKE-ROOT: he cannot be pushed', () => {
  const after = scene()
    .rolling({ block: [3] })
    .exactly(acts, isBlocked);

  expect(after.where('home-1')).toBe('standing 8,5');
  expect(waitingFor(after)).toBe('away turn');
});

test('SK-TAKE-ROOT, BLOCK-11: a chain that would push him moves nobody', () => {
  const after = scene({ home: ['1 8,5 take-root', '2 9,5', '3 8,4', '4 8,6'], away: ['1 10,5'] })
    .rolling({ block: [3] })
    .when(acts, endTurn, activate('away-1', 'block'), block('home-2'), push('8,5'));

  expect(['home-1', 'home-2'].map(after.where)).toEqual(['standing 8,5', 'standing 9,5']);
});

test('SK-TAKE-ROOT: a knock-down fells him where he stands, and frees him', () => {
  const after = scene()
    .rolling({ block: [6], armour: HOLDS })
    .when(acts, isBlocked);

  expect(after.where('home-1')).toBe('prone 8,5');
  expect(after.player('home-1')).toMatchObject({ ma: 6, conditions: [] });
});

test('SK-TAKE-ROOT, END-1: the end of the drive frees him', () => {
  const after = scene({ home: ['1 8,5 take-root', '2 18,5'], ball: '18,5' }).when(
    acts,
    activate('home-2', 'move'),
    move('19,5'),
  );

  expect(after.player('home-1')).toMatchObject({ ma: 6, conditions: [] });
});

test('SK-TAKE-ROOT, SKILL-5, MOVE-7: a prone player rolls too, and with MA 0 then needs 4+ to stand', () => {
  const after = scene({ home: ['1 8,5 prone take-root'] })
    .rolling({ 'stand-up': [4] })
    .when(acts);

  expect(rollOrder(after)).toEqual(['take-root', 'stand-up']);
  expect(after.player('home-1')).toMatchObject({ status: 'standing', ma: 0 });
});
