import { expect, test } from 'vitest';
import { activate, block, hit, move, push, standingAnswer, stay } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS, STUN } from '../../support/rolls.js';
import { duellists, strengths } from '../../support/skill-readings.js';

const duel = (home = '', away = '') => given({ home: [`1 8,5 frenzy ${home}`.trim()], away: [`1 9,5 ${away}`.trim()] });
const blitz = [activate('home-1', 'blitz'), block('away-1')];

test('SK-FRENZY: he follows up, blocks again and follows up again, unasked, and stops at two blocks', () => {
  const after = duel()
    .rolling({ block: [3, 3] })
    .exactly(hit, push('10,5'), push('11,5'));

  expect(duellists(after)).toEqual(['standing 10,5', 'standing 11,5']);
  expect(waitingFor(after)).toBe('home turn');
});

test('SK-FRENZY: he follows up even if his coach never does', () => {
  const after = duel()
    .rolling({ block: [3, 3] })
    .when(standingAnswer('follow-up', 'never'), hit);

  expect(after.where('home-1')).toBe('standing 10,5');
});

test('SK-FRENZY: he follows up a knock-down, and does not block again', () => {
  expect(
    duellists(
      duel()
        .rolling({ block: [6], armour: HOLDS })
        .when(hit),
    ),
  ).toEqual(['standing 9,5', 'prone 10,5']);
});

test('SK-FRENZY, SK-DODGE: a stumble that Dodge turns into a push brings the second block', () => {
  const after = duel('', 'dodge')
    .rolling({ block: [5, 6], armour: HOLDS })
    .when(hit);

  expect(duellists(after)).toEqual(['standing 10,5', 'prone 11,5']);
});

test('SK-FRENZY, TO-1: the second block can fell him', () => {
  expect(
    turnovers(
      duel()
        .rolling({ block: [3, 1], armour: HOLDS })
        .when(hit),
    ),
  ).toEqual(['TO-1']);
});

test('SK-FRENZY: it does nothing when he defends', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5 frenzy'] })
    .rolling({ block: [3] })
    .when(hit);

  expect(duellists(after)).toEqual(['standing 8,5', 'standing 10,5']);
});

test('SK-FRENZY, BLITZ-1: in a Blitz each block costs 1 MA', () => {
  expect(
    duel()
      .rolling({ block: [3, 3] })
      .when(blitz).state.activation.movementUsed,
  ).toBe(2);
});

test('SK-FRENZY, BLITZ-1: with no MA left he must rush for the second block', () => {
  const after = duel('ma1')
    .rolling({ block: [3, 3], rush: [2] })
    .when(blitz);

  expect(rollOrder(after)).toEqual(['block', 'rush', 'block']);
});

test('SK-FRENZY, BLITZ-1: if that rush fails he falls where he is, and there is no second block', () => {
  const after = duel('ma1')
    .rolling({ block: [3], rush: [1], armour: HOLDS })
    .when(blitz);

  expect(duellists(after)).toEqual(['prone 9,5', 'standing 10,5']);
});

test('SK-FRENZY, BLITZ-1: with neither MA nor a rush left he only follows up', () => {
  const after = given({ home: ['1 7,5 ma0 frenzy'], away: ['1 9,5'] })
    .rolling({ rush: [2, 2], block: [3] })
    .when(activate('home-1', 'blitz'), move('8,5'), block('away-1'));

  expect(duellists(after)).toEqual(['standing 9,5', 'standing 10,5']);
});

test('SK-FRENZY, ACT-2: in a Block action the second block is free', () => {
  expect(
    rollOrder(
      duel('ma0')
        .rolling({ block: [3, 3] })
        .when(hit),
    ),
  ).toEqual(['block', 'block']);
});

test('SK-FRENZY, BLOCK-4: assists are counted afresh', () => {
  const after = given({ home: ['1 8,5 frenzy', '2 11,4'], away: ['1 9,5'] })
    .rolling({ block: [3, 3, 3] })
    .when(hit);

  expect(strengths(after)).toEqual(['3 v 3', '4 v 3']);
});

test('SK-FRENZY, SK-HORNS: Horns carries over to the second block', () => {
  const after = given({ home: ['1 7,5 frenzy horns'], away: ['1 9,5'] })
    .rolling({ block: [3, 3, 3, 3] })
    .when(activate('home-1', 'blitz'), move('8,5'), block('away-1'));

  expect(strengths(after)).toEqual(['4 v 3', '4 v 3']);
});

test('SK-FRENZY, SK-HORNS: following up does not earn Horns for the second block', () => {
  expect(
    strengths(
      duel('horns')
        .rolling({ block: [3, 3] })
        .when(blitz),
    ),
  ).toEqual(['3 v 3', '3 v 3']);
});

test('SK-FRENZY, SK-MULTIPLE-BLOCK: after a Multiple Block he may stay, and does not block again', () => {
  const after = given({ home: ['1 8,5 st6 frenzy multiple-block'], away: ['1 9,5', '2 9,6'] })
    .rolling({ block: [3] })
    .when(activate('home-1', 'block'), block('away-1', 'away-2'), stay, stay);

  expect(after.where('home-1')).toBe('standing 8,5');
});

test('SK-FRENZY, SK-STAND-FIRM: he blocks again when the defender stands firm', () => {
  const after = duel('', 'stand-firm')
    .rolling({ block: [3, 6], armour: HOLDS })
    .when(hit);

  expect(duellists(after)).toEqual(['standing 8,5', 'prone 9,5']);
});

test('SK-FRENZY: there is no second block after Both Down, though both stay up', () => {
  expect(
    strengths(
      duel('block', 'block')
        .rolling({ block: [2] })
        .when(hit),
    ),
  ).toHaveLength(1);
});

test('SK-FRENZY, BLOCK-13: he follows up a push into the crowd, and that is all', () => {
  const after = given({ home: ['1 8,1 frenzy'], away: ['1 8,0'] })
    .rolling({ block: [3], injury: STUN })
    .when(hit);

  expect(duellists(after)).toEqual(['standing 8,0', 'reserve']);
});

test('SK-FRENZY, BLOCK-2: a carrier pushed into the end zone scores before any second block', () => {
  const after = given({ home: ['1 2,5 frenzy'], away: ['1 1,5'], ball: '1,5' })
    .rolling({ block: [3] })
    .when(hit);

  expect(after.score).toBe('0-1');
});

test('SK-FRENZY, TD-2: nor does he block again once he has followed up and scored', () => {
  const after = given({ home: ['1 18,4 frenzy'], away: ['1 19,5'], ball: '18,4' })
    .rolling({ block: [3] })
    .when(hit);

  expect(after.score).toBe('1-0');
});
