import assert from 'node:assert/strict';
import { test } from 'vitest';
import { bytesOf } from '../../src/api/rest/bytes.js';
import { hideInState } from '../../src/matches/secrets.js';
import { viewJson } from '../../src/matches/view-json.js';
import { newMatch } from '../../src/rules/new-match.js';
import { decisionOf } from '../../src/rules/referee/options.js';
import { evolve } from '../../src/rules/state/evolve.js';
import { copyState } from '../../src/rules/state/state.js';
import { diceFrom, pick, seededChance } from './chance.js';
import { fixtureFor } from './fixtures.js';
import { keenAnswer } from './keen-coach.js';

function assertWritten(state, question, seat) {
  const view = {
    seq: 1,
    externalId: '"}, “quoted”\n',
    state: hideInState(state, (side) => side === seat),
    decision: question && decisionOf(question),
  };
  const written = bytesOf(viewJson(view)).toString();
  assert.deepEqual(JSON.parse(written), JSON.parse(JSON.stringify(view)));
  // Parsing would hide a field that is written twice.
  assert.equal(written.length, JSON.stringify(view).length);
}

test.each([0, 42, 85, 130, 171])(
  'match %i: each view has its own JSON, whichever seat and moment came before',
  (seed) => {
    const chance = seededChance(seed);
    const { referee } = newMatch(fixtureFor(seed, chance));
    const earlier = [copyState(referee.state)];
    while (referee.question) {
      const action = referee.resolve(keenAnswer(referee, chance));
      referee.apply(referee.question.side, action, diceFrom(chance));
      if (chance(3) === 1) continue;
      earlier.push(copyState(referee.state));
      assertWritten(referee.state, referee.question, pick(chance, ['home', 'away', 'spectator']));
      if (chance(10) === 1) assertWritten(pick(chance, earlier), null, 'home');
    }
  },
);

const [side, player] = ['home', 'home-1'];
const effect = { id: 1, condition: 'boosted', side, until: 'end-of-turn', rule: 'SP-7' };

test('an event that changes one field alone shows in the next view', () => {
  const { state } = newMatch(fixtureFor(0, seededChance(0))).referee;
  const [{ base }] = state.home.players;
  for (const events of [
    [],
    [{ type: 'set-up', side, placements: [{ player, at: { x: 1, y: 1 } }] }, { type: 'drive-ended' }],
    [{ type: 'benched', player, status: 'prone' }],
    [{ type: 'turned-face-up', player }],
    [{ type: 'skill-used', player, skill: 'dodge', spent: true }],
    [{ type: 'effect-started', effect: { ...effect, player, boost: { st: 1 } } }],
    [{ type: 'effect-started', effect: { ...effect, player, boost: { ma: 1 } } }],
    [{ type: 'effect-started', effect }],
    [{ type: 'activated', player, as: 'move' }],
    [{ type: 'marker-moved', side, turn: 3 }],
    [{ type: 'touchdown', side }],
    [{ type: 'rerolls-set', side, rerolls: 7 }],
    [{ type: 'team-reroll-used', side, rerolls: 7 }],
    [{ type: 'spell-gained', side }],
    [{ type: 'spell-gained', side }],
    [{ type: 'plays-picked', side, count: 2, plays: ['spike', 'sewer-map'] }],
    [{ type: 'measure-drawn', side, measure: 'spy' }],
    [{ type: 'hand-restored', side, plays: ['spike'], measure: 'spy' }],
    [{ type: 'standing-answer-set', side, topic: 'follow-up', reply: 'never' }],
    [{ type: 'dead-raised', side, recruit: { number: 99, name: null, position: 'zombie', ...base } }],
  ]) {
    for (const event of events) evolve(state, event);
    assertWritten(state, null, 'home');
  }
});

const FIXED_OF_TEAM = [
  'name',
  'race',
  'rating',
  'fanFactor',
  'assistantCoaches',
  'cheerleaders',
  'absent',
  'rosterRerolls',
];
/** The last five change only together with `conditions`. */
const FIXED_OF_PLAYER = ['id', 'side', 'number', 'name', 'position', 'ma', 'st', 'ag', 'av', 'skills'];

const unlike = (field, value) => (field === 'at' ? { x: 1, y: 1 } : typeof value === 'boolean' ? !value : 'new');

test('every other field of the board, the ball, a team and a player is watched, and so is the size of a squad', () => {
  const { state } = newMatch(fixtureFor(0, seededChance(0))).referee;
  const changesTo = (partOf, fixed) =>
    Object.keys(partOf(state))
      .filter((field) => !fixed.includes(field))
      .map((field) => (changed) => Object.assign(partOf(changed), { [field]: unlike(field, partOf(state)[field]) }));
  const changes = [
    ...changesTo((board) => board, ['ruleset', 'ball', 'home', 'away']),
    ...changesTo(({ ball }) => ball, []),
    ...changesTo(({ home }) => home, [...FIXED_OF_TEAM, 'players']),
    ...changesTo(({ away }) => away.players[1], FIXED_OF_PLAYER),
    ({ home }) => home.players.pop(),
    ({ away }) => away.players.pop(),
  ];
  for (const change of changes) {
    const changed = copyState(state);
    change(changed);
    for (const each of [state, changed, state]) assertWritten(each, null, 'home');
  }
});
