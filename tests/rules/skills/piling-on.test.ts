import { describe, expect, test } from 'vitest';
import {
  activate,
  block,
  boot,
  decline,
  followUp,
  hit,
  push,
  standingAnswer,
  stay,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { turnovers, waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS, STUN } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

const scene = (ruleset, home = '', away = '', rest = {}) =>
  given({ ruleset, home: [`1 8,5 piling-on ${home}`.trim()], away: [`1 9,5 ${away}`.trim()], ...rest });
const chase = [...hit, push('10,5'), followUp];
const use = useSkill('piling-on', 'home-1');
const SECOND_TIME = { armour: [...HOLDS, ...BREAKS], injury: STUN };

describe.each(['classic', 'sevens'])('%s', (ruleset) => {
  const felled = scene(ruleset).rolling({ block: [6] });

  test('SK-PILING-ON, GEN-7, TO-10: he goes prone to roll the armour again, with no roll of his own and no turnover', () => {
    const after = felled.rolling(SECOND_TIME).exactly(chase, use);

    expect(duellists(after)).toEqual(['prone 9,5', 'stunned 10,5']);
    expect(after.rolls('armour').map(({ player }) => player)).toEqual(['away-1', 'away-1']);
    expect(waitingFor(after)).toBe('home turn');
  });

  test('SK-PILING-ON: his coach is asked after the armour roll, and by default declines', () => {
    const holds = felled.rolling({ armour: HOLDS });

    expect(holds.exactly(chase).decision).toMatchObject({ side: 'home', kind: 'skill', default: decline });
    expect(duellists(holds.when(chase))).toEqual(['standing 9,5', 'prone 10,5']);
  });

  test('SK-PILING-ON: a coach who always uses it is not asked', () => {
    expect(felled.rolling(SECOND_TIME).exactly(standingAnswer('piling-on', 'always'), chase).where('away-1')).toBe(
      'stunned 10,5',
    );
  });

  test('SK-PILING-ON: a standing answer does not throw away a roll that broke the armour', () => {
    const after = felled
      .rolling({ armour: BREAKS, injury: STUN })
      .exactly(standingAnswer('piling-on', 'always'), chase);

    expect(duellists(after)).toEqual(['standing 9,5', 'stunned 10,5']);
  });

  test('SK-PILING-ON, RR-1: the second roll stands', () => {
    expect(waitingFor(felled.rolling({ armour: [...HOLDS, ...HOLDS] }).exactly(chase, use))).toBe('home turn');
  });

  test('SK-PILING-ON: he must have followed up a push', () => {
    expect(waitingFor(felled.rolling({ armour: HOLDS }).exactly(hit, push('10,5'), stay))).toBe('home turn');
  });

  test.each([
    ['Both Down', 'block', '', 2],
    ['Stand Firm', '', 'stand-firm', 6],
  ])('SK-PILING-ON: after %s there is no push, and he needs no follow-up', (_, home, away, die) => {
    const answers = away ? [useSkill(away, 'away-1'), use] : [use];
    const after = scene(ruleset, home, away)
      .rolling({ block: [die], ...SECOND_TIME })
      .exactly(hit, answers);

    expect(duellists(after)).toEqual(['prone 8,5', 'stunned 9,5']);
  });

  test('SK-PILING-ON, TO-9: if he held the ball, it bounces and that is a turnover', () => {
    const after = scene(ruleset, '', '', { ball: '8,5' })
      .rolling({ block: [6], ...SECOND_TIME, bounce: [2] })
      .exactly(chase, use);

    expect(turnovers(after)).toEqual(['TO-9']);
    expect(after).toMatchObject({ carrier: null, ball: '9,4' });
  });

  test.each([
    ['mighty-blow', [3, 5]],
    ['claw', [3, 4]],
  ])('SK-PILING-ON: %s applies to the new roll, though he is prone', (skill, dice) => {
    const after = scene(ruleset, skill)
      .rolling({ block: [6], armour: [...HOLDS, ...dice], injury: [3, 4] })
      .exactly(chase, use);

    expect(after.where('away-1')).toBe('stunned 10,5');
  });

  test('SK-PILING-ON: he cannot use it if he has gone down himself', () => {
    expect(
      waitingFor(
        scene(ruleset)
          .rolling({ block: [2], armour: [...HOLDS, ...HOLDS] })
          .exactly(hit),
      ),
    ).toBe('away turn');
  });

  test('SK-PILING-ON: a defender cannot use it', () => {
    expect(
      waitingFor(
        scene(ruleset, '', 'piling-on')
          .rolling({ block: [1], armour: HOLDS })
          .exactly(hit),
      ),
    ).toBe('away turn');
  });

  test('SK-PILING-ON: it does nothing in a foul', () => {
    const after = scene(ruleset, '', 'prone')
      .rolling({ armour: HOLDS, ...(ruleset === 'classic' && { referee: [1] }) })
      .exactly(boot);

    expect(waitingFor(after)).toBe('home turn');
  });

  test('SK-PILING-ON, BLITZ-2: it ends his Blitz', () => {
    const after = felled
      .rolling(SECOND_TIME)
      .exactly(activate('home-1', 'blitz'), block('away-1'), push('10,5'), followUp, use);

    expect(waitingFor(after)).toBe('home turn');
  });
});

test('SK-PILING-ON: in classic he may roll again though the armour broke, and the new roll stands', () => {
  const after = scene('classic')
    .rolling({ block: [6], armour: [...BREAKS, ...HOLDS] })
    .exactly(chase, use);

  expect(duellists(after)).toEqual(['prone 9,5', 'prone 10,5']);
});

test('SK-PILING-ON: it is never offered on the injury roll', () => {
  const after = scene('classic')
    .rolling({ block: [6], armour: BREAKS, injury: STUN })
    .exactly(chase, decline);

  expect(waitingFor(after)).toBe('home turn');
});

test('SK-PILING-ON, S7-13: in Sevens only a failed armour roll may be made again', () => {
  const after = scene('sevens')
    .rolling({ block: [6], armour: BREAKS, injury: STUN })
    .exactly(chase);

  expect(duellists(after)).toEqual(['standing 9,5', 'stunned 10,5']);
});

test('SK-PILING-ON, S7-13: a roll that breaks the armour through Mighty Blow has not failed', () => {
  const after = scene('sevens', 'mighty-blow')
    .rolling({ block: [6], armour: [3, 5], injury: STUN })
    .exactly(chase);

  expect(duellists(after)).toEqual(['standing 9,5', 'stunned 10,5']);
});
