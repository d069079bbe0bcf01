import { describe, expect, test } from 'vitest';
import { stateFrom } from '../../src/rules/position.js';
import { advance, resume, stateOf } from '../../src/rules/referee/checkpoint.js';
import { Referee } from '../../src/rules/referee/referee.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import {
  activate,
  block,
  concede,
  endActivation,
  endTurn,
  followUp,
  hit,
  push,
  reroll,
  run,
  standingAnswer,
  stay,
  throwTo,
} from '../support/actions.js';
import { given, positionFrom, square } from '../support/given.js';
import { offered, rollOrder, waitingFor } from '../support/readings.js';
import { HOLDS } from '../support/rolls.js';
import { playOut, scriptedDice, scriptedMatch } from '../support/scripted-match.js';

const always = (topic) => standingAnswer(topic, 'always');
const never = (topic) => standingAnswer(topic, 'never');
const sources = (after) => offered(after).flatMap(({ source }) => source ?? []);
const shove = [...hit, push('10,5')];
const duel = given({ home: ['1 8,5'], away: ['1 9,5'] }).rolling({ block: [3] });

describe('following up', () => {
  test.each([
    ['always', 'standing 9,5'],
    ['never', 'standing 8,5'],
  ])('BLOCK-15: %s is taken without a question, and the log says so', (reply, place) => {
    const after = duel.exactly(standingAnswer('follow-up', reply), shove);

    expect(after.where('home-1')).toBe(place);
    expect(waitingFor(after)).toBe('home turn');
    expect(after.happened('standing-answer-used')).toMatchObject([{ side: 'home', topic: 'follow-up', reply }]);
  });

  test('BLOCK-15: a later answer replaces an earlier one, and ask brings the question back', () => {
    const changed = duel.exactly(always('follow-up'), never('follow-up'), shove);
    const withdrawn = duel.exactly(always('follow-up'), standingAnswer('follow-up', 'ask'), shove);

    expect(changed.state.home.standingAnswers).toEqual([{ topic: 'follow-up', reply: 'never' }]);
    expect(changed.where('home-1')).toBe('standing 8,5');
    expect(withdrawn.decision).toMatchObject({ kind: 'follow-up', topics: ['follow-up'] });
  });

  test('BLOCK-15: it binds only the side that gave it', () => {
    const after = duel.exactly(always('follow-up'), endTurn, activate('away-1', 'block'), block('home-1'), push('7,5'));

    expect(waitingFor(after)).toBe('away follow-up');
  });

  test('SK-FRENZY: never does not excuse a player who must', () => {
    const after = given({ home: ['1 8,5 frenzy'], away: ['1 9,5'] })
      .rolling({ block: [6], armour: HOLDS })
      .exactly(never('follow-up'), shove);

    expect(after.where('home-1')).toBe('standing 9,5');
  });
});

describe('skills', () => {
  /** Away, who may give an answer first, ends its turn. */
  const defending = (skill) => given({ active: 'away', home: ['1 8,5'], away: [`1 9,5 ${skill}`] });
  const firm = defending('stand-firm').rolling({ block: [3] });

  test('SKILL-2: the question names its skill as the topic, and other decisions have none', () => {
    expect(firm.exactly(endTurn, hit).decision).toMatchObject({ side: 'away', kind: 'skill', topics: ['stand-firm'] });
    expect(duel.exactly(hit).decision).not.toHaveProperty('topics');
  });

  test.each([
    ['always', 'home turn'],
    ['never', 'home push'],
  ])('SKILL-2: after %s for Stand Firm, a push leads to the %s decision', (reply, next) => {
    expect(waitingFor(firm.exactly(standingAnswer('stand-firm', reply), endTurn, hit))).toBe(next);
  });

  test.each([
    [4, 'prone 8,5', HOLDS],
    [5, 'standing 9,5', []],
  ])(
    'SKILL-2: always spends a Diving Tackle only where it tells, so a dodge of %i leaves him %s',
    (die, place, armour) => {
      const after = defending('diving-tackle')
        .rolling({ dodge: [die], armour })
        .exactly(always('diving-tackle'), endTurn, run('7,5'));

      expect(after.where('away-1')).toBe(place);
    },
  );

  test("SKILL-2: never for Dodge leaves its re-roll alone, which is nobody's choice", () => {
    const after = given({ home: ['1 8,5 dodge'], away: ['1 9,5'] })
      .rolling({ dodge: [1, 6] })
      .exactly(never('dodge'), run('7,5'));

    expect(after.where('home-1')).toBe('standing 7,5');
  });
});

