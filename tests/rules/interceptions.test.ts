import { expect, test } from 'vitest';
import { decline, intercept, kick, throwTo } from '../support/actions.js';
import { given } from '../support/given.js';
import { atKickOff, CALM, LANDS } from '../support/kick-offs.js';
import { needed, offered, waitingFor } from '../support/readings.js';

/** home-1 is about to throw from 4,5 to home-2 in 10,5. */
const facing = (away, mates = []) => given({ home: ['1 4,5', '2 10,5', ...mates], away, ball: '4,5' });
const thrown = throwTo('10,5');

test('INT-1, INT-2: the opposing coach may name any standing player of his under the ruler', () => {
  const scene = facing(['1 6,5', '2 8,6', '3 7,5 prone', '4 7,7', '5 11,5', '6 4,4'], ['3 8,4']);
  const after = scene.exactly(thrown);

  expect(waitingFor(after)).toBe('away intercept');
  expect(offered(after)).toEqual([intercept('away-1'), intercept('away-2'), decline]);
  for (const id of ['away-3', 'away-4', 'away-5', 'home-3']) {
    expect(scene.refuses(thrown, intercept(id)).rule).toBe('INT-2');
  }
});

test('INT-1, INT-3: only one player tries, and if he fails the pass goes on as if he had not', () => {
  const after = facing(['1 6,5', '2 7,5'])
    .rolling({ intercept: [5], pass: [5], catch: [3] })
    .exactly(thrown, intercept('away-1'));

  expect(after.carrier).toBe('home-2');
  expect(waitingFor(after)).toBe('home turn');
});

test('INT-3: a success takes the ball before any pass roll', () => {
  const after = facing(['1 7,5'])
    .rolling({ intercept: [6] })
    .when(thrown, intercept('away-1'));

  expect(after).toMatchObject({ carrier: 'away-1', ball: '7,5', active: 'away' });
});

test('INT-3, AG-3: the roll is at -2, and -1 for each tackle zone on the interceptor', () => {
  const target = (mates) =>
    needed(
      facing(['1 7,5 ag5'], mates)
        .rolling({ intercept: [6] })
        .when(thrown, intercept('away-1')),
      'intercept',
    );

  expect(target([])).toEqual([4]);
  expect(target(['3 7,6'])).toEqual([5]);
});

test('INT-4: a kick cannot be intercepted', () => {
  const after = atKickOff()
    .rolling({ ...CALM, ...LANDS })
    .exactly(kick('16,5'));

  expect(after.asked).not.toContain('away intercept');
  expect(after.ball).toBe('18,5');
});
