import { describe, expect, test } from 'vitest';
import {
  activate,
  boot,
  chooseDie,
  decline,
  endActivation,
  endTurn,
  hit,
  kick,
  push,
  reroll,
  run,
  setup,
  stay,
  throwTo,
  useSkill,
} from '../support/actions.js';
import { given } from '../support/given.js';
import { afterTouchdown, atKickOff, CALM, DRIFT, HOME_LINE } from '../support/kick-offs.js';
import { offered, waitingFor } from '../support/readings.js';
import { STUN } from '../support/rolls.js';
import { chooseToss, ready, scriptedMatch } from '../support/scripted-match.js';

const duel = (home = 'st3', away = 'st3') => given({ home: [`1 8,5 ${home}`], away: [`1 9,5 ${away}`] });
const defaultOf = ({ decision }) => decision.default;

describe('the default', () => {
  test('is to be ready, and to receive after winning the toss', () => {
    const match = scriptedMatch();
    expect(match.referee.question.default).toEqual(ready);

    match.play(ready, ready);
    expect(match.referee.question.default).toEqual(chooseToss('receive'));
  });

  test('set-up is the first formation, of samples that say what else is accepted', () => {
    const after = afterTouchdown().when();

    expect(defaultOf(after)).toEqual(offered(after)[0]);
    expect(after.decision).toMatchObject({ exhaustive: false, accepts: expect.stringContaining('x 0-6') });
  });

  test("kick is to the middle of the receivers' zone", () => {
    const awayKicks = given({ active: 'away', firstKicker: 'home', home: ['1'], away: { turn: 8, players: ['1'] } });

    expect(defaultOf(atKickOff().exactly())).toEqual(kick('16,5'));
    expect(defaultOf(awayKicks.exactly(endTurn, setup('away', '1 13,5'), setup('home', '1 6,5')))).toEqual(kick('3,5'));
  });

  test('leaves everyone in place on a Quick Snap or a Perfect Defence', () => {
    const rolled = (dice) =>
      atKickOff()
        .rolling({ 'kick-off': dice, ...DRIFT })
        .exactly(kick('16,5'));

    expect(defaultOf(rolled([4, 4]))).toEqual(decline);
    expect(defaultOf(rolled([2, 2]))).toEqual(setup('home', ...HOME_LINE));
  });

  test('touchback goes to the first player listed', () => {
    const after = atKickOff()
      .rolling({ ...CALM, ...DRIFT })
      .exactly(kick('19,5'));

    expect(defaultOf(after)).toEqual({ type: 'touchback', player: 'away-1' });
  });

  test('ends a turn or an activation', () => {
    expect(defaultOf(duel().exactly())).toEqual(endTurn);
    expect(defaultOf(duel().exactly(activate('home-1', 'block')))).toEqual(endActivation);
  });

  test.each([
    ['st4', 'st3', [3, 6], 'defender-down'],
    ['st4', 'st3', [3, 5], 'stumble'],
    ['st4 block', 'st3', [3, 2], 'both-down'],
    ['st4 block', 'st3 dodge', [5, 2], 'both-down'],
    ['st4 block', 'st3 block', [2, 3], 'push'],
    ['st4', 'st3', [2, 3], 'push'],
    ['st4 block', 'st3 block', [1, 2], 'both-down'],
    ['st4', 'st3', [1, 2], 'both-down'],
    ['st3', 'st4', [3, 1], 'attacker-down'],
    ['st3', 'st4 block', [3, 2], 'both-down'],
    ['st3', 'st4', [2, 3], 'push'],
    ['st3', 'st4', [6, 2], 'both-down'],
    ['st3', 'st4 dodge', [2, 5], 'stumble'],
  ])('block die is the best for the chooser: %s against %s with %j takes %s', (home, away, dice, face) => {
    expect(defaultOf(duel(home, away).rolling({ block: dice }).exactly(hit))).toEqual(chooseDie(face));
  });

  test('push is straight back, or else the first option', () => {
    const blocked = given({ home: ['1 8,5'], away: ['1 9,5', '2 10,5'] })
      .rolling({ block: [3] })
      .exactly(hit);

    expect(
      defaultOf(
        duel()
          .rolling({ block: [3] })
          .exactly(hit),
      ),
    ).toEqual(push('10,5'));
    expect(defaultOf(blocked)).toEqual(offered(blocked)[0]);
  });

  test('is to stay rather than follow up', () => {
    expect(
      defaultOf(
        duel()
          .rolling({ block: [3] })
          .exactly(hit, push('10,5')),
      ),
    ).toEqual(stay);
  });

  test("uses a skill or a skill's re-roll, but no team re-roll", () => {
    const fumble = (player) =>
      given({ home: { rerolls: 1, players: [player] }, away: [], ball: '8,5' })
        .rolling({ pass: [1] })
        .exactly(throwTo('10,5'));

    expect(
      defaultOf(
        duel('st3', 'dodge')
          .rolling({ block: [5] })
          .exactly(hit),
      ),
    ).toEqual(useSkill('dodge', 'away-1'));
    expect(defaultOf(fumble('1 8,5 pass'))).toEqual(reroll('pass'));
    expect(defaultOf(fumble('1 8,5'))).toEqual(decline);
  });

  test('declines an interception, the apothecary and an argument', () => {
    const scene = given({
      home: ['1 8,5'],
      away: { apothecary: true, players: ['1 8,4 prone', '2 10,5'] },
      ball: '8,5',
    });
    const fouled = scene.rolling({ armour: [6, 6], injury: STUN });

    expect(scene.exactly(throwTo('12,5')).decision).toMatchObject({ kind: 'intercept', default: decline });
    expect(fouled.exactly(boot).decision).toMatchObject({ kind: 'apothecary', default: decline });
    expect(fouled.exactly(boot, decline).decision).toMatchObject({ kind: 'argue', default: decline });
  });
});

