import { expect, test } from 'vitest';
import { restartOf, tableOf } from '../src/matches/table.js';
import { newMatch } from '../src/rules/new-match.js';
import { decisionOf } from '../src/rules/referee/options.js';
import { diceFrom, seededChance } from './self-play/chance.js';
import { fixtureFor } from './self-play/fixtures.js';
import { keenAnswer } from './self-play/keen-coach.js';
import { endActivation, hit, push, run, stay } from './support/actions.js';
import { after, byCoach, playAll, roll, startAt, startLog } from './support/timed-play.js';

const FACING = { home: ['1 8,5'], away: ['1 9,5'] };
const decisionIn = (match) => decisionOf(tableOf(match).question);

test.each([1, 2, 3])("entered dice give the very match that the server's would (seed %i)", (seed) => {
  function eventsOf(tableDice) {
    const chance = seededChance(seed);
    const dice = diceFrom(seededChance(seed + 100));
    const { referee } = newMatch(fixtureFor(seed, chance));
    const events = [];
    for (let { question } = referee; question; { question } = referee) {
      const action = question.dice ? roll(...dice(question.dice)) : referee.resolve(keenAnswer(referee, chance));
      expect(referee.refuse(question.side, action)).toBeNull();
      events.push(...referee.apply(question.side, action, dice, { tableDice }));
    }
    return events.filter(({ kind }) => kind !== 'roll');
  }
  const marked = eventsOf(false).map((event) =>
    event.type === 'rolled' && event.values.length > 0 ? { ...event, entered: true } : event,
  );
  expect(eventsOf(true)).toEqual(marked);
});

test('a roll says what dice are wanted and why, and goes to the coach who rolls them', async () => {
  // AG 3 needs 4, and a dodge adds 1.
  const dodging = playAll(await startAt(FACING), [run('7,5')]);
  expect(decisionIn(dodging)).toMatchObject({
    side: 'home',
    kind: 'roll',
    about: 'home-1',
    prompt: 'Roll a D6 for dodge (home-1), needing 3.',
    exhaustive: false,
    dice: { for: 'dodge', count: 1, sides: 6, needed: 3, modifiers: [{ value: 1 }] },
  });
  expect(decisionIn(playAll(dodging, [roll(2)]))).toMatchObject({
    side: 'away',
    dice: { for: 'armour', count: 2, sides: 6 },
  });
});

test.each([[roll(7)], [roll(0)], [roll()], [roll(3, 3)], [endActivation]])('a dodge refuses %j', async (action) => {
  const dodging = playAll(await startAt(FACING), [run('7,5')]);
  expect(() => byCoach(dodging, action)).toThrow(/a D6 for dodge/);
});

test('a client that always takes the first option gets through a roll-off', async () => {
  const fixture = fixtureFor(5, seededChance(5));
  let match = await startLog({ ...fixture, options: { turnsPerHalf: 1, overtime: true } }, { dice: { mode: 'table' } });
  while (tableOf(match).question && match.seq < 400) match = playAll(match, [decisionIn(match).options[0].action]);
  expect(tableOf(match).state.result).toMatchObject({ kind: 'played' });
});

test('a restarted step keeps the dice that were entered, and asks for the next', async () => {
  const armour = playAll(await startAt(FACING), [hit, roll(6), push('10,5'), stay]);
  const { events } = restartOf(armour);
  expect(events.filter(({ type }) => type === 'rolled')).toMatchObject([{ values: [6], entered: true, reused: true }]);
  expect(decisionIn(after(armour, { ...restartOf(armour), referee: undefined }))).toEqual(decisionIn(armour));
});
