import { expect, test } from 'vitest';
import { activate, measure, move } from './support/actions.js';
import { holding } from './support/measures.js';
import { after, byCoach, playAll, startAt } from './support/timed-play.js';

const WALK = [activate('home-1', 'move'), move('7,5')];

test('a revealed measure cannot be hidden again, and what came before it stands too', async () => {
  const walked = playAll(await startAt({ home: holding('magic-scroll', ['1 6,5']), away: ['1 12,5'] }), WALK);
  expect(walked.undoable).toMatchObject({ side: 'home', seq: 3, earlier: { seq: 2 } });

  const revealing = byCoach(walked, measure('magic-scroll'));
  expect(revealing.events.map(({ type, kind }) => kind ?? type)).toEqual([
    'measure-declared',
    'spell-gained',
    'activation',
  ]);
  expect(after(walked, revealing).undoable).toBeNull();
});

test('DM-13: whether a coach may undo does not depend on which measure his opponent holds', async () => {
  const outcomes = [];
  // Only the first could be used on a step into a tackle zone.
  for (const held of ['banana-skin', 'spy']) {
    const stepped = playAll(await startAt({ home: ['1 6,5'], away: holding(held, ['1 8,5']) }), WALK);
    outcomes.push([stepped.checkpoint.plays.at(-1).events.at(-1), stepped.undoable.seq]);
  }
  const inWindow = [{ type: 'asked', side: 'away', kind: 'window' }, 3];
  expect(outcomes).toEqual([inWindow, inWindow]);
});
