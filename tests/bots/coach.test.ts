import { describe, expect, test } from 'vitest';
import { coached } from './coached.js';

const FAR = '9 0,0 ma1';
const block = (player, target) => [
  { type: 'activate', player, as: 'block' },
  { type: 'block', target },
];

describe('with the ball', () => {
  test('it scores at once when no roll is needed, before a block that could go wrong', () => {
    const turn = coached({ home: ['1 14,5', '2 5,5 st5'], away: ['1 4,5'], ball: '14,5' });
    expect(turn.state.home.score).toBe(1);
    expect(turn.sent('block')).toEqual([]);
  });

  test('it runs round a tackle zone, and does not dodge through it', () => {
    const turn = coached({ home: ['1 13,5'], away: ['1 16,5 st6'], ball: '13,5' });
    expect(turn.state.home.score).toBe(1);
    expect(turn.rolls('dodge')).toEqual([]);
  });

  test('it rushes twice to score in its last turn, and not at all in mid-field in its first', () => {
    const last = coached({ home: { turn: 8, players: ['1 11,5'] }, away: [FAR], ball: '11,5' });
    expect([last.state.home.score, last.rolls('rush').length]).toEqual([1, 2]);
    const early = coached({ home: ['1 3,5'], away: [FAR], ball: '3,5' });
    expect([early.player('home-1').at.x, early.rolls('rush').length]).toEqual([9, 0]);
  });

  test('it hands off, or passes, to a team-mate who can score when the carrier cannot', () => {
    const last = (players, ball) => coached({ home: { turn: 8, players }, away: [FAR], ball });
    const near = last(['1 8,5', '2 13,5'], '8,5');
    expect([near.state.home.score, near.sent('hand-off').length]).toEqual([1, 1]);
    const far = last(['1 4,5', '2 15,5'], '4,5');
    expect([far.state.home.score, far.sent('pass').length]).toEqual([1, 1]);
  });

  test('team-mates gather round the carrier', () => {
    const turn = coached({ home: ['1 3,5 ma3', '2 3,2', '3 3,8'], away: ['1 15,5'], ball: '3,5' });
    const { x, y } = turn.player('home-1').at;
    for (const { at } of [turn.player('home-2'), turn.player('home-3')]) {
      expect(at.x).toBeGreaterThan(x);
      expect(Math.max(at.x - x, Math.abs(at.y - y))).toBeLessThanOrEqual(3);
    }
  });
});

describe('without it', () => {
  test('the surest hands fetch the ball, after the moves that need no roll', () => {
    const turn = coached({ home: ['1 3,4 ag2', '2 3,6 sure-hands', '3 1,1'], away: ['1 18,5'], ball: '5,5' });
    expect(turn.state.ball.carrier).toBe('home-2');
    expect(
      turn
        .sent('activate')
        .map(({ player }) => player)
        .at(-1),
    ).toBe('home-2');
    expect(turn.sent('activate')).toHaveLength(3);
  });

  test('it blitzes the carrier, and not a nearer opponent', () => {
    const turn = coached({ home: ['1 6,5 block'], away: ['1 10,5', '2 6,8'], ball: '10,5' });
    expect(turn.sent('block')).toEqual([{ type: 'block', target: 'away-1' }]);
    expect(turn.state.ball.carrier).not.toBe('away-1');
  });

  test('a prone player stands up to blitz the carrier', () => {
    const turn = coached({ home: ['1 8,5 prone'], away: ['1 10,5'], ball: '10,5' });
    expect(turn.sent('block')).toEqual([{ type: 'block', target: 'away-1' }]);
  });

  test('it makes a two-dice block before a one-die block, and none where the opponent would pick', () => {
    const turn = coached({
      home: ['1 9,2 block', '2 9,8 st4 block', '3 2,5 st2'],
      away: ['1 10,2', '2 10,8', '3 1,5 st4'],
    });
    expect(turn.sent('block').map(({ target }) => target)).toEqual(['away-2', 'away-1']);
  });

  test('it pushes an opponent away from its carrier', () => {
    const position = { home: ['1 9,5', '2 12,3 ma0'], away: ['1 10,5'], ball: '12,3' };
    const turn = coached(position, { block: [3] }, block('home-1', 'away-1'));
    expect(turn.sent('push')[0].to).not.toEqual({ x: 11, y: 4 });
  });

  test('a carrier follows up toward the end zone, and not away from it', () => {
    const follows = (foe) =>
      coached({ home: ['1 9,5'], away: [`1 ${foe}`], ball: '9,5' }, {}, block('home-1', 'away-1')).sent('follow-up')[0]
        .follow;
    expect([follows('10,5'), follows('8,5')]).toEqual([true, false]);
  });
});

describe('what can be used once', () => {
  const duel = (home, dice) =>
    coached({ home: { ...home, players: ['1 9,5'] }, away: ['1 10,5'] }, dice, block('home-1', 'away-1'));

  test('a team re-roll goes on Attacker Down and on a failed pick-up, and not on a push', () => {
    expect(duel({ rerolls: 1 }, { block: [1] }).sent('reroll')).toHaveLength(1);
    expect(duel({ rerolls: 1 }, { block: [3] }).sent('reroll')).toHaveLength(0);
    const fetch = coached({ home: { rerolls: 1, players: ['1 3,5'] }, away: [FAR], ball: '5,5' }, { 'pick-up': [1] });
    expect(fetch.state.ball.carrier).toBe('home-1');
  });

  test('the apothecary sees to a casualty, and not to a stunned player', () => {
    const hurt = (injury) => duel({ apothecary: true }, { block: [1], armour: [6, 6], injury }).sent('use-apothecary');
    expect([hurt([5, 5]).length, hurt([1, 1]).length]).toEqual([1, 0]);
  });

  test('the wizard strikes the carrier, and saves his spell while there is none', () => {
    const position = { home: { wizard: true, players: ['1 1,1 ma1'] }, away: ['1 10,3'] };
    expect(coached({ ...position, ball: '10,3' }).player('away-1').status).toBe('prone');
    expect(coached(position).sent('cast')).toEqual([]);
  });

  test('an Assassin is kept for the carrier, until the match is nearly over', () => {
    const home = { desperateMeasure: 'assassin', players: ['1 1,1 ma1'] };
    const victims = (position) =>
      coached({ home, away: ['1 10,3', '2 12,5'], ...position })
        .sent('desperate-measure')
        .map(({ target }) => target);
    expect(victims({ ball: '12,5' })).toEqual(['away-2']);
    expect(victims({})).toEqual([]);
    expect(victims({ half: 2, home: { ...home, turn: 7 } })).toHaveLength(1);
  });

  test('Heroic Effort turns a push on the carrier into a sack, and is not spent on a lineman', () => {
    const home = { race: 'dwarf', rerolls: 1, specialPlays: ['heroic-effort'], players: ['1 9,5'] };
    const plays = (ball) =>
      coached({ home, away: ['1 10,5 block dodge'], ball }, { block: [3] }, block('home-1', 'away-1')).sent(
        'special-play',
      );
    expect([plays('10,5').length, plays(undefined).length]).toEqual([1, 0]);
  });
});
