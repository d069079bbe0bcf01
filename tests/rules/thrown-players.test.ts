import { describe, expect, test } from 'vitest';
import { activate, move, moveTo, push, reroll, throwTeamMate } from '../support/actions.js';
import { given } from '../support/given.js';
import { needed, offeredSquares, turnovers, waitingFor } from '../support/readings.js';
import { BREAKS, HOLDS, KNOCK_OUT, STUN } from '../support/rolls.js';

const THROWER = '1 8,5 throw-team-mate';
const MATE = '2 7,5 right-stuff';
const scene = (more = {}) => given({ home: [THROWER, MATE], away: [], ...more });
const toss = (to = '11,5') => [activate('home-1', 'pass'), throwTeamMate('home-2', to)];
const PERFECT = { pass: [6], landing: [6] };
/** In Sevens a throw of three squares counts as Long, so a 4 neither fumbles nor finds its mark. */
const INACCURATE = { pass: [4] };
const BOTH_HOLD = [...HOLDS, ...HOLDS];

describe('the throw', () => {
  test('TTM-1, ACT-4: he may move first, and the throw ends his action', () => {
    const after = scene({ home: ['1 9,5 throw-team-mate', MATE] })
      .rolling(PERFECT)
      .exactly(activate('home-1', 'pass'), move('8,5'), throwTeamMate('home-2', '11,5'));

    expect(after.where('home-2')).toBe('standing 11,5');
    expect(waitingFor(after)).toBe('home turn');
  });

  test("TTM-1: it takes the team's one Pass action", () => {
    expect(scene().refuses(activate('home-1', 'move'), throwTeamMate('home-2', '11,5')).rule).toBe('TTM-1');
    expect(scene().rolling(PERFECT).refuses(toss(), activate('home-2', 'pass')).rule).toBe('ACT-4');
  });

  test.each([
    ['a team-mate two squares away', 'home-2'],
    ['a prone team-mate', 'home-3'],
    ['an opponent', 'away-1'],
    ['himself', 'home-1'],
    ['a player who is not in the match', 'home-9'],
  ])('TTM-1: he cannot throw %s', (_, player) => {
    const crowd = scene({
      home: [`${THROWER} right-stuff`, '2 6,5 right-stuff', '3 7,5 prone right-stuff'],
      away: ['1 9,5 right-stuff'],
    });

    expect(crowd.refuses(activate('home-1', 'pass'), throwTeamMate(player, '11,5')).rule).toBe('TTM-1');
  });

  test('TTM-1: a thrown carrier keeps the ball', () => {
    expect(scene({ ball: '7,5' }).rolling(PERFECT).when(toss())).toMatchObject({
      carrier: 'home-2',
      ball: '11,5',
      active: 'home',
    });
  });

  test.each([
    ['classic', 'quick', 'short', '11,5', 4],
    ['classic', 'short', 'long', '14,5', 5],
    ['classic', 'long', 'long-bomb', '18,5', 6],
    ['sevens', 'quick', 'long', '11,5', 5],
    ['sevens', 'short', 'long-bomb', '14,5', 6],
  ])('TTM-2, S7-19: in %s what measures as %s from the thrower counts as %s', (ruleset, measured, counted, to, die) => {
    const after = scene({ ruleset }).rolling(PERFECT).when(toss(to));

    expect(after.happened('team-mate-aimed')).toMatchObject([{ measured, counted }]);
    expect(needed(after, 'pass')).toEqual([die]);
  });

  test('TTM-2, S7-19: one square further is not allowed', () => {
    expect(scene({ ruleset: 'classic' }).refuses(toss('19,5')).rule).toBe('PASS-4');
    expect(scene().refuses(toss('15,5')).rule).toBe('S7-19');
  });

  test("TTM-2, PASS-2: nor is the thrower's own square, or one off the pitch", () => {
    expect(['8,5', '8,-1'].map((to) => scene().refuses(toss(to)).rule)).toEqual(['PASS-2', 'PASS-2']);
  });

  test('TTM-2, WEA-6, S7-20: a blizzard looks at the counted band, which in Sevens leaves no throw', () => {
    const snow = scene({ ruleset: 'classic', weather: 'blizzard' });

    expect(snow.rolling(PERFECT).when(toss()).where('home-2')).toBe('standing 11,5');
    expect(snow.refuses(toss('12,5')).rule).toBe('WEA-6');
    expect(scene({ weather: 'blizzard' }).refuses(toss('9,5')).rule).toBe('WEA-6');
  });

  test.each([
    ['a tackle zone', 5, { away: ['1 8,4'] }],
    ['Foul Appearance', 5, { away: ['1 8,2 foul-appearance'] }],
    ['the sun', 5, { weather: 'very-sunny' }],
    ['Accurate', 3, { home: [`${THROWER} accurate`, MATE] }],
    ['Strong Arm', 3, { home: [`${THROWER} strong-arm`, MATE] }],
    ['Nerves of Steel in a tackle zone', 4, { home: [`${THROWER} nerves-of-steel`, MATE], away: ['1 8,4'] }],
  ])('TTM-3, WEA-3: with %s a throw that counts as Short needs %i', (_, die, more) => {
    const after = scene({ ruleset: 'classic', ...more })
      .rolling(PERFECT)
      .when(toss());

    expect([needed(after, 'pass'), needed(after, 'landing')]).toEqual([[die], [3]]);
  });

  test('TTM-3, SK-PASS: Pass may re-roll it', () => {
    const after = scene({ home: [`${THROWER} pass`, MATE] })
      .rolling({ pass: [1, 5], landing: [6] })
      .exactly(toss(), reroll('pass'));

    expect(after.where('home-2')).toBe('standing 11,5');
  });

  test('TTM-3, INT-4: there is no interception and no Pass Block, even if he holds the ball', () => {
    expect(
      waitingFor(
        scene({ away: ['1 10,5 pass-block'], ball: '7,5' })
          .rolling(PERFECT)
          .exactly(toss()),
      ),
    ).toBe('home turn');
  });

  test('TTM-5, TTM-9: on a fumble he is knocked down where he stood, with no landing roll or turnover', () => {
    const after = scene()
      .rolling({ pass: [1], armour: HOLDS })
      .exactly(toss());

    expect(after.where('home-2')).toBe('prone 7,5');
    expect(waitingFor(after)).toBe('home turn');
  });

  test('TTM-5, WEA-3: the sun counts toward a fumble', () => {
    expect(
      scene({ weather: 'very-sunny' })
        .rolling({ pass: [3], armour: HOLDS })
        .when(toss())
        .where('home-2'),
    ).toBe('prone 7,5');
  });
});

