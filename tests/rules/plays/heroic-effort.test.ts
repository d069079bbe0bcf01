import { expect, test } from 'vitest';
import { activate, block, endTurn, hit, play, reroll } from '../../support/actions.js';
import { aftermath, FAILS, FREE, holding, WASTED, WORKS } from '../../support/plays.js';
import { waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

const scene = (more = {}) => holding('heroic-effort', 'dwarf', { home: ['1 8,5'], away: ['1 9,5'], ...more });
const effort = play('heroic-effort');

test('SP-24: Attacker Down becomes Defender Down, which Dodge does not help against', () => {
  const after = scene({ away: ['1 9,5 dodge block'] })
    .rolling({ ...WORKS, block: [1], armour: HOLDS })
    .when(hit, effort);
  expect(duellists(after)).toEqual(['standing 8,5', 'prone 10,5']);
  expect(waitingFor(after)).toBe('home turn');
});

test('SP-24: a stronger defender loses his choice', () => {
  const after = scene({ away: ['1 9,5 st7'] })
    .rolling({ ...WORKS, block: [1, 2, 3], armour: HOLDS })
    .when(hit, effort);
  expect(after.where('away-1')).toBe('prone 10,5');
  expect(after.asked).not.toContain('away block-die');
});

test('SP-24: it serves one block only', () => {
  const after = scene({ home: ['1 8,5', '2 8,8'], away: ['1 9,5', '2 9,8'] })
    .rolling({ ...WORKS, block: [1, 3], armour: HOLDS })
    .when(hit, effort, activate('home-2', 'block'), block('away-2'));
  expect(after.where('away-2')).toBe('standing 10,8');
});

test('SP-24: if it fails the dice stand, with no re-roll left for this turn', () => {
  const after = scene({ rerolls: 2 })
    .rolling({ ...FAILS, block: [3] })
    .exactly(hit, effort);
  expect(aftermath(after)).toEqual({ ...WASTED, rerolls: 1 });
  expect(waitingFor(after)).toBe('home push');
});

test('SP-24, SP-5: when it is free it may follow a re-roll, or a re-roll may follow its failure', () => {
  const free = scene({ options: FREE });
  expect(
    free
      .rolling({ ...WORKS, block: [1, 1], armour: HOLDS })
      .when(hit, reroll('team'), effort)
      .where('away-1'),
  ).toBe('prone 10,5');
  expect(
    free
      .rolling({ ...FAILS, block: [1, 3] })
      .when(hit, effort, reroll('team'))
      .where('away-1'),
  ).toBe('standing 10,5');
});

test('SP-24, SP-4: it is not offered to a Big Guy', () => {
  expect(
    waitingFor(
      scene({ home: ['1 8,5 big-guy'] })
        .rolling({ block: [3] })
        .exactly(hit),
    ),
  ).toBe('home push');
});

test("SP-24: it is refused before the dice, and not offered on the opponent's", () => {
  expect(scene().refuses(effort).rule).toBe('SP-24');
  expect(
    waitingFor(
      scene()
        .rolling({ block: [3] })
        .exactly(endTurn, activate('away-1', 'block'), block('home-1')),
    ),
  ).toBe('away push');
});
