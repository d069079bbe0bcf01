import { expect, test } from 'vitest';
import { activate, endTurn, move } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { waitingFor } from '../../support/readings.js';

const scene = (animal = '1 8,5 wild-animal') => given({ home: [animal, '2 2,2'], away: ['1 9,5'] });

test.each([
  ['block', 2],
  ['blitz', 2],
  ['move', 4],
  ['pass', 4],
  ['hand-off', 4],
  ['foul', 4],
])('SK-WILD-ANIMAL, TO-11: a %s takes %i+, and on less he does nothing, with no turnover', (as, die) => {
  const next = (rolled) =>
    waitingFor(
      scene()
        .rolling({ 'wild-animal': [rolled] })
        .exactly(activate('home-1', as)),
    );

  expect([next(die), next(die - 1)]).toEqual(['home activation', 'home turn']);
});

test('SK-WILD-ANIMAL: when he fails he keeps his tackle zone', () => {
  const after = scene()
    .rolling({ 'wild-animal': [1], dodge: [6] })
    .when(activate('home-1', 'move'), endTurn, activate('away-1', 'move'), move('10,5'));

  expect(after.rolls('dodge')).toMatchObject([{ player: 'away-1' }]);
});

test('SK-WILD-ANIMAL, TURN-4: the declared action is spent, for him and for the team', () => {
  const fails = scene().rolling({ 'wild-animal': [1] });

  expect(fails.refuses(activate('home-1', 'blitz'), activate('home-1', 'move')).rule).toBe('TURN-3');
  expect(fails.refuses(activate('home-1', 'blitz'), activate('home-2', 'blitz')).rule).toBe('ACT-3');
});

test('SK-WILD-ANIMAL, SKILL-5: a prone player rolls too, and stays down if he fails', () => {
  const after = scene('1 8,5 prone wild-animal')
    .rolling({ 'wild-animal': [3] })
    .when(activate('home-1', 'move'));

  expect(after.where('home-1')).toBe('prone 8,5');
});
