import { expect, test, vi } from 'vitest';
import { newMatch } from '../../../src/rules/new-match.js';
import { classic } from '../../../src/rules/rulesets/classic.js';
import { sevens } from '../../../src/rules/rulesets/sevens.js';
import { measure } from '../../support/actions.js';
import { idleUntil, MEASURE_IDS, underdogMatch } from '../../support/measures.js';
import { linemen, playOut, ready, scriptedDice, scriptedMatch } from '../../support/scripted-match.js';

const draws = ({ events }) => events.filter(({ type }) => type === 'measure-drawn');

function rated(home, away, options = {}) {
  const match = scriptedMatch({
    home: linemen({ rating: home }),
    away: linemen({ rating: away }),
    dice: { 'desperate-measure': [4] },
    options: { specialPlays: { allowance: 'off' }, ...options },
  });
  match.play(ready, ready);
  return match;
}

test.each([
  [100, 151, ['home']],
  [151, 100, ['away']],
  [100, 150, []],
  [150, 100, []],
  [100, 100, []],
])('DM-0: with ratings of %i and %i, the sides that draw are %j', (home, away, sides) => {
  expect(draws(rated(home, away)).map(({ side }) => side)).toEqual(sides);
});

test.each(MEASURE_IDS)('DM-0: its own face of the die gives %s', (id) => {
  expect(underdogMatch(id).state.home).toMatchObject({ measureHeld: true, desperateMeasure: id });
});

test('DM-0: the draw is one secret die of twelve faces, which no rolled event shows', () => {
  const { referee } = newMatch({ ruleset: sevens, home: linemen({ rating: 100 }), away: linemen({ rating: 151 }) });
  const dice = vi.fn(({ count }) => Array(count).fill(3));
  const events = playOut(referee, dice, [ready, ready]).flatMap((each) => each.events);

  expect(dice.mock.lastCall).toEqual([{ for: 'desperate-measure', count: 1, sides: 12, secret: true }]);
  expect(events.filter(({ type }) => type === 'rolled').map((roll) => roll.for)).toEqual(['gate', 'gate', 'weather']);
});

test('DM-0: the option turns them off', () => {
  const match = rated(100, 200, { desperateMeasures: false });

  expect(draws(match)).toEqual([]);
  expect(match.referee.question.kind).toBe('toss');
});

test.each([{}, { desperateMeasures: true }])('DM-0: the classic ruleset has none, with options %j', (options) => {
  const { referee } = newMatch({
    ruleset: classic,
    options,
    home: linemen({ rating: 100 }),
    away: linemen({ rating: 200 }),
  });
  playOut(referee, scriptedDice({ gate: [1, 1], weather: [3, 4] }), [ready, ready]);

  expect(referee.state.home.measureHeld).toBe(false);
});

test('DM-0: a measure that the team does not hold is refused', () => {
  expect(underdogMatch('spy').referee.refuse('home', measure('grudge-match')).rule).toBe('DM-0');
});

test('CAM-1: gate, weather, the draw, the picks, the pre-match window, and then the toss', () => {
  const match = underdogMatch('hangover', { options: { specialPlays: {} } });
  idleUntil(match, ({ kind }) => kind === 'toss');
  const told = ['gate-counted', 'weather-set', 'measure-drawn', 'plays-picked', 'toss-won'];

  expect(
    match.events.flatMap(({ type, kind }) => (kind === 'window' ? kind : told.includes(type) ? type : [])),
  ).toEqual(['gate-counted', 'weather-set', 'measure-drawn', 'plays-picked', 'plays-picked', 'window', 'toss-won']);
});
