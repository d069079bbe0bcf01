import { describe, expect, test } from 'vitest';
import { Referee } from '../../src/rules/referee/referee.js';
import { concede, endTurn, hit } from '../support/actions.js';
import { given } from '../support/given.js';
import { afterTouchdown } from '../support/kick-offs.js';
import { markers, rollOrder, waitingFor } from '../support/readings.js';
import { chooseToss, linemen, scriptedDice, scriptedMatch } from '../support/scripted-match.js';

/** Away's last turn of a half, which is the last of all. */
const lastTurn = ({ home = {}, away = {}, ...others }) =>
  given({
    active: 'away',
    home: { players: ['1 8,5'], ...home },
    away: { turn: 8, players: ['1 12,5'], ...away },
    ...others,
  });
const options = { overtime: true };

describe('between drives', () => {
  test('END-1: the pitch is cleared, and players who were down are fit', () => {
    const after = afterTouchdown({ home: ['1', '2 5,5 stunned'], away: ['1 9,9 prone'] }).when();

    expect(['home-1', 'home-2', 'away-1'].map(after.where)).toEqual(['reserve', 'reserve', 'reserve']);
    expect(after).toMatchObject({ ball: null, carrier: null });
  });

  test('END-1: the heat comes before recovery, so a player who comes round does not roll for it', () => {
    const after = afterTouchdown({ weather: 'sweltering-heat', home: ['1', '2 knocked-out'] })
      .rolling({ 'sweltering-heat': [2], recovery: [4] })
      .when();

    expect(rollOrder(after)).toEqual(['sweltering-heat', 'recovery']);
  });

  test.each([
    ['home', 'away'],
    ['away', 'home'],
  ])('END-2: at half time the markers go to 0, and as %s kicked first, %s kicks', (firstKicker, kicking) => {
    const after = lastTurn({ firstKicker, home: { score: 2 } }).when(endTurn);

    expect(markers(after)).toEqual([0, 0]);
    expect(after).toMatchObject({ score: '2-0', state: { half: 2, kicking } });
  });

  test('END-2: that holds whoever scored last', () => {
    const after = afterTouchdown({ firstKicker: 'home', home: { turn: 8 }, away: { turn: 8 } }).when();

    expect(waitingFor(after)).toBe('away setup');
  });

  test("END-2, RR-6: half time gives back the re-rolls of a team's lineup", () => {
    const match = scriptedMatch({ home: linemen({ rerolls: 2 }) });
    Object.assign(match.state, { step: 'drive-end', active: 'home', firstKicker: 'home' });
    Object.assign(match.state.home, { turn: 8, rerolls: 0 });
    Object.assign(match.state.away, { turn: 8 });
    new Referee(match.state).start(scriptedDice({}));

    expect(match.state.home.rerolls).toBe(2);
  });
});

describe('full time', () => {
  test.each([
    [2, 1, 'home'],
    [0, 1, 'away'],
    [1, 1, null],
  ])('END-3, S7-6: at %i to %i the winner is %s', (home, away, winner) => {
    const after = lastTurn({ half: 2, home: { score: home }, away: { score: away } }).when(endTurn);

    expect(after.state.result).toEqual({ winner, kind: 'played', score: { home, away } });
    expect(after.decision).toBeNull();
  });

  test('END-3: nothing is accepted afterwards', () => {
    expect(lastTurn({ half: 2 }).refuses(endTurn, concede).rule).toBe('END-3');
  });

  test('END-4, S7-6: with overtime set, level scores bring a new toss, fresh markers and no change of re-rolls', () => {
    const after = lastTurn({ half: 2, options, home: { rerolls: 2 } })
      .rolling({ toss: [2] })
      .exactly(endTurn, chooseToss('kick'));

    expect(after.state).toMatchObject({ half: 3, kicking: 'away', home: { rerolls: 2 }, away: { rerolls: 0 } });
    expect(markers(after)).toEqual([0, 0]);
  });

  test('END-4: there is no overtime for a side that leads', () => {
    expect(lastTurn({ half: 2, options, home: { score: 1 } }).when(endTurn).state.result.winner).toBe('home');
  });

  test('END-4: the first touchdown of overtime wins', () => {
    expect(afterTouchdown({ half: 3, options }).when().state.result).toMatchObject({ winner: 'home', kind: 'played' });
  });

  test('END-5: still level, each coach adds his unused re-rolls to a D6, and a tie is rolled again', () => {
    const after = lastTurn({ half: 3, options, away: { rerolls: 2 } })
      .rolling({ 'roll-off': [5, 3, 4, 3] })
      .when(endTurn);

    expect(after.state.result).toEqual({ winner: 'away', kind: 'played', score: { home: 0, away: 0 } });
  });
});

