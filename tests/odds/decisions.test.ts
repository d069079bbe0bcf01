import { describe, expect, test } from 'vitest';
import { activate, measure, move, moveTo, pass, standingAnswer, useSkill } from '../support/actions.js';
import { square } from '../support/given.js';
import { after, toSquare, written } from '../support/odds.js';

const acting = (as, position, ...more) => after(position, [activate('home-1', as), ...more]).odds;

describe('paths', () => {
  test('each has its rolls and its chance', () => {
    const { paths } = acting('move', { home: ['1 5,5 ma1'], away: ['1 4,5'], ball: '7,5' });

    expect(toSquare(paths, '7,5')).toEqual({
      to: square('7,5'),
      path: [square('6,5'), square('7,5')],
      rolls: [
        { for: 'dodge', needed: 3, at: square('6,5') },
        { for: 'rush', needed: 2, at: square('7,5') },
        { for: 'pick-up', needed: 3, at: square('7,5') },
      ],
      chance: { numerator: 10, denominator: 27, decimal: 0.3704 },
    });
  });

  test('a team re-roll can change which is safest', () => {
    // Past away-1 it is a dodge at 8/9 with Dodge, or a rush at 5/6. The team's re-roll makes the rush 35/36.
    const past = (rerolls) =>
      toSquare(acting('move', { home: { rerolls, players: ['1 5,6 ma4 dodge'] }, away: ['1 7,6'] }).paths, '9,5');

    expect([past(0), past(1)].map(({ rolls, chance }) => [rolls[0].for, written(chance)])).toEqual([
      ['dodge', '8/9'],
      ['rush', '35/36'],
    ]);
  });

  test('a re-roll that is spent is not counted', () => {
    const position = { home: ['1 5,5 ma0 sure-feet'], away: [] };
    const next = (rush) =>
      after(position, [activate('home-1', 'move'), move('6,5')], { dice: { rush } }).odds.paths[0].chance;

    expect([next([6]), next([1, 6])].map(written)).toEqual(['35/36', '5/6']);
  });

  test('a shadower is counted exactly nearby, and a figure that leaves him out says so', () => {
    const { paths } = acting('move', { home: ['1 5,5 ma9'], away: ['1 4,5 shadowing'] });

    // Three slower, he keeps up 6 times in 36: 2/3 × (5/6 + 1/6 × 2/3).
    expect(written(toSquare(paths, '7,5').chance)).toBe('17/27');
    expect(toSquare(paths, '7,5').estimated).toBeUndefined();
    // The first dodge and two rushes.
    expect(toSquare(paths, '16,5')).toMatchObject({ chance: { numerator: 25, denominator: 54 }, estimated: true });
  });

  test('one who cannot break free of Tentacles still has his paths', () => {
    const { paths } = acting('move', { home: ['1 5,5 st1'], away: ['1 4,5 st7 tentacles'] });

    expect(written(toSquare(paths, '8,5').chance)).toBe('0/1');
  });

  test('a Pass Block has no team re-roll', () => {
    const away = { rerolls: 1, players: ['1 8,7 pass-block'] };
    const position = { home: ['1 5,5', '2 11,5', '3 8,8'], away, ball: '5,5' };

    const { player, paths } = acting('pass', position, pass('11,5'), useSkill('pass-block', 'away-1'));

    expect([player, written(toSquare(paths, '8,5').chance)]).toEqual(['away-1', '2/3']);
  });
});

test('cards and standing answers change nothing', () => {
  const players = ['1 7,5 diving-tackle'];
  const plain = acting('move', { home: ['1 5,5 pro'], away: players });
  const away = { players, desperateMeasure: 'banana-skin', specialPlays: ['custard-pie'] };

  expect(acting('move', { home: ['1 5,5 pro'], away }, standingAnswer('pro', 'never'))).toEqual(plain);
});

