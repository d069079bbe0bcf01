import { expect, test } from 'vitest';
import {
  activate,
  argue,
  decline,
  endTurn,
  followUp,
  move,
  pass,
  play,
  push,
  run,
  useSkill,
} from '../../support/actions.js';
import { atKickOff, LANDS } from '../../support/kick-offs.js';
import { aftermath, FAILS, FREE, holding, idle, WASTED, WORKS } from '../../support/plays.js';
import { waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS } from '../../support/rolls.js';
import { duellists, strengths } from '../../support/skill-readings.js';

const scene = (more = {}) => holding('ill-get-you', 'high-elf', { home: ['1 8,5', '2 3,3'], away: ['1 9,5'], ...more });
const taunt = play('ill-get-you', { player: 'home-1', target: 'away-1' });
const PUSHED = { ...WORKS, block: [3] };

test("SP-25: the blocker's coach picks the push and follow-up, and losing him is no turnover", () => {
  const after = scene().rolling(PUSHED).exactly(taunt, push('7,4'), followUp, decline);
  expect(after.asked).toEqual(['home turn', 'away push', 'away follow-up', 'away argue', 'home turn']);
  expect(duellists(after)).toEqual(['standing 7,4', 'sent-off']);
});

test('SP-25: the player still has his action', () => {
  expect(scene().rolling(PUSHED).when(taunt, run('6,5')).where('home-1')).toBe('standing 6,5');
});

test('SP-25: if the player goes down it is a turnover, and the blocker still goes', () => {
  const after = scene()
    .rolling({ ...WORKS, block: [6], armour: HOLDS })
    .when(taunt);
  expect(duellists(after)).toEqual(['prone 7,5', 'sent-off']);
  expect(waitingFor(after)).toBe('away turn');
});

test('SP-25: assists count, and neither side may use a team re-roll', () => {
  const after = scene({ options: FREE, away: { rerolls: 1, players: ['1 9,5', '2 8,4'] } })
    .rolling({ ...WORKS, block: [1, 1], armour: HOLDS })
    .when(taunt);
  expect(strengths(after)).toEqual(['4 v 3']);
  expect(after.asked).toEqual(['home turn', 'away argue', 'home turn']);
});

const dumpOff = [useSkill('dump-off', 'home-1'), pass('6,5')];
const carrying = { home: ['1 8,5 dump-off', '2 6,5'], ball: '8,5' };

test("SP-25, SK-DUMP-OFF: a Dump-Off has no team re-roll, even in the thrower's own turn", () => {
  const after = scene({ ...carrying, options: FREE })
    .rolling({ ...PUSHED, pass: [1], bounce: [2] })
    .when(taunt, dumpOff);
  expect(after.asked).not.toContain('home reroll');
});

test('SP-25, SK-PASS-BLOCK: the blocker cannot use Pass Block against a Dump-Off', () => {
  const after = scene({ ...carrying, away: ['1 9,5 pass-block'] })
    .rolling({ ...PUSHED, pass: [6], catch: [6] })
    .when(taunt, dumpOff);
  expect(after.asked).not.toContain('away skill');
});

test('SP-25: Frenzy gives no second block', () => {
  expect(
    scene({ away: ['1 9,5 frenzy'] })
      .rolling(PUSHED)
      .when(taunt)
      .rolls('block'),
  ).toHaveLength(1);
});

test('SP-25: the call may be argued', () => {
  expect(
    scene()
      .rolling({ ...PUSHED, argue: [6] })
      .when(taunt, argue)
      .where('away-1'),
  ).toBe('standing 9,5');
});

test('SP-25, KO-3: Get the Ref keeps him on the pitch', () => {
  const bribed = atKickOff({ home: { race: 'high-elf', rerolls: 1, specialPlays: ['ill-get-you'] } }).rolling({
    ...LANDS,
    ...WORKS,
    block: [3, 3],
    'kick-off': [1, 2],
    'get-the-ref': [1, 1, 6, 6],
  });
  const after = bribed.when(
    activate('away-1', 'move'),
    move('12,4', '11,4', '10,4', '9,4', '8,4', '7,4'),
    endTurn,
    play('ill-get-you', { player: 'home-1', target: 'away-1' }),
  );
  expect(after.where('away-1')).toBe('standing 7,4');
});

test('SP-25: a blocker who is a casualty keeps that status', () => {
  expect(
    scene()
      .rolling({ ...WORKS, block: [1], armour: BREAKS, injury: [4, 6] })
      .when(taunt)
      .where('away-1'),
  ).toBe('badly-hurt');
});

test('SP-25: a ball that the blocker held bounces', () => {
  const after = scene({ ball: '9,5' })
    .rolling({ ...PUSHED, bounce: [5] })
    .when(taunt);
  expect([after.ball, after.carrier, waitingFor(after)]).toEqual(['10,5', null, 'home turn']);
});

test('SP-25, TD-1: a player who is pushed into the end zone with the ball scores', () => {
  expect(
    scene({ home: ['1 18,5'], away: ['1 17,5'], ball: '18,5' })
      .rolling(PUSHED)
      .when(taunt).score,
  ).toBe('1-0');
});

test('SP-25, TD-3: a blocker who follows up into the end zone with the ball scores before he goes', () => {
  const after = scene({ home: ['1 0,5'], away: ['1 1,4'], ball: '1,4' })
    .rolling({ ...PUSHED, bounce: [5] })
    .when(taunt, followUp);
  expect([after.score, after.where('away-1')]).toEqual(['0-1', 'sent-off']);
});

test('SP-25, SP-4: a Big Guy may be taunted, but cannot taunt', () => {
  expect(
    scene({ away: ['1 9,5 big-guy'] })
      .rolling(PUSHED)
      .when(taunt)
      .where('away-1'),
  ).toBe('sent-off');
  expect(scene({ home: ['1 8,5 big-guy'] }).refuses(taunt).rule).toBe('SP-4');
});

test('SP-25: if it fails nobody blocks', () => {
  const after = scene().rolling(FAILS).when(taunt);
  expect([aftermath(after), duellists(after)]).toEqual([WASTED, ['standing 8,5', 'standing 9,5']]);
});

test('SP-25: both must stand next to each other, at the start of the turn', () => {
  for (const more of [{ home: ['1 8,5 prone'] }, { away: ['1 9,5 prone'] }, { away: ['1 10,5'] }])
    expect(scene(more).refuses(taunt).rule).toBe('SP-25');
  expect(scene().refuses(idle('home-2'), taunt).rule).toBe('SP-25');
});
