import { describe, expect, test } from 'vitest';
import {
  activate,
  decline,
  endTurn,
  handOff,
  hit,
  intercept,
  move,
  moveTo,
  pass,
  standingAnswer,
  throwTeamMate,
  throwTo,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, offered, rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

/** The pass goes from 4,5 to 10,5, so the ruler covers x 5 to 9 and y 4 to 6. It needs a 5. */
const scene = (away, { thrower = '', mates = [] } = {}) =>
  given({ home: [`1 4,5 ${thrower}`.trim(), '2 10,5', ...mates], away, ball: '4,5' });
const lurking = scene(['1 7,8 pass-block']);
const aim = throwTo('10,5');
const use = useSkill('pass-block', 'away-1');
const COMPLETE = { pass: [6], catch: [6] };

test('SK-PASS-BLOCK, PASS-1: his coach is asked once the pass is aimed, before any roll, and by default declines', () => {
  expect(lurking.exactly(aim).decision).toMatchObject({
    side: 'away',
    kind: 'skill',
    about: 'away-1',
    default: decline,
  });
  expect(lurking.rolling(COMPLETE).when(aim).where('away-1')).toBe('standing 7,8');
});

test('SK-PASS-BLOCK: a coach who never uses it is not asked', () => {
  const after = lurking.rolling(COMPLETE).exactly(endTurn, standingAnswer('pass-block', 'never'), endTurn, aim);

  expect(after.carrier).toBe('home-2');
});

test('SK-PASS-BLOCK: he moves up to 3 squares, and may then intercept', () => {
  const after = lurking.rolling({ intercept: [6] }).exactly(aim, use, move('7,7', '7,6', '7,5'), intercept('away-1'));

  expect(after).toMatchObject({ carrier: 'away-1', ball: '7,5' });
});

test('SK-PASS-BLOCK: he may end next to the thrower, who must still throw, at -1', () => {
  const after = scene(['1 2,8 pass-block']).rolling(COMPLETE).exactly(aim, use, moveTo('3,6'));

  expect(needed(after, 'pass')).toEqual([6]);
});

test('SK-PASS-BLOCK: he may end next to the target', () => {
  const after = scene(['1 12,8 pass-block']).rolling(COMPLETE).exactly(aim, use, moveTo('11,6'));

  expect(needed(after, 'catch')).toEqual([4]);
});

test('SK-PASS-BLOCK: he may not end anywhere else', () => {
  expect(lurking.refuses(aim, use, move('7,7')).rule).toBe('SK-PASS-BLOCK');
});

test('SK-PASS-BLOCK: he cannot rush for a fourth square', () => {
  expect(lurking.refuses(aim, use, move('7,7', '7,6', '7,5', '7,4')).rule).toBe('SK-PASS-BLOCK');
  expect(lurking.refuses(aim, use, moveTo('7,4')).rule).toBe('SK-PASS-BLOCK');
});

test('SK-PASS-BLOCK: the move is free: it takes no MA, and he still has his own action', () => {
  const after = scene(['1 7,8 ma1 pass-block'])
    .rolling(COMPLETE)
    .when(aim, use, moveTo('7,5'), endTurn, activate('away-1', 'move'), move('7,4'));

  expect(after.where('away-1')).toBe('standing 7,4');
});

test.each([
  ['no such square is within 3', '1 7,10 pass-block'],
  ['he is prone', '1 7,8 prone pass-block'],
  ['he is prone, though he has Jump Up', '1 7,8 prone pass-block jump-up'],
])('SK-PASS-BLOCK: it is not offered when %s', (_, blocker) => {
  expect(scene([blocker]).rolling(COMPLETE).exactly(aim).carrier).toBe('home-2');
});

describe('out of a tackle zone', () => {
  const marked = (skills = '') => scene([`1 7,8 pass-block ${skills}`.trim()], { mates: ['3 7,9'] });
  const path = move('7,7', '7,6');

  test('SK-PASS-BLOCK, RR-7: he dodges as usual, with his own re-roll', () => {
    const after = marked('dodge')
      .rolling({ dodge: [2, 3] })
      .exactly(aim, use, path);

    expect(after.where('away-1')).toBe('standing 7,6');
    expect(waitingFor(after)).toBe('away intercept');
  });

  test('SK-PASS-BLOCK: a fall ends his move, is no turnover, and the pass goes on', () => {
    const after = marked()
      .rolling({ dodge: [2], armour: HOLDS, ...COMPLETE })
      .exactly(aim, use, path);

    expect(after.where('away-1')).toBe('prone 7,7');
    expect(after).toMatchObject({ carrier: 'home-2', active: 'home' });
  });
});

test('SK-PASS-BLOCK: several players may each use it', () => {
  const after = scene(['1 7,8 pass-block', '2 7,2 pass-block']).exactly(
    aim,
    use,
    moveTo('7,6'),
    useSkill('pass-block', 'away-2'),
    moveTo('7,4'),
  );

  expect(offered(after)).toEqual([intercept('away-1'), intercept('away-2'), decline]);
});

test("SK-PASS-BLOCK, SK-DUMP-OFF: it works against a Dump-Off, with no team re-roll or turnover though it is his team's turn", () => {
  const after = given({
    home: { rerolls: 1, players: ['1 8,5', '2 11,8 pass-block'] },
    away: ['1 9,5 dump-off', '2 12,5', '3 11,9'],
    ball: '9,5',
  })
    .rolling({ dodge: [1], armour: HOLDS, ...COMPLETE, block: [3] })
    .exactly(hit, useSkill('dump-off', 'away-1'), pass('12,5'), useSkill('pass-block', 'home-2'), move('11,7', '11,6'));

  expect(rollOrder(after)).toEqual(['dodge', 'armour', 'pass', 'catch', 'block']);
  expect(turnovers(after)).toEqual([]);
});

test('SK-PASS-BLOCK, SK-HAIL-MARY-PASS: against a Hail Mary he may mark the target, but there is nothing to intercept', () => {
  const blind = scene(['1 16,8 pass-block'], { thrower: 'hail-mary-pass' });
  const after = blind
    .rolling({ pass: [2], scatter: [2, 2, 2], bounce: [2] })
    .exactly(throwTo('18,5'), use, moveTo('17,6'));

  expect(after.where('away-1')).toBe('standing 17,6');
  expect(blind.refuses(throwTo('18,5'), use, moveTo('15,5')).rule).toBe('SK-PASS-BLOCK');
});

test('SK-PASS-BLOCK: it does not work against a thrown team-mate', () => {
  const after = given({ home: ['1 4,5 throw-team-mate', '2 4,4 right-stuff'], away: ['1 6,8 pass-block'] })
    .rolling({ pass: [6], landing: [6] })
    .exactly(activate('home-1', 'pass'), throwTeamMate('home-2', '7,5'));

  expect(after.where('home-2')).toBe('standing 7,5');
});

test('SK-PASS-BLOCK, HAND-1: nor against a hand-off', () => {
  const after = scene(['1 5,8 pass-block'], { mates: ['3 5,5'] })
    .rolling({ catch: [6] })
    .exactly(activate('home-1', 'hand-off'), handOff('home-3'));

  expect(after.carrier).toBe('home-3');
});