describe('a decision with one answer', () => {
  test('is not asked of block dice that show the same face', () => {
    expect(
      waitingFor(
        duel('st4')
          .rolling({ block: [3, 4] })
          .exactly(hit),
      ),
    ).toBe('home push');
  });

  test('is not asked of a push with one empty square', () => {
    const after = given({ home: ['1 8,5'], away: ['1 9,5', '2 10,4', '3 10,5'] })
      .rolling({ block: [3] })
      .exactly(hit);

    expect(waitingFor(after)).toBe('home follow-up');
  });

  test('is not asked of an activation with nothing left to do', () => {
    const after = given({ home: ['1 8,5 ma0'], away: [] })
      .rolling({ rush: [2, 2] })
      .exactly(run('9,5', '10,5'));

    expect(waitingFor(after)).toBe('home turn');
  });

  test('is not asked of a pass that nobody can intercept, or a failure that nothing can re-roll', () => {
    const after = given({ home: ['1 8,5'], away: ['1 15,9'], ball: '8,5' })
      .rolling({ pass: [1], bounce: [2] })
      .exactly(throwTo('10,5'));

    expect(after.asked).toEqual(['home turn', 'home activation', 'away turn']);
  });

  test('is not asked of a touchback with one player to take it', () => {
    const after = atKickOff({ away: ['1 13,5'] })
      .rolling({ ...CALM, ...DRIFT })
      .exactly(kick('19,5'));

    expect(after.carrier).toBe('away-1');
  });

  test('is still asked if it is a turn', () => {
    const after = given({ home: ['1 8,5'], away: [] }).exactly(endTurn);

    expect(waitingFor(after)).toBe('away turn');
    expect(offered(after)).toEqual([endTurn]);
  });
});

test('a decision on the way pauses a path, which then goes on', () => {
  const scene = given({ home: { rerolls: 1, players: ['1 8,5'] }, away: ['1 7,5'] });
  const path = run('9,5', '10,5', '11,5');

  expect(waitingFor(scene.rolling({ dodge: [1] }).exactly(path))).toBe('home reroll');
  expect(
    scene
      .rolling({ dodge: [1, 3] })
      .exactly(path, reroll('team'))
      .where('home-1'),
  ).toBe('standing 11,5');
});
