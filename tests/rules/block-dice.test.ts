import { expect, test } from 'vitest';
import { activate, block, chooseDie, followUp, hit, move, push, reroll } from '../support/actions.js';
import { given } from '../support/given.js';
import { offered, rollOrder, waitingFor } from '../support/readings.js';
import { BREAKS, HOLDS, KNOCK_OUT } from '../support/rolls.js';

/** The two strengths when home-1 at 8,5 blocks away-1 at 9,5, with these others around them. */
function strengths(home, away, dice) {
  const after = given({ home: ['1 8,5', ...home], away: ['1 9,5', ...away] })
    .rolling({ block: Array(dice).fill(3) })
    .when(hit);
  const [{ attack, defence }] = after.happened('strengths-compared');
  return [attack.total, defence.total];
}

const duel = given({ home: ['1 8,5'], away: ['1 9,5'] });

test.each(['away-2', 'away-3', 'away-4', 'away-9', 'home-2'])(
  'BLOCK-1: the target is a standing opponent next to him, which %s is not',
  (target) => {
    const scene = given({ home: ['1 8,5', '2 7,5'], away: ['1 9,5', '2 8,4 prone', '3 8,6 stunned', '4 10,5'] });

    expect(scene.refuses(activate('home-1', 'block'), block(target)).rule).toBe('BLOCK-1');
  },
);

test('BLOCK-2: dice, re-roll, choice, push, follow-up, fall, armour, injury and bounce come in that order', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5 st4'] }, away: ['1 9,5'], ball: '9,5' })
    .rolling({ block: [1, 1, 3, 6], armour: BREAKS, injury: KNOCK_OUT, bounce: [5] })
    .exactly(hit, reroll('team'), chooseDie('defender-down'), push('10,5'), followUp);
  const story = after.events.filter(({ type }) => ['asked', 'rolled', 'knocked-down'].includes(type));

  expect(story.map((event) => event.for ?? event.kind ?? event.type).join(' ')).toBe(
    'turn activation block reroll block block-die push follow-up knocked-down armour injury bounce turn',
  );
});

test('BLOCK-3, BLOCK-5: every assist adds 1, with no limit and no question asked', () => {
  expect(strengths(['2 10,4', '3 10,6', '4 9,4', '5 9,6'], [], 3)).toEqual([7, 3]);
});

test('BLOCK-4: an assist stands next to the opposing player, not merely next to his own', () => {
  expect(strengths(['2 7,5'], ['2 11,5'], 1)).toEqual([3, 3]);
  expect(strengths([], ['2 10,4'], 1)).toEqual([3, 3]);
  expect(strengths([], ['2 7,5'], 2)).toEqual([3, 4]);
});

test('BLOCK-4: a player who is down gives no assist', () => {
  expect(strengths(['2 10,4 prone'], ['2 7,5 stunned'], 1)).toEqual([3, 3]);
});

test("BLOCK-4: another opponent's tackle zone cancels an assist, in attack or defence", () => {
  expect(strengths(['2 10,4', '3 6,5'], ['2 11,3', '3 7,5'], 1)).toEqual([3, 3]);
  expect(strengths(['2 10,4', '3 6,5 prone'], ['2 11,3 prone', '3 7,5'], 1)).toEqual([4, 4]);
});

test('BLOCK-5: a player assists after his own action, and assisting leaves another his', () => {
  const after = given({ home: ['1 8,5', '2 11,3', '3 10,6'], away: ['1 9,5'] })
    .rolling({ block: [3, 3] })
    .when(activate('home-2', 'move'), move('10,4'), hit);

  expect(after.happened('strengths-compared')[0].attack.total).toBe(5);
  expect(offered(after)).toContainEqual(activate('home-3', 'move'));
});

test.each([
  [4, 3, 2, 'home'],
  [6, 3, 2, 'home'],
  [7, 3, 3, 'home'],
  [3, 4, 2, 'away'],
  [2, 4, 2, 'away'],
  [2, 5, 3, 'away'],
])('BLOCK-6: ST %i against ST %i rolls %i dice, and %s picks', (own, opposing, dice, chooser) => {
  const after = given({ home: [`1 8,5 st${own}`], away: [`1 9,5 st${opposing}`] })
    .rolling({ block: [1, 3, 6].slice(0, dice) })
    .exactly(hit);

  expect(after.rolls('block')).toMatchObject([{ side: 'home' }]);
  expect(waitingFor(after)).toBe(`${chooser} block-die`);
});

test('BLOCK-6: only a face that was rolled can be picked', () => {
  const scene = given({ home: ['1 8,5 st4'], away: ['1 9,5'] }).rolling({ block: [1, 3] });

  expect(scene.refuses(hit, chooseDie('defender-down')).rule).toBe('BLOCK-6');
});

test.each([
  [1, 'prone 8,5', 'standing 9,5', 1],
  [2, 'prone 8,5', 'prone 9,5', 2],
  [3, 'standing 8,5', 'standing 10,5', 0],
  [4, 'standing 8,5', 'standing 10,5', 0],
  [5, 'standing 8,5', 'prone 10,5', 1],
  [6, 'standing 8,5', 'prone 10,5', 1],
])('BLOCK-6, BLOCK-7: one die showing %i leaves the attacker %s and the defender %s', (die, own, opposing, falls) => {
  const after = duel.rolling({ block: [die], armour: Array(falls).fill(HOLDS).flat() }).when(hit);

  expect(['home-1', 'away-1'].map(after.where)).toEqual([own, opposing]);
});

test("BLOCK-17: when both go down, the defender's rolls come first, then the attacker's, then the bounce", () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5'], ball: '9,5' })
    .rolling({ block: [2], armour: [...BREAKS, ...HOLDS], injury: KNOCK_OUT, bounce: [4, 4] })
    .when(hit);

  expect(rollOrder(after)).toEqual(['block', 'armour', 'injury', 'armour', 'bounce', 'bounce']);
  expect(['home-1', 'away-1'].map(after.where)).toEqual(['prone 8,5', 'knocked-out']);
  expect(after.ball).toBe('7,5');
});
