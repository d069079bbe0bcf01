import { expect, test } from 'vitest';
import { chooseToss, linemen, ready, scriptedMatch } from '../support/scripted-match.js';

test('PRE-1: both coaches are ready before any die, then come gate, weather, toss, set-up and kick-off', () => {
  const match = scriptedMatch();
  match.play(ready, ready, chooseToss('kick'));
  match.play(match.referee.question.default);
  match.play(match.referee.question.default);
  const story = match.events.filter(({ type }) => type === 'asked' || type === 'rolled');

  expect(story.map((event) => event.for ?? `${event.side} ${event.kind}`)).toEqual([
    'home ready',
    'away ready',
    'gate',
    'gate',
    'weather',
    'toss',
    'home toss',
    'home setup',
    'away setup',
    'home kick',
  ]);
});

test.each([
  [1, 'home', 'kick', 'home'],
  [1, 'home', 'receive', 'away'],
  [2, 'away', 'kick', 'away'],
  [2, 'away', 'receive', 'home'],
])('PRE-2: on a %i %s wins the toss, and choosing to %s makes %s the kickers', (coin, winner, choice, kicking) => {
  const match = scriptedMatch({ dice: { toss: [coin] } });
  match.play(ready, ready);
  expect(match.referee.question).toMatchObject({ side: winner, kind: 'toss' });

  match.play(chooseToss(choice));
  expect(match.state.kicking).toBe(kicking);
  expect(match.referee.question).toMatchObject({ side: kicking, kind: 'setup' });
});

test('PRE-2: the loser of the toss has no say', () => {
  const match = scriptedMatch();
  match.play(ready, ready);

  expect(match.referee.refuse('away', chooseToss('kick')).rule).toBe('PRE-2');
});

test("PRE-3: a team starts with its lineup's re-rolls, no score and its marker at 0", () => {
  const { state } = scriptedMatch({ away: linemen({ rerolls: 2 }) });

  expect(state.home).toMatchObject({ rerolls: 0, score: 0, turn: 0 });
  expect(state.away).toMatchObject({ rerolls: 2, score: 0, turn: 0 });
});

test('CAM-2: the gate is five fans a pip, on a die for each point of Fan Factor in the two teams', () => {
  const [home, away] = [linemen({ fanFactor: 3 }), linemen({ fanFactor: 2 })];
  const match = scriptedMatch({ home, away, dice: { gate: [6, 1, 4, 2, 5] } });
  match.play(ready, ready);

  expect(match.state.gate).toBe(18 * 5);
});

test('CAM-2: three dice that total 11 bring 55 fans', () => {
  const match = scriptedMatch({ home: linemen({ fanFactor: 2 }), away: linemen(), dice: { gate: [6, 1, 4] } });
  match.play(ready, ready);

  expect(match.state.gate).toBe(55);
});

test.each([
  [[1, 1], 'sweltering-heat'],
  [[1, 2], 'very-sunny'],
  [[2, 2], 'nice'],
  [[4, 6], 'nice'],
  [[5, 6], 'pouring-rain'],
  [[6, 6], 'blizzard'],
])('WEA-1: weather dice of %j start the match in %s', (weather, expected) => {
  const match = scriptedMatch({ dice: { weather } });
  match.play(ready, ready);

  expect(match.state.weather).toBe(expected);
});
