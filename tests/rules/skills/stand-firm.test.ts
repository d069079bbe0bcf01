import { describe, expect, test } from 'vitest';
import {
  activate,
  decline,
  endTurn,
  hit,
  leap,
  move,
  push,
  reroll,
  run,
  standingAnswer,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

describe('when he is pushed', () => {
  const scene = given({ home: ['1 8,5'], away: ['1 9,5 stand-firm'] });
  const pushed = scene.rolling({ block: [3] });
  const use = useSkill('stand-firm', 'away-1');
  const chain = (words) => given({ home: ['1 8,5'], away: ['1 9,5', `2 10,5 ${words}`, '3 10,4', '4 10,6'] });

  test('SK-STAND-FIRM: he stays where he is, and no follow-up is offered', () => {
    const after = pushed.exactly(hit, use);

    expect(duellists(after)).toEqual(['standing 8,5', 'standing 9,5']);
    expect(waitingFor(after)).toBe('home turn');
  });

  test('SK-STAND-FIRM: his coach is asked, by default uses it, and may decline', () => {
    expect(pushed.exactly(hit).decision).toMatchObject({ side: 'away', kind: 'skill', default: use });
    expect(pushed.when(hit, decline).where('away-1')).toBe('standing 10,5');
  });

  test('SK-STAND-FIRM: a coach who always uses it is not asked', () => {
    expect(waitingFor(pushed.exactly(endTurn, standingAnswer('stand-firm', 'always'), endTurn, hit))).toBe('home turn');
  });

  test.each([5, 6])('SK-STAND-FIRM: a %i fells him where he stands', (die) => {
    expect(
      scene
        .rolling({ block: [die], armour: HOLDS })
        .when(hit)
        .where('away-1'),
    ).toBe('prone 9,5');
  });

  test('SK-STAND-FIRM: it keeps him out of the crowd', () => {
    expect(
      given({ home: ['1 8,1'], away: ['1 8,0 stand-firm'] })
        .rolling({ block: [3] })
        .when(hit)
        .where('away-1'),
    ).toBe('standing 8,0');
  });

  test('SK-STAND-FIRM, BLOCK-11: if a chain would push him, nobody in it moves', () => {
    const after = chain('stand-firm')
      .rolling({ block: [6], armour: HOLDS })
      .exactly(hit, push('10,5'), useSkill('stand-firm', 'away-2'));

    expect(['away-1', 'away-2'].map(after.where)).toEqual(['prone 9,5', 'standing 10,5']);
    expect(waitingFor(after)).toBe('home turn');
  });

  test('SK-STAND-FIRM, SKILL-5: a chain moves him while he is prone', () => {
    expect(
      chain('stand-firm prone')
        .rolling({ block: [3] })
        .when(hit)
        .where('away-2'),
    ).toBe('prone 11,5');
  });
});

describe('when he fails a dodge', () => {
  const scene = (words = '', rerolls = 0) =>
    given({ home: { rerolls, players: [`1 8,5 stand-firm ${words}`.trim()] }, away: ['1 9,5'], ball: '8,5' });
  const use = useSkill('stand-firm', 'home-1');

  test('SK-STAND-FIRM, TO-11: he stays where he was, with the ball, and his action ends with no turnover', () => {
    const after = scene()
      .rolling({ dodge: [6, 1] })
      .exactly(run('8,4', '7,4', '6,4'), use);

    expect(after.where('home-1')).toBe('standing 8,4');
    expect([after.carrier, waitingFor(after)]).toEqual(['home-1', 'home turn']);
  });

  test('SK-STAND-FIRM: the block of his Blitz is lost with the action', () => {
    const after = scene()
      .rolling({ dodge: [1] })
      .exactly(activate('home-1', 'blitz'), move('8,4'), use);

    expect(waitingFor(after)).toBe('home turn');
  });

  test('SK-STAND-FIRM: an absent coach uses it, and one who declines sees him fall', () => {
    const failed = scene().rolling({ dodge: [1] });

    expect(failed.when(run('7,5')).where('home-1')).toBe('standing 8,5');
    expect(
      failed
        .rolling({ armour: HOLDS, bounce: [4] })
        .when(run('7,5'), decline)
        .where('home-1'),
    ).toBe('prone 7,5');
  });

  test('SK-STAND-FIRM: a re-roll may be tried first', () => {
    expect(
      scene('', 1)
        .rolling({ dodge: [1, 1] })
        .exactly(run('7,5'), reroll('team'), use)
        .where('home-1'),
    ).toBe('standing 8,5');
  });

  test('SK-STAND-FIRM: it is no help against a failed rush, even out of a tackle zone', () => {
    expect(
      scene('ma0')
        .rolling({ rush: [1], armour: HOLDS, bounce: [4] })
        .exactly(run('7,5'))
        .where('home-1'),
    ).toBe('prone 7,5');
  });

  test('SK-STAND-FIRM, SK-LEAP: nor against a failed leap', () => {
    const after = scene('leap')
      .rolling({ leap: [1], armour: HOLDS, bounce: [4] })
      .exactly(activate('home-1', 'move'), leap('6,5'));

    expect(after.where('home-1')).toBe('prone 6,5');
  });
});
