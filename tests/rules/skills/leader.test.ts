import { describe, expect, test } from 'vitest';
import {
  decline,
  endActivation,
  endTurn,
  kick,
  reroll,
  run,
  setup,
  standingAnswer,
  throwTo,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { CALM, DRIFT } from '../../support/kick-offs.js';
import { offered, turnovers, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

/** home-1 rushes with every step. */
const team = (leaders, { rerolls = 0 } = {}) =>
  given({ home: { rerolls, players: ['1 8,5 ma0', ...leaders] }, away: ['1'] });
const led = team(['2 3,3 leader']);
const lead = reroll('leader');
const FALLS = { rush: [1], armour: HOLDS };

test('SK-LEADER, S7-7: a team with no re-rolls has his', () => {
  expect(
    led
      .rolling({ rush: [1, 2] })
      .exactly(run('9,5'), lead)
      .where('home-1'),
  ).toBe('standing 9,5');
});

test('SK-LEADER: an absent coach declines it, and it is kept', () => {
  const after = led
    .rolling({ rush: [1, 1, 2], armour: HOLDS, 'stand-up': [4] })
    .when(run('9,5'), endTurn, run('10,5'), lead);

  expect(turnovers(after)).toEqual(['TO-1']);
  expect(after.where('home-1')).toBe('standing 10,5');
});

test.each(['prone', 'stunned'])('SK-LEADER, SKILL-5: he lends it while he is %s', (status) => {
  const after = team([`2 3,3 leader ${status}`])
    .rolling({ rush: [1, 2] })
    .exactly(run('9,5'), lead);

  expect(after.where('home-1')).toBe('standing 9,5');
});

test.each(['reserve', 'knocked-out'])('SK-LEADER: there is none while he is off the pitch (%s)', (status) => {
  expect(
    waitingFor(
      team([`2 leader ${status}`])
        .rolling(FALLS)
        .exactly(run('9,5')),
    ),
  ).toBe('away turn');
});

test('SK-LEADER: it serves once in a half, however many Leaders there are', () => {
  const after = team(['2 3,3 leader', '3 3,7 leader'])
    .rolling({ rush: [1, 2, 1], armour: HOLDS })
    .exactly(run('9,5'), lead, endActivation, endTurn, endTurn, run('10,5'));

  expect(after.where('home-1')).toBe('prone 10,5');
});

test("SK-LEADER: it is spent before the team's own, which are then offered", () => {
  const scene = team(['2 3,3 leader'], { rerolls: 2 });
  const after = scene
    .rolling({ rush: [1, 2, 1] })
    .exactly(run('9,5'), lead, endActivation, endTurn, endTurn, run('10,5'));

  expect(scene.rolling({ rush: [1] }).refuses(run('9,5'), reroll('team')).rule).toBe('SK-LEADER');
  expect(after.state.home.rerolls).toBe(2);
  expect(offered(after)).toEqual([reroll('team'), decline]);
});

test("SK-LEADER: a coach who never uses it is offered the team's own", () => {
  const after = team(['2 3,3 leader'], { rerolls: 1 })
    .rolling({ rush: [1] })
    .exactly(standingAnswer('leader', 'never'), run('9,5'));

  expect(offered(after)).toEqual([reroll('team'), decline]);
});

test("SK-LEADER, RR-2: it is the turn's one team re-roll", () => {
  const after = team(['2 3,3 leader'], { rerolls: 2 })
    .rolling({ rush: [1, 2, 1], armour: HOLDS })
    .exactly(run('9,5', '10,5'), lead);

  expect(after.where('home-1')).toBe('prone 10,5');
});

test("SK-LEADER, RR-2: it does not serve in the opponent's turn", () => {
  const after = given({ home: ['1 4,5'], away: ['1 7,5 leader'], ball: '4,5' })
    .rolling({ pass: [6], bounce: [5, 5], catch: [1] })
    .exactly(throwTo('6,5'));

  expect(after).toMatchObject({ carrier: null, ball: '8,5' });
});

test('SK-LEADER, RR-5: a Big Guy cannot use it', () => {
  const after = given({ home: ['1 8,5 ma0 big-guy', '2 3,3 leader'], away: [] })
    .rolling(FALLS)
    .exactly(run('9,5'));

  expect(after.where('home-1')).toBe('prone 9,5');
});

describe('from one half to the next', () => {
  const lastTurn = (half) =>
    given({
      half,
      firstKicker: 'home',
      options: { overtime: true },
      home: { turn: 8, players: ['1 8,5 ma0 leader'] },
      away: ['1 12,5'],
    });
  const spend = [run('9,5'), lead].flat();
  /** Away kicks well wide of home-1, who then rushes. */
  const RESTART = { ...CALM, ...DRIFT, bounce: [5] };
  const restart = [setup('away', '1 13,5'), setup('home', '1 6,5'), kick('2,2'), run('7,5')].flat();
  const inOvertime = [endTurn, endTurn, { type: 'choose-toss', choice: 'receive' }, ...restart];

  test('SK-LEADER, RR-6: half time brings a new one', () => {
    const after = lastTurn(1)
      .rolling({ ...RESTART, rush: [1, 2, 1, 2] })
      .when(spend, endTurn, endTurn, restart, lead);

    expect(after.state.half).toBe(2);
    expect(after.where('home-1')).toBe('standing 7,5');
  });

  test('SK-LEADER, END-4: overtime brings no new one', () => {
    const after = lastTurn(2)
      .rolling({ ...RESTART, toss: [1], rush: [1, 2, 1], armour: HOLDS })
      .when(spend, inOvertime);

    expect(after.state.half).toBe(3);
    expect(after.asked.filter((question) => question === 'home reroll')).toHaveLength(1);
  });

  test('SK-LEADER, END-4: an unused one carries into overtime', () => {
    const after = lastTurn(2)
      .rolling({ ...RESTART, toss: [1], rush: [1, 2] })
      .when(inOvertime, lead);

    expect(after.state.half).toBe(3);
    expect(after.where('home-1')).toBe('standing 7,5');
  });
});