describe('conceding', () => {
  const conceded = (after) => after.happened('conceded').map(({ side, rule }) => `${side} ${rule}`);

  test('END-6: a coach who concedes in the middle of a block loses, and the score stays as played', () => {
    const after = given({ home: { score: 2, players: ['1 8,5'] }, away: ['1 9,5'] })
      .rolling({ block: [6] })
      .when(hit, concede);

    expect(after.state.result).toEqual({ winner: 'away', kind: 'conceded', score: { home: 2, away: 0 } });
    expect(after.decision).toBeNull();
  });

  test("END-6: he may concede while the decision is the opponent's", () => {
    const { referee } = scriptedMatch();
    expect(referee.refuse('away', concede)).toBeNull();

    referee.apply('away', concede, scriptedDice({}));
    expect(referee.state.result).toMatchObject({ winner: 'home', kind: 'conceded' });
  });

  test('END-7: it is excused at a set-up with two players to field, but not with three', () => {
    expect(conceded(afterTouchdown({ home: ['1', '2', '3 dead'] }).when(concede))).toEqual(['home END-7']);
    expect(conceded(afterTouchdown({ home: ['1', '2', '3'] }).when(concede))).toEqual(['home END-6']);
  });

  test('END-7: nor is it an excuse before the knocked-out have rolled to come back', () => {
    // The drive's end pauses for the Undead to raise away-1, whose Regeneration has failed.
    const home = { race: 'undead', players: ['1', '2', '3 knocked-out'] };
    const after = afterTouchdown({ home, away: ['1 dead regeneration', '2'] })
      .rolling({ regeneration: [1] })
      .exactly(concede);

    expect(after.asked.at(-1)).toBe('home raise-dead');
    expect(conceded(after)).toEqual(['home END-6']);
  });

  test('END-7: being down to two during a drive is no excuse', () => {
    expect(conceded(given({ home: ['1 8,5', '2 8,6'], away: [] }).when(concede))).toEqual(['home END-6']);
  });
});

describe('nobody to set up', () => {
  test('END-8: the other team is given a touchdown and both markers move 2, and that was a drive', () => {
    const after = afterTouchdown({ away: ['1 knocked-out'] })
      .rolling({ recovery: [1, 4] })
      .when();

    expect(after.score).toBe('2-0');
    expect(markers(after)).toEqual([3, 2]);
    expect(waitingFor(after)).toBe('home setup');
  });

  test('END-8: it goes on to the end of the match', () => {
    // Away's marker goes from 0 to 8 in four drives, in each half.
    const after = afterTouchdown({ away: ['1 dead'] }).when();

    expect(after.state.result).toMatchObject({ winner: 'home', score: { home: 1 + 4 + 4, away: 0 } });
  });

  test('END-8: it is the same when the kickers are the ones missing', () => {
    const after = lastTurn({ home: { players: ['1 dead'] } }).when(endTurn);

    expect(after.state.result.score).toEqual({ home: 0, away: 4 });
  });

  test('END-8: with both teams missing, time runs out and nobody scores', () => {
    const after = lastTurn({ home: { players: ['1 dead'] }, away: { players: ['1 dead'] } }).when(endTurn);

    expect(after.state.result).toEqual({ winner: null, kind: 'played', score: { home: 0, away: 0 } });
  });
});
