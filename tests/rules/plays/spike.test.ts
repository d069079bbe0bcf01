import { describe, expect, test } from 'vitest';
import { argue, boot, endTurn, play } from '../../support/actions.js';
import { aftermath, BY_ONE, FAILS, holding, idle, WASTED, WORKS } from '../../support/plays.js';
import { needed, rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS, KNOCK_OUT, STUN } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

const scene = (more = {}) => holding('spike', 'human', { home: ['1 8,5', '2 3,3'], away: ['1 9,5 prone'], ...more });
const spike = play('spike', BY_ONE);
const UNSEEN = { ...WORKS, injury: STUN, armour: HOLDS, referee: [4] };
const SEEN = { ...UNSEEN, referee: [5] };

describe.each(['sevens', 'classic'])('in %s', (ruleset) => {
  test('SP-13: the victim takes an injury roll, the fouler an armour roll, and the referee needs 5', () => {
    const after = scene({ ruleset }).rolling(UNSEEN).when(spike, boot);
    expect(rollOrder(after)).toEqual(['special-play', 'injury', 'armour', 'referee']);
    expect(needed(after, 'referee')).toEqual([5]);
    expect(duellists(after)).toEqual(['prone 8,5', 'stunned 9,5']);
    expect(waitingFor(after)).toBe('home turn');
  });

  test('SP-13: being sent off is a turnover', () => {
    const after = scene({ ruleset }).rolling(SEEN).when(spike, boot);
    expect(after.where('home-1')).toBe('sent-off');
    expect(turnovers(after)).toEqual(['TO-7']);
  });

  test('SP-13: no assist or skill modifies his armour roll, and a double means nothing', () => {
    const after = scene({ ruleset, home: ['1 8,5 dirty-player', '2 10,5'], away: ['1 9,5 prone mighty-blow'] })
      .rolling({ ...UNSEEN, armour: [4, 4] })
      .when(spike, boot);
    expect(after.rolls('armour')).toMatchObject([{ player: 'home-1', needed: 9, modifiers: [] }]);
    expect(after.where('home-1')).toBe('prone 8,5');
  });
});

test('SP-13, FOUL-6: a classic referee who is watching already needs 3', () => {
  const after = scene({ ruleset: 'classic' })
    .rolling({ ...UNSEEN, armour: [...HOLDS, ...HOLDS], referee: [1, 2] })
    .when(boot, endTurn, endTurn, spike, boot);
  expect(needed(after, 'referee')).toEqual([6, 3]);
});

test('SP-13, FOUL-4: in classic, Dirty Player goes on the injury roll', () => {
  const after = scene({ ruleset: 'classic', home: ['1 8,5 dirty-player'] })
    .rolling({ ...UNSEEN, injury: [2, 4] })
    .when(spike, boot);
  expect(after.where('away-1')).toBe('knocked-out');
});

test('SP-13: hurting himself and dropping the ball are no turnover', () => {
  const after = scene({ ball: '8,5' })
    .rolling({ ...UNSEEN, armour: BREAKS, injury: [...STUN, ...KNOCK_OUT], bounce: [4] })
    .when(spike, boot);
  expect([after.where('home-1'), after.ball, after.carrier]).toEqual(['knocked-out', '7,5', null]);
  expect(waitingFor(after)).toBe('home turn');
});

test.each([
  ['sent-off', KNOCK_OUT],
  ['badly-hurt', [4, 6]],
])('SP-13: injured and sent off, he is %s', (status, injury) => {
  const after = scene()
    .rolling({ ...SEEN, armour: BREAKS, injury: [...STUN, ...injury] })
    .when(spike, boot);
  expect(after.where('home-1')).toBe(status);
  expect(turnovers(after)).toEqual(['TO-7']);
});

test('SP-13: the call may be argued', () => {
  const after = scene()
    .rolling({ ...SEEN, argue: [6] })
    .when(spike, boot, argue);
  expect([after.where('home-1'), waitingFor(after)]).toEqual(['prone 8,5', 'home turn']);
});

test('SP-13: it is gone once his action ends', () => {
  expect(scene().rolling(WORKS).when(spike, idle('home-1', 'foul')).state.effects).toEqual([]);
});

test('SP-13: if it fails he may foul in the usual way', () => {
  const after = scene()
    .rolling({ ...FAILS, armour: HOLDS })
    .when(spike, boot);
  expect(aftermath(after)).toEqual(WASTED);
  expect(duellists(after)).toEqual(['standing 8,5', 'prone 9,5']);
});

test('SP-13: it is refused once the team has had its Foul', () => {
  expect(scene().refuses(idle('home-2', 'foul'), spike).rule).toBe('SP-13');
});