describe('the landing', () => {
  test('TTM-4, TTM-6: an accurate throw puts him on the target square, with +1 to land', () => {
    const after = scene()
      .rolling({ pass: [5], landing: [3] })
      .when(toss());

    expect(after.where('home-2')).toBe('standing 11,5');
    expect(needed(after, 'landing')).toEqual([3]);
  });

  test('TTM-4, TTM-6: an inaccurate throw scatters three times, and has no bonus', () => {
    const after = scene()
      .rolling({ ...INACCURATE, scatter: [5, 5, 7], landing: [4] })
      .when(toss());

    expect(after.where('home-2')).toBe('standing 13,6');
    expect(needed(after, 'landing')).toEqual([4]);
  });

  test('TTM-4: only the last square of the scatter matters, and it may be the one that he left', () => {
    const after = scene()
      .rolling({ ...INACCURATE, scatter: [4, 4, 4], landing: [4] })
      .when(toss('10,5'));

    expect(['home-1', 'home-2'].map(after.where)).toEqual(['standing 8,5', 'standing 7,5']);
  });

  test('TTM-6, AG-3: tackle zones on the square count, even for a Stunty player', () => {
    const after = scene({ home: [THROWER, `${MATE} stunty`], away: ['1 12,4', '2 12,6'] })
      .rolling(PERFECT)
      .when(toss());

    expect(needed(after, 'landing')).toEqual([5]);
  });

  test('TTM-6, TTM-9, TO-10: on a failed landing he is knocked down there, with no turnover', () => {
    const after = scene()
      .rolling({ pass: [6], landing: [2], armour: BREAKS, injury: STUN })
      .when(toss());

    expect(after.where('home-2')).toBe('stunned 11,5');
    expect(waitingFor(after)).toBe('home turn');
  });

  test.each([
    ['a failed landing', { pass: [6], landing: [2] }, '11,4'],
    ['a fumble', { pass: [1] }, '7,4'],
  ])('TTM-9, TO-9: with the ball, %s is a turnover', (_, dice, ball) => {
    const after = scene({ ball: '7,5' })
      .rolling({ ...dice, armour: HOLDS, bounce: [2] })
      .when(toss());

    expect(after).toMatchObject({ ball, carrier: null, active: 'away' });
  });

  test("TTM-9: the thrower's own ball is not at stake", () => {
    expect(
      scene({ ball: '8,5' })
        .rolling({ pass: [1], armour: HOLDS })
        .when(toss()),
    ).toMatchObject({ carrier: 'home-1', active: 'home' });
  });

  test('TTM-6, MOVE-12: a ball in the square bounces, with no turnover', () => {
    expect(
      scene({ ball: '11,5' })
        .rolling({ ...PERFECT, bounce: [5] })
        .when(toss()),
    ).toMatchObject({ ball: '12,5', carrier: null, active: 'home' });
  });

  test('TTM-10: being thrown is not his action, so he may take it afterwards', () => {
    expect(scene().rolling(PERFECT).when(toss(), activate('home-2', 'move'), moveTo('17,5')).where('home-2')).toBe(
      'standing 17,5',
    );
  });

  test('TTM-10: one who has acted may be thrown, but not act again', () => {
    expect(scene().rolling(PERFECT).refuses(activate('home-2', 'move'), toss(), activate('home-2', 'move')).rule).toBe(
      'TURN-3',
    );
  });

  test('TTM-10, TD-1: landing with the ball in the end zone scores, if he stays on his feet', () => {
    const near = scene({ home: ['1 16,5 throw-team-mate', '2 15,5 right-stuff'], away: ['1'], ball: '15,5' });

    expect(near.rolling(PERFECT).when(toss('19,5')).score).toBe('1-0');
    expect(near.rolling({ pass: [6], landing: [1], armour: HOLDS, bounce: [4] }).when(toss('19,5')).score).toBe('0-0');
  });
});