describe('at the turn', () => {
  const position = { home: ['1 8,5 st4', '2 8,8', '3 2,2 prone bone-head'], away: ['1 9,5', '2 9,8 st4'] };

  test('every Block action is listed', () => {
    expect(
      after(position, []).odds.blocks.map((it) => [it.player, it.target, it.dice, it.chooser, written(it.chance)]),
    ).toEqual([
      ['home-1', 'away-1', 2, 'home', '5/9'],
      ['home-2', 'away-2', 2, 'away', '1/9'],
    ]);
  });

  test('a player is taken to have passed his roll to act, and to have stood up', () => {
    const { activation, paths } = after(position, [], { supposing: { player: 'home-3' } }).odds;

    expect(activation).toMatchObject({
      rolls: [{ for: 'bone-head', needed: 2 }],
      chance: { numerator: 5, denominator: 6 },
    });
    expect(['5,2', '6,2', '7,2'].map((to) => written(toSquare(paths, to).chance))).toEqual(['1/1', '5/6', '25/36']);
    expect(toSquare(paths, '8,2')).toBeUndefined();
  });
});

test('Horns count once he has moved', () => {
  const position = { home: ['1 8,5 horns'], away: ['1 9,5'] };
  const blitz = activate('home-1', 'blitz');

  const moved = after(position, [blitz, moveTo('8,4')], { dice: { dodge: [6] }, squaresMoved: 1 });

  expect([after(position, [blitz]).odds, moved.odds].map(({ blocks }) => blocks[0].dice)).toEqual([1, 2]);
});

test('a Multiple Block is against both, unless one of them repels it', () => {
  const both = (second) =>
    acting('block', {
      home: ['1 8,5 st4 multiple-block'],
      away: ['1 9,5 st2 dodge', `2 9,6 st2 ${second}`],
    }).blocks.find(({ secondTarget }) => secondTarget === 'away-2');

  expect(written(both('ag3').chance)).toBe('1/3');
  // 5/6 × 1/3, and else two dice against the one who has Dodge: 1/6 × 11/36.
  expect(written(both('foul-appearance').chance)).toBe('71/216');
});

test('a Frenzy whose push sets the ball bouncing is given for its first block, and says so', () => {
  const position = { home: ['1 8,5 frenzy strip-ball'], away: ['1 9,5', '2 11,5', '3 11,4'], ball: '9,5' };

  expect(acting('block', position).blocks).toMatchObject([
    { chance: { numerator: 1, denominator: 3 }, estimated: true },
  ]);
});

test('every square in range has its pass', () => {
  const { odds, referee } = after({ home: ['1 5,5', '2 8,5'], away: ['1 5,8'], ball: '5,5' }, [
    activate('home-1', 'pass'),
  ]);
  const summary = (to) => {
    const { band, receiver, interceptors, chance } = toSquare(odds.passes, to);
    return [band, receiver, interceptors.map(({ player }) => player), written(chance)];
  };

  expect(odds.passes.map(({ to }) => to)).toEqual(referee.question.offers.findLast(({ squares }) => squares).squares());
  expect(summary('8,5')).toEqual(['short', 'home-2', [], '1/3']);
  expect(summary('5,0')).toEqual(['long', null, [], '1/3']);
  expect(summary('5,10')).toEqual(['long', null, ['away-1'], '5/18']);
});

test('a card that has been declared is counted', () => {
  const home = { desperateMeasure: 'set-piece', players: ['1 5,5', '2 8,5'] };

  const { passes } = acting('pass', { home, away: [], ball: '5,5' }, measure('set-piece'));

  expect(passes.map(({ receiver, chance }) => [receiver, written(chance)])).toEqual([['home-2', '1/1']]);
});

test('hand-offs and leaps', () => {
  const { handOffs, leaps } = acting('hand-off', { home: ['1 5,5 leap', '2 6,5 catch'], away: [], ball: '5,5' });

  expect(handOffs.map(({ target, chance }) => [target, written(chance)])).toEqual([['home-2', '8/9']]);
  expect(written(toSquare(leaps, '7,5').chance)).toBe('1/2');
});
