import { expect, test } from 'vitest';
import { activate, argue, block, boot, endTurn, foul, kick, move } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { atKickOff, LANDS } from '../../support/kick-offs.js';
import { needed, turnovers, waitingFor } from '../../support/readings.js';
import { BREAKS, HOLDS, KNOCK_OUT } from '../../support/rolls.js';

const ruleset = 'classic';
/** home-1 and home-2 stand over away-1, and far from them away-2 stands over home-3. */
const brawl = ({ home = {}, ...others } = {}) =>
  given({
    ruleset,
    home: { players: ['1 8,5', '2 10,5', '3 3,3 prone', '4 24,5'], ...home },
    away: ['1 9,5 prone', '2 3,4'],
    ...others,
  });
const alone = given({ ruleset, home: ['1 8,5'], away: ['1 9,5 prone'] });
/** The dice of harmless fouls, one for each die of the referee. */
const fouls = (...referee) => ({ referee, armour: referee.flatMap(() => HOLDS) });
const secondBoot = [activate('home-2', 'foul'), foul('away-1')];
const revenge = [activate('away-2', 'foul'), foul('home-3')];
const watched = ({ state }) => ['home', 'away'].filter((side) => state[side].conditions.includes('watched-by-referee'));

test('FOUL-2: the armour roll has +1, so an 8 breaks AV 8, and the injury roll has nothing', () => {
  const after = alone.rolling({ armour: [3, 5], injury: [3, 4], referee: [1] }).when(boot);

  expect(needed(after, 'armour')).toEqual([8]);
  expect(after.where('away-1')).toBe('stunned 9,5');
});

test('FOUL-2: an assist comes on top', () => {
  expect(needed(brawl().rolling(fouls(1)).when(boot), 'armour')).toEqual([7]);
});

test.each([
  [5, 'standing 8,5', []],
  [6, 'sent-off', ['TO-7']],
])("FOUL-5: the opposing coach's %i for a first foul leaves the fouler %s", (die, outcome, lost) => {
  const after = alone.rolling(fouls(die)).when(boot);

  expect(after.rolls('referee')).toMatchObject([{ side: 'away', needed: 6 }]);
  expect(after.where('home-1')).toBe(outcome);
  expect(turnovers(after)).toEqual(lost);
});

test('FOUL-5: a double means nothing', () => {
  expect(waitingFor(alone.rolling({ armour: [2, 2], referee: [5] }).exactly(boot))).toBe('home turn');
});

test('FOUL-5, FOUL-7: the referee is rolled for after an injury too, and the injury stands', () => {
  const after = alone.rolling({ armour: BREAKS, injury: KNOCK_OUT, referee: [6] }).when(boot);

  expect(['home-1', 'away-1'].map(after.where)).toEqual(['sent-off', 'knocked-out']);
  expect(after.happened('sent-off')).toMatchObject([{ rule: 'FOUL-5' }]);
});

test.each([
  [3, 'standing 10,5'],
  [4, 'sent-off'],
])('FOUL-5, FOUL-6: once the team is watched, a %i leaves its next fouler %s', (die, outcome) => {
  expect(brawl().rolling(fouls(1, die)).when(boot, endTurn, endTurn, secondBoot).where('home-2')).toBe(outcome);
});

test('FOUL-6, ARG-1: he watches the team after a sending-off too, and after a won argument', () => {
  const spotted = alone.rolling(fouls(6));
  const forgiven = spotted.rolling({ argue: [6] }).when(boot, argue);

  expect(watched(spotted.when(boot))).toEqual(['home']);
  expect(watched(forgiven)).toEqual(['home']);
  expect(forgiven.where('home-1')).toBe('standing 8,5');
});

test('FOUL-6: only one team is watched, and a foul by the other moves his eye', () => {
  const scene = brawl();

  expect(watched(scene.rolling(fouls(1, 5)).when(boot, endTurn, revenge))).toEqual(['away']);
  expect(needed(scene.rolling(fouls(1, 5, 5)).when(boot, endTurn, revenge, endTurn, secondBoot), 'referee')).toEqual([
    6, 6, 6,
  ]);
});

test('FOUL-6: a touchdown does not turn his eye away', () => {
  const after = brawl({ ball: '24,5' }).rolling(fouls(1)).when(boot, activate('home-4', 'move'), move('25,5'));

  expect(after.score).toBe('1-0');
  expect(watched(after)).toEqual(['home']);
});

test('FOUL-6, END-2: half time does', () => {
  const after = brawl({ home: { turn: 8 } })
    .rolling(fouls(1))
    .when(boot, endTurn, endTurn);

  expect(after.state.half).toBe(2);
  expect(watched(after)).toEqual([]);
});

test('FOUL-5, RR-4: his roll cannot be re-rolled', () => {
  expect(
    waitingFor(
      brawl({ home: { rerolls: 1 } })
        .rolling(fouls(6))
        .exactly(boot),
    ),
  ).toBe('home argue');
});

test.each([
  ['away', [1, 1, 6, 6], [], 'standing 13,6'],
  ['home', [6, 6, 1, 1], [6], 'sent-off'],
])('KO-3, FOUL-5: Get the Ref spares its winner alone, here %s', (_, contest, referee, outcome) => {
  const after = atKickOff({ ruleset, home: ['1 12,5'], away: ['1 13,5', '2 13,6'] })
    .rolling({ 'kick-off': [1, 2], 'get-the-ref': contest, ...LANDS })
    .rolling({ block: [2, 2], armour: [...HOLDS, ...HOLDS, ...HOLDS], referee })
    .when(
      kick('19,7'),
      activate('away-1', 'block'),
      block('home-1'),
      endTurn,
      activate('away-2', 'foul'),
      foul('home-1'),
    );

  expect(after.where('away-2')).toBe(outcome);
});
