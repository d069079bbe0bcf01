import { describe, expect, test } from 'vitest';
import { cast, endTurn } from '../../support/actions.js';
import { needed, rollOrder, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { withWizard } from '../../support/wizards.js';

const fireball = cast('fireball', '9,5');

describe.each([
  { ruleset: 'sevens', length: 20, width: 11 },
  { ruleset: 'classic', length: 26, width: 15 },
])('in $ruleset', ({ ruleset, length, width }) => {
  const scene = (position) => withWizard({ ruleset, ...position });

  test('WIZ-3, WIZ-5: it covers nine squares, corners included, and both teams', () => {
    const after = scene({ home: ['1 8,4', '2 7,5'], away: ['1 9,5', '2 10,6', '3 11,5', '4 9,3', '5 9,7'] })
      .rolling({ fireball: [1, 1, 1] })
      .when(fireball);

    expect(after.rolls('fireball').map(({ player }) => player)).toEqual(['home-1', 'away-1', 'away-2']);
  });

  test.each([
    [3, 3, 'standing'],
    [3, 4, 'prone'],
    [1, 1, 'standing'],
    [1, 2, 'prone'],
    [5, 6, 'prone'],
    [6, 6, 'standing'],
  ])('WIZ-3: against AG %i, a %i leaves him %s', (ag, die, status) => {
    const after = scene({ away: [`1 9,5 ag${ag}`] })
      .rolling({ fireball: [die], armour: status === 'prone' ? HOLDS : [] })
      .when(fireball);

    expect(after.where('away-1')).toBe(`${status} 9,5`);
  });

  test('WIZ-3: it passes over players who are down', () => {
    expect(rollOrder(scene({ away: ['1 9,5 prone', '2 9,6 stunned'] }).when(fireball))).toEqual([]);
  });

  test('WIZ-3: every square of the pitch is offered, and the far corner will do', () => {
    const corner = `${length - 1},${width - 1}`;
    const cornered = scene({ away: [`1 ${corner}`] });
    const { squares } = cornered.when().decision.options.find(({ action }) => action.spell === 'fireball');
    const after = cornered.rolling({ fireball: [6], armour: HOLDS }).when(cast('fireball', corner));

    expect(squares).toHaveLength(length * width);
    expect(after.where('away-1')).toBe(`prone ${corner}`);
  });

  test.each([
    ['past the end line', cast('fireball', `${length},5`)],
    ['past a sideline', cast('fireball', `5,${width}`)],
    ['before the first row', cast('fireball', '5,-1')],
    ['at a player', cast('fireball', 'away-1')],
    ['at a square and a player', { ...fireball, target: 'away-1' }],
    ['at nothing', { type: 'cast', spell: 'fireball' }],
  ])('WIZ-3: it cannot be aimed %s', (_, action) => {
    expect(scene({ away: ['1 9,5'] }).refuses(action).rule).toBe('WIZ-3');
  });

  test('WIZ-3, RR-4: neither a team re-roll nor Pro repeats its die', () => {
    const after = scene({ home: { rerolls: 1, players: ['1 9,5 pro'] }, away: ['1 9,6'] })
      .rolling({ fireball: [6, 1], armour: HOLDS })
      .exactly(fireball);

    expect(after.asked).toEqual(['home turn', 'home turn']);
  });

  test('WIZ-6, S7-12: it hits like a Mighty Blow, so an 8 breaks AV 8', () => {
    const after = scene({ away: ['1 9,5'] })
      .rolling({ fireball: [6], armour: [4, 4], injury: [3, 4] })
      .when(fireball);

    expect(needed(after, 'armour')).toEqual([8]);
    expect(after.where('away-1')).toBe('stunned 9,5');
  });

  test('WIZ-6: the ball bounces only when every victim has been dealt with', () => {
    const after = scene({ away: ['1 9,5', '2 10,5'], ball: '9,5' })
      .rolling({ fireball: [6, 6], armour: [...HOLDS, ...HOLDS], bounce: [5, 5] })
      .when(fireball);

    expect(rollOrder(after)).toEqual(['fireball', 'fireball', 'armour', 'armour', 'bounce', 'bounce']);
    expect(after.ball).toBe('11,5');
  });

  test("WIZ-9, TO-10: felling the opponents' carrier, or his own player without the ball, is no turnover", () => {
    const after = scene({ home: ['1 8,5'], away: ['1 9,5'], ball: '9,5' })
      .rolling({ fireball: [6, 6], armour: [...HOLDS, ...HOLDS], bounce: [5] })
      .exactly(fireball);

    expect(turnovers(after)).toEqual([]);
    expect(waitingFor(after)).toBe('home turn');
  });

  test('WIZ-9: felling his own carrier is one, even if a team-mate catches the ball', () => {
    const after = scene({ home: ['1 10,5', '2 11,5'], ball: '10,5' })
      .rolling({ fireball: [6], armour: HOLDS, bounce: [5], catch: [6] })
      .exactly(fireball);

    expect(turnovers(after)).toEqual(['WIZ-9']);
    expect(after).toMatchObject({ carrier: 'home-2', active: 'away' });
  });

  test('WIZ-9: in the window there is no turn left to lose', () => {
    const after = scene({ home: ['1 9,5'], away: ['1 15,5'], ball: '9,5' })
      .rolling({ fireball: [6], armour: HOLDS, bounce: [5] })
      .exactly(endTurn, fireball);

    expect(turnovers(after)).toEqual([]);
    expect(waitingFor(after)).toBe('away turn');
  });

  test.each([
    ['at the start of the turn', []],
    ['in the window', [endTurn]],
  ])('WIZ-6, TD-1: a ball knocked into his hands in the end zone scores, %s', (_, before) => {
    const [goal, short] = [`${length - 1},5`, `${length - 2},5`];
    const after = scene({ home: [`1 ${goal}`], away: [`1 ${short}`], ball: short })
      .rolling({ fireball: [6], armour: HOLDS, bounce: [5], catch: [6] })
      .exactly(before, cast('fireball', `${length - 3},5`));

    expect(after.score).toBe('1-0');
    expect(waitingFor(after)).toBe('home setup');
  });
});

test.each([
  ['sevens', 'stunned 9,5'],
  ['classic', 'knocked-out'],
])('WIZ-6, S7-12: in %s, armour that breaks unaided and a 7 for injury leave him %s', (ruleset, outcome) => {
  const after = withWizard({ ruleset, away: ['1 9,5'] })
    .rolling({ fireball: [6], armour: [4, 5], injury: [3, 4] })
    .when(fireball);

  expect(after.where('away-1')).toBe(outcome);
});

test('WIZ-6, S7-15: a spell is no block, so Stunty adds nothing to the armour roll', () => {
  const after = withWizard({ away: ['1 9,5 stunty'] })
    .rolling({ fireball: [6], armour: [3, 4] })
    .when(fireball);

  expect(after.where('away-1')).toBe('prone 9,5');
});
