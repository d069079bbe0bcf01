import { expect, test } from 'vitest';
import { newMatch } from '../../../src/rules/new-match.js';
import { classic } from '../../../src/rules/rulesets/classic.js';
import { lineupOf } from '../../../src/rules/teams/check.js';
import { endTurn, kick, move, reroll, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { atKickOff, LANDS } from '../../support/kick-offs.js';
import { sheet } from '../../support/sheets.js';

const ruleset = 'classic';
/** With three bought re-rolls, home-1 must rush to go anywhere. */
const rushing = ({ turn = 1, ...others } = {}) =>
  given({ ruleset, home: { turn, rerolls: 3, players: ['1 23,5 ma0'] }, away: ['1 2,2'], ...others }).rolling({
    rush: [1, 2],
  });
const spendOne = [...run('24,5'), reroll('team')];

test('PRE-3: a team starts with the re-rolls that it bought', () => {
  const [home, away] = [3, 0].map((rerolls) => lineupOf(classic, sheet('human', { lineman: 11 }, { rerolls })));

  expect(newMatch({ ruleset: classic, home, away }).referee.state).toMatchObject({
    home: { rerolls: 3 },
    away: { rerolls: 0 },
  });
});

test('RR-6: a touchdown does not bring a spent one back', () => {
  const after = rushing({ ball: '23,5' })
    .rolling({ rush: [1, 2, 2] })
    .when(spendOne, move('25,5'));

  expect(after.state.home).toMatchObject({ score: 1, rerolls: 2 });
});

test('RR-6, END-2: half time does', () => {
  expect(rushing({ turn: 8 }).when(spendOne, endTurn, endTurn).state).toMatchObject({ half: 2, home: { rerolls: 3 } });
});

test('RR-6: half time takes away one that was won on the kick-off table', () => {
  const cheered = atKickOff({ ruleset, home: { turn: 8, rerolls: 3, players: ['1 12,5'] } }).rolling({
    'kick-off': [2, 3],
    'cheering-fans': [6, 1],
    ...LANDS,
  });

  expect(cheered.when(kick('19,7')).state.home.rerolls).toBe(4);
  expect(cheered.when(kick('19,7'), endTurn).state).toMatchObject({ half: 2, home: { rerolls: 3 } });
});

test('END-4: overtime brings no new ones', () => {
  const after = rushing({ turn: 8, half: 2, options: { overtime: true } })
    .rolling({ toss: [1] })
    .when(spendOne, endTurn, endTurn);

  expect(after.state).toMatchObject({ half: 3, home: { rerolls: 2 } });
});
