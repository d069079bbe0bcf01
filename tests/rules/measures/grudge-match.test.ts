import { expect, test } from 'vitest';
import { activate, decline, endActivation, endTurn, measure } from '../../support/actions.js';
import { calmKickOffs, idleUntil, opening, squadOf, underdogMatch } from '../../support/measures.js';

const grudge = measure('grudge-match');
const declares = (player, as) => [activate(player, as), endActivation];

function started(answer) {
  const match = underdogMatch('grudge-match', {
    home: squadOf(3),
    away: squadOf(3),
    dice: { ...calmKickOffs(2), catch: [6] },
  });
  match.play(answer, opening);
  return match;
}

test('DM-9: every player of the team may take a Foul in one turn', () => {
  const match = started(grudge);
  match.play(endTurn, ...['home-1', 'home-2', 'home-3'].map((player) => declares(player, 'foul')));

  expect(match.state.home.declared).toEqual(['foul', 'foul', 'foul']);
});

test("DM-9: the opponents' Fouls and the team's other actions stay once a turn", () => {
  const match = started(grudge);
  match.play(declares('away-1', 'foul'));
  expect(match.referee.refuse('away', activate('away-2', 'foul')).rule).toBe('ACT-6');
  match.play(endTurn, declares('home-1', 'blitz'));

  expect(match.referee.refuse('home', activate('home-2', 'blitz')).rule).toBe('ACT-3');
});

test('DM-9: it lasts into the second half', () => {
  const match = started(grudge);
  idleUntil(match, ({ kind, side }) => match.state.half === 2 && kind === 'turn' && side === 'home');
  match.play(declares('home-1', 'foul'));

  expect(match.referee.refuse('home', activate('home-2', 'foul'))).toBeNull();
});

test('DM-9: declined before the match, it cannot be declared later', () => {
  const match = started(decline);
  match.play(endTurn, declares('home-1', 'foul'));

  expect(match.referee.refuse('home', grudge).rule).toBe('DM-9');
  expect(match.referee.refuse('home', activate('home-2', 'foul')).rule).toBe('ACT-6');
});

test('DM-9: it is used once', () => {
  const match = underdogMatch('grudge-match');
  match.play(grudge);

  expect(match.referee.refuse('home', grudge).rule).toBe('DM-0');
});
