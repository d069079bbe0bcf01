import { describe, expect, test } from 'vitest';
import { cast } from '../../support/actions.js';
import { needed, turnovers } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { withWizard } from '../../support/wizards.js';

const bolt = (to) => cast('lightning-bolt', to);
const tested = (after) => after.rolls('lightning-bolt').map(({ player }) => player);
const MISS = [1, 2];
const HIT = [2, 2];

describe.each([
  { ruleset: 'sevens', lastX: 19, lastY: 10 },
  { ruleset: 'classic', lastX: 25, lastY: 14 },
])('in $ruleset', ({ ruleset, lastX, lastY }) => {
  const scene = (position) => withWizard({ ruleset, ...position });

  test('WIZ-4, WIZ-5: it covers a strip two wide and five deep, from the sideline in, and both teams', () => {
    const after = scene({ home: ['1 10,2'], away: ['1 9,4', '2 10,0', '3 9,5', '4 8,1', '5 11,1'] })
      .rolling({ 'lightning-bolt': [...MISS, ...MISS, ...MISS] })
      .when(bolt('9,0'));

    expect(tested(after)).toEqual(['away-2', 'home-1', 'away-1']);
    expect(after.happened('knocked-down')).toEqual([]);
  });

  test('WIZ-4: from the other sideline it runs the other way', () => {
    const after = scene({ away: [`1 9,${lastY - 5}`, `2 10,${lastY - 4}`, `3 9,${lastY}`] })
      .rolling({ 'lightning-bolt': [...MISS, ...MISS] })
      .when(bolt(`9,${lastY}`));

    expect(tested(after)).toEqual(['away-3', 'away-2']);
  });

  test('WIZ-4: the first total above AG knocks that player down and stops the bolt', () => {
    const after = scene({ away: ['1 9,0 ag4', '2 9,1', '3 9,2'] })
      .rolling({ 'lightning-bolt': [...HIT, ...HIT], armour: HOLDS })
      .when(bolt('9,0'));

    expect(['away-1', 'away-2', 'away-3'].map(after.where)).toEqual(['standing 9,0', 'prone 9,1', 'standing 9,2']);
  });

  test.each([
    [1, ['away-1', 'away-2']],
    [2, ['away-2', 'away-1']],
  ])('WIZ-4: of two at one depth, a %i on the coin gives the order %j', (coin, order) => {
    const after = scene({ away: ['1 9,2', '2 10,2'] })
      .rolling({ 'lightning-order': [coin], 'lightning-bolt': [...MISS, ...MISS] })
      .when(bolt('9,0'));

    expect(tested(after)).toEqual(order);
  });

  test('WIZ-4: a hit on the first of two at one depth spares the other', () => {
    const after = scene({ away: ['1 9,2', '2 10,2'] })
      .rolling({ 'lightning-order': [2], 'lightning-bolt': HIT, armour: HOLDS })
      .when(bolt('9,0'));

    expect(['away-1', 'away-2'].map(after.where)).toEqual(['standing 9,2', 'prone 10,2']);
  });

  test('WIZ-4: it passes over players who are down', () => {
    const after = scene({ away: ['1 9,0 prone', '2 10,1 stunned', '3 9,1'] })
      .rolling({ 'lightning-bolt': MISS })
      .when(bolt('9,0'));

    expect(tested(after)).toEqual(['away-3']);
  });

  test('WIZ-4: every neighbouring pair on either sideline is offered, and the last takes in the end zone', () => {
    const deep = scene({ away: [`1 ${lastX},1`] });
    const { squares } = deep.when().decision.options.find(({ action }) => action.spell === 'lightning-bolt');

    expect(squares).toHaveLength(2 * lastX);
    expect(tested(deep.rolling({ 'lightning-bolt': MISS }).when(bolt(`${lastX - 1},0`)))).toEqual(['away-1']);
  });

  test.each(['9,1', '0,5', '-1,0', `${lastX},0`, `9,${lastY + 1}`, 'away-1'])(
    'WIZ-4: it cannot start from %s',
    (aim) => {
      expect(scene({ away: ['1 9,0'] }).refuses(bolt(aim)).rule).toBe('WIZ-4');
    },
  );

  test('WIZ-6, WIZ-9: it hits like a Mighty Blow, and on his own carrier it is a turnover', () => {
    const after = scene({ home: ['1 9,2'], ball: '9,2' })
      .rolling({ 'lightning-bolt': HIT, armour: [4, 4], injury: [3, 4], bounce: [5] })
      .when(bolt('9,0'));

    expect(needed(after, 'armour')).toEqual([8]);
    expect(after.where('home-1')).toBe('stunned 9,2');
    expect(after.ball).toBe('10,2');
    expect(turnovers(after)).toEqual(['WIZ-9']);
  });
});