describe('re-rolls', () => {
  const team = (skills, rerolls) =>
    given({ home: { rerolls, players: [`1 8,5 ma0 ${skills}`, '2 10,5'] }, away: ['1 8,9'], ball: '8,5' });
  const fumbling = (skills, rerolls = 1) => team(skills, rerolls).rolling({ pass: [1] });
  const throwIt = throwTo('10,5');
  const SECOND_TRY = { pass: [1, 6], catch: [6] };

  test('RR-7: the question lists the topic of each skill on offer', () => {
    expect(fumbling('pro leader pass').exactly(throwIt).decision.topics).toEqual(['pass', 'pro', 'leader']);
    expect(fumbling('block').exactly(throwIt).decision).not.toHaveProperty('topics');
  });

  test("RR-7: always for Pass throws again at once, and leaves the team's re-roll", () => {
    const after = fumbling('pass').rolling(SECOND_TRY).exactly(always('pass'), throwIt);

    expect(after).toMatchObject({ carrier: 'home-2', state: { home: { rerolls: 1 } } });
  });

  test("RR-7: never for Pass leaves only the team's re-roll to ask about, or nothing", () => {
    const alone = fumbling('pass', 0).rolling({ bounce: [2] });

    expect(sources(fumbling('pass').exactly(never('pass'), throwIt))).toEqual(['team']);
    expect(waitingFor(alone.exactly(never('pass'), throwIt))).toBe('away turn');
  });

  test('SK-PRO: always tries for the re-roll at once, and never takes it off the list', () => {
    const after = fumbling('pro')
      .rolling({ ...SECOND_TRY, pro: [4] })
      .exactly(always('pro'), throwIt);

    expect(rollOrder(after)).toEqual(['pass', 'pro', 'pass', 'catch']);
    expect(sources(fumbling('pro').exactly(never('pro'), throwIt))).toEqual(['team']);
  });

  test("SK-LEADER: always spends his re-roll, and never lets the team's own be spent in its place", () => {
    const spent = fumbling('leader').rolling(SECOND_TRY).exactly(always('leader'), throwIt);
    const kept = fumbling('leader').rolling(SECOND_TRY).exactly(never('leader'), throwIt, reroll('team'));

    expect(spent.state.home).toMatchObject({ rerolls: 1, conditions: ['leader-spent'] });
    expect(kept.state.home).toMatchObject({ rerolls: 0, conditions: [] });
  });

  test("RR-3: always for Leader does not go on to spend the team's own", () => {
    const after = team('leader', 1)
      .rolling({ rush: [1, 2, 1] })
      .exactly(always('leader'), run('7,5'), endActivation, endTurn, endTurn, run('6,5'));

    expect(sources(after)).toEqual(['team']);
  });

  test.each(['pro', 'leader'])('RR-7: always for %s waits while the free re-roll of Pass is on offer', (skill) => {
    expect(sources(fumbling(`pass ${skill}`, 0).exactly(always(skill), throwIt))).toEqual(['pass', skill]);
  });

  test.each(['pro', 'leader'])(
    'RR-3: block dice never fail, so always for %s still asks, and never does not',
    (skill) => {
      const blocking = given({ home: [`1 8,5 ${skill}`], away: ['1 9,5'] }).rolling({ block: [6] });

      expect(sources(blocking.exactly(always(skill), hit))).toEqual([skill]);
      expect(waitingFor(blocking.exactly(never(skill), hit))).toBe('home push');
    },
  );
});

describe('giving one', () => {
  test('leaves the open decision open, even one on its own topic', () => {
    const after = duel.exactly(shove, always('follow-up'));

    expect(after.decision).toEqual(duel.exactly(shove).decision);
    expect(duel.exactly(shove, always('follow-up'), stay).where('home-1')).toBe('standing 8,5');
  });

  test('is open to either side from the first moment, and is never listed', () => {
    const { referee, state } = scriptedMatch();
    const { question } = referee;

    for (const side of ['away', 'home']) {
      expect(referee.refuse(side, never('pro'))).toBeNull();
      expect(referee.apply(side, never('pro'), scriptedDice({}))).toEqual([
        { type: 'standing-answer-set', side, topic: 'pro', reply: 'never' },
      ]);
      expect(state[side].standingAnswers).toEqual([{ topic: 'pro', reply: 'never' }]);
    }
    expect(referee.question).toBe(question);
    expect(offered(duel.exactly(shove))).toEqual([followUp, stay]);
  });

  test('lasts into the second half', () => {
    const after = given({ home: { turn: 8, players: ['1 8,5'] }, away: ['1'] }).when(never('pro'), endTurn, endTurn);

    expect(after.state).toMatchObject({ half: 2, home: { standingAnswers: [{ topic: 'pro', reply: 'never' }] } });
  });

  test.each(['block', 'frenzy', 'team', 'apothecary', 'tap-dancing'])('SKILL-2: %s is refused as a topic', (topic) => {
    expect(duel.refuses(always(topic))).toMatchObject({
      rule: 'SKILL-2',
      detail: expect.stringContaining('follow-up'),
    });
  });

  test('END-3: it is refused once the match is over', () => {
    expect(duel.refuses(concede, always('follow-up')).rule).toBe('END-3');
  });
});

test('answers that both sides change in the middle of a Blitz survive a checkpoint', () => {
  const stored = (value) => JSON.parse(JSON.stringify(value));
  const state = stateFrom(sevens, undefined, positionFrom({ home: ['1 8,5'], away: ['1 9,5 stand-firm'] }));
  const stepStart = stored(state);
  const live = new Referee(state, sevens);
  const dice = scriptedDice({ block: [3] });
  const start = { stepStart, opening: live.start(dice), plays: [] };
  const aside = (action) => ({ side: 'away', action, events: live.apply('away', action, dice) });
  const plays = [
    aside(always('stand-firm')),
    ...playOut(live, dice, [activate('home-1', 'blitz'), always('follow-up')]),
    aside(never('stand-firm')),
    ...playOut(live, dice, [block('away-1'), push('10,5'), never('follow-up')]),
    aside(always('stand-firm')),
  ];
  const checkpoint = stored(advance(start, plays));
  const resumed = resume(checkpoint);

  // The block was played under the answers of its moment, and not under those that stand now.
  expect([resumed.state.home.players[0].at, resumed.state.away.players[0].at]).toEqual(['9,5', '10,5'].map(square));
  expect(resumed.question).toMatchObject({ side: 'home', kind: 'activation' });
  expect(resumed.state).toEqual(live.state);
  expect(stateOf(checkpoint)).toEqual(live.state);
});