describe('onto another player', () => {
  const onto = (more) => scene(more).rolling({ pass: [6], armour: BOTH_HOLD });

  test('TTM-7, TTM-9: the occupant is pushed, both go down and roll for armour, and it is no turnover', () => {
    const after = onto({ away: ['1 11,5 block dodge'] }).when(toss(), push('12,4'));

    expect(['home-2', 'away-1'].map(after.where)).toEqual(['prone 11,5', 'prone 12,4']);
    expect(after.rolls('armour').map(({ player }) => player)).toEqual(['away-1', 'home-2']);
    expect(waitingFor(after)).toBe('home turn');
  });

  test.each([
    ['11,5', ['12,4', '12,5', '12,6']],
    ['11,6', ['11,7', '12,6', '12,7']],
  ])('TTM-7, BLOCK-8: the active coach pushes a player in %s away from the thrower', (at, squares) => {
    const after = scene({ away: [`1 ${at}`] })
      .rolling({ pass: [6] })
      .exactly(toss(at));

    expect(waitingFor(after)).toBe('home push');
    expect(offeredSquares(after)).toEqual(squares);
  });

  test('TTM-7, TTM-9: he may come down on the thrower, who is pushed in any direction', () => {
    const backfires = scene().rolling({ ...INACCURATE, scatter: [4, 4, 4] });
    const after = backfires.rolling({ armour: BOTH_HOLD }).when(toss(), push('7,5'));

    expect(offeredSquares(backfires.exactly(toss()))).toHaveLength(8);
    expect(['home-1', 'home-2'].map(after.where)).toEqual(['prone 7,5', 'prone 8,5']);
    expect(after.active).toBe('away');
  });

  test('TTM-7, BLOCK-11: a chain push fells only the first occupant', () => {
    const after = onto({ away: ['1 11,5', '2 12,4', '3 12,5', '4 12,6'] }).when(toss());

    expect(['away-1', 'away-3'].map(after.where)).toEqual(['prone 12,5', 'standing 13,5']);
  });

  test('TTM-7, BLOCK-10: the occupant may go into the crowd', () => {
    const after = scene({ away: ['1 8,0'] })
      .rolling({ pass: [6], injury: KNOCK_OUT, armour: HOLDS })
      .when(toss('8,0'));

    expect(['home-2', 'away-1'].map(after.where)).toEqual(['prone 8,0', 'knocked-out']);
  });

  test('TTM-7: an occupant who is down already is pushed, and rolls for armour all the same', () => {
    expect(
      onto({ away: ['1 11,5 stunned'] })
        .when(toss())
        .where('away-1'),
    ).toBe('stunned 12,5');
  });

  test("TTM-7: an occupant's ball bounces from where he falls, and the thrower's skills add nothing", () => {
    const after = onto({ home: [`${THROWER} mighty-blow`, MATE], away: ['1 11,5'], ball: '11,5' })
      .rolling({ bounce: [5] })
      .when(toss());

    expect(after).toMatchObject({ ball: '13,5', active: 'home' });
    expect(needed(after, 'armour')).toEqual([9, 9]);
  });

  test('TTM-7, SK-STAND-FIRM: one who stands firm falls in his own square, and the thrown player scatters on', () => {
    const after = onto({ away: ['1 11,5 stand-firm'] })
      .rolling({ scatter: [2] })
      .when(toss());

    expect(['home-2', 'away-1'].map(after.where)).toEqual(['prone 11,4', 'prone 11,5']);
  });

  test('TTM-9: knocking down a team-mate is a turnover', () => {
    expect(onto({ home: [THROWER, MATE, '3 11,5'] }).when(toss()).active).toBe('away');
  });

  test('TTM-9, TO-10: pushing a team-mate into the crowd is not', () => {
    const after = scene({ home: [THROWER, MATE, '3 8,0'] })
      .rolling({ pass: [6], injury: STUN, armour: HOLDS })
      .when(toss('8,0'));

    expect(after.where('home-3')).toBe('reserve');
    expect(turnovers(after)).toEqual([]);
  });

  test('TTM-9, TO-9: a thrown carrier who hits an opponent loses the ball and the turn', () => {
    expect(
      onto({ away: ['1 11,5'], ball: '7,5' })
        .rolling({ bounce: [2] })
        .when(toss()),
    ).toMatchObject({ ball: '11,4', active: 'away' });
  });
});

describe('off the pitch', () => {
  const wide = (more = {}) =>
    scene({ home: ['1 8,2 throw-team-mate', '2 7,2 right-stuff'], ...more }).rolling({
      ...INACCURATE,
      scatter: [5, 2],
    });

  test.each([
    ['reserve', STUN],
    ['knocked-out', KNOCK_OUT],
  ])('TTM-8, TO-10: the crowd leaves him %s, with no armour roll or turnover', (status, injury) => {
    const after = wide().rolling({ injury }).when(toss('9,0'));

    expect(after.where('home-2')).toBe(status);
    expect(waitingFor(after)).toBe('home turn');
  });

  test('TTM-8, TO-9: his ball is thrown in from the last square that he crossed, and it is a turnover', () => {
    const after = wide({ ball: '7,2' })
      .rolling({ injury: STUN, 'throw-in-direction': [3], 'throw-in-distance': [2, 3], bounce: [5] })
      .when(toss('9,0'));

    // From 10,0 it flies four squares straight in, and bounces.
    expect(after.ball).toBe('11,4');
    expect(turnovers(after)).toEqual(['TO-9']);
  });
});
