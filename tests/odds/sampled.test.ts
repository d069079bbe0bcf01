/** The odds against real play with seeded dice, by coaches who decide as docs/odds.md says. */
import { expect, test } from 'vitest';
import { same } from '../../src/rules/pitch/square.js';
import { Referee } from '../../src/rules/referee/referee.js';
import { playerOf } from '../../src/rules/state/board.js';
import { copyState } from '../../src/rules/state/state.js';
import { diceFrom, pick, seededChance } from '../self-play/chance.js';
import { activate, block } from '../support/actions.js';
import { after, plan, startOf } from '../support/odds.js';

const OWN = [
  'dodge',
  'sure-feet',
  'pro',
  'break-tackle',
  'sure-hands',
  'stunty',
  'pass',
  'catch',
  'block',
  'tackle',
  'safe-throw',
];
const THEIRS = [
  'tackle',
  'diving-tackle',
  'tentacles',
  'prehensile-tail',
  'dodge',
  'block',
  'catch',
  'foul-appearance',
  'pro',
  'shadowing',
];

function randomPosition(roll, ballFor) {
  const free = Array.from({ length: 49 }, (_, index) => `${6 + (index % 7)},${2 + Math.floor(index / 7)}`).filter(
    (at) => at !== '9,5' && at !== '10,5',
  );
  const spot = () => free.splice(roll(free.length) - 1, 1)[0];
  const player = (number, at, skills, odds) =>
    [number, at, `ma${1 + roll(2)} st${1 + roll(4)} ag${1 + roll(3)}`, ...skills.filter(() => roll(odds) === 1)].join(
      ' ',
    );
  return {
    weather: pick(roll, ['nice', 'nice', 'very-sunny', 'pouring-rain', 'blizzard']),
    home: { rerolls: roll(2) - 1, players: ['9,5', spot(), spot()].map((at, index) => player(index + 1, at, OWN, 3)) },
    away: [ballFor === 'nobody' ? '10,5' : spot(), spot(), spot(), spot()].map((at, index) =>
      player(index + 1, at, THEIRS, 7),
    ),
    ball: { thrower: '9,5', ground: spot(), nobody: undefined }[ballFor],
  };
}

/** Whether one of the faces, or for the defender each of them, fells the defender alone. */
function diceWin({ state }, events) {
  const has = (id, skill) => playerOf(state, id).skills.includes(skill);
  const wins = (die) =>
    die === 6 ||
    (die === 5 && (!has('away-1', 'dodge') || has('home-1', 'tackle'))) ||
    (die === 2 && has('home-1', 'block') && !has('away-1', 'block'));
  const { chooser } = events.find(({ type }) => type === 'strengths-compared');
  return events.findLast((it) => it.for === 'block').values[chooser === 'home' ? 'some' : 'every'](wins);
}

function decide(referee, events, interceptor) {
  const { kind, offers, prompt, topics, about, default: usual } = referee.question;
  if (kind === 'intercept') return { type: 'intercept', player: interceptor };
  if (topics?.[0] === 'shadowing' || prompt.endsWith('The dodge would fail.')) return offers[0].action;
  if (kind !== 'reroll') return usual;
  const roll = events.findLast(({ type, player }) => type === 'rolled' && player === about);
  if (roll.for === 'shadowing' || (roll.for === 'block' && diceWin(referee, events))) return { type: 'decline' };
  return ['pass', 'team', 'pro']
    .map((source) => ({ type: 'reroll', source }))
    .find((it) => !referee.question.refuse(it));
}

function playOnce({ rules, state }, as, action, dice, interceptor) {
  const referee = new Referee(copyState(state), rules, false);
  referee.start(dice);
  referee.apply('home', activate('home-1', as), dice);
  const events = [...referee.apply('home', action, dice)];
  while (!['turn', 'activation'].includes(referee.question.kind))
    events.push(...referee.apply(referee.question.side, decide(referee, events, interceptor), dice));
  return events;
}

const none = (events, type) => !events.some((event) => event.type === type);
const fell = (events, id) => events.some(({ type, player }) => type === 'knocked-down' && player === id);

const KINDS = {
  move: {
    ball: 'ground',
    choose: (roll, { paths }) =>
      pick(
        roll,
        paths.filter(({ rolls, estimated }) => rolls.length > 0 && !estimated),
      ),
    action: ({ path }) => ({ type: 'move', path }),
    worked: (events, { path }) =>
      none(events, 'turnover') &&
      events.filter((it) => it.type === 'moved' && it.player === 'home-1').length === path.length,
  },
  block: {
    ball: 'nobody',
    choose: (_, { blocks }) => blocks.find(({ target }) => target === 'away-1'),
    action: () => block('away-1'),
    worked: (events) => fell(events, 'away-1') && !fell(events, 'home-1'),
  },
  pass: {
    ball: 'thrower',
    choose: (_, { passes }) => passes.findLast(({ receiver }) => receiver),
    action: ({ to }) => ({ type: 'pass', to }),
    worked: (events) =>
      events.some(({ accuracy }) => accuracy === 'accurate') && events.every((it) => it.for !== 'bounce'),
  },
};

const [POSITIONS, PLAYS] = [16, 250];

test.each(Object.entries(KINDS))('the odds of a %s agree with sampled play, and with those of the plan', (as, kind) => {
  const deviations = [];
  for (let seed = 0; deviations.length < POSITIONS; seed++) {
    const roll = seededChance(seed);
    const position = randomPosition(roll, kind.ball);
    const shown = kind.choose(roll, after(position, [activate('home-1', as)]).odds);
    if (!shown) continue;
    const action = kind.action(shown);
    expect(plan(position, activate('home-1', as), action).success, JSON.stringify(position)).toEqual(shown.chance);

    const start = startOf(position);
    let wins = 0;
    for (let play = 0; play < PLAYS; play++)
      wins += kind.worked(playOnce(start, as, action, diceFrom(roll), shown.interceptors?.[0]?.player), shown);
    const chance = shown.chance.numerator / shown.chance.denominator;
    const spread = Math.sqrt(PLAYS * chance * (1 - chance));
    expect(Math.abs(wins - PLAYS * chance), JSON.stringify(position)).toBeLessThanOrEqual(4 * spread + 1);
    deviations.push({ excess: wins - PLAYS * chance, spread });
  }

  // A bias too small to show in one position shows in all together.
  const excess = deviations.reduce((sum, each) => sum + each.excess, 0);
  expect(Math.abs(excess)).toBeLessThan(3.5 * Math.hypot(...deviations.map(({ spread }) => spread)));
});

test('every path that is shown is the one that `move {to}` walks, and has the chance of its plan', () => {
  for (let seed = 100; seed < 115; seed++) {
    const roll = seededChance(seed);
    const position = randomPosition(roll, 'ground');
    const { referee, odds } = after(position, [activate('home-1', 'move')]);

    for (const { to, path } of odds.paths) expect(referee.resolve({ type: 'move', to }).path).toEqual(path);
    const exact = odds.paths.filter(({ estimated }) => !estimated);
    for (const { path, chance } of exact.length > 0 ? [pick(roll, exact), pick(roll, exact)] : []) {
      const { success } = plan(position, activate('home-1', 'move'), { type: 'move', path });
      expect(success, JSON.stringify([position, path])).toEqual(chance);
    }
  }
});

test('no other path is safer, whatever re-rolls he has', () => {
  const around = ({ x, y }) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ x: x + dx, y: y + dy })));
  let compared = 0;
  for (let seed = 200; seed < 220; seed++) {
    const roll = seededChance(seed);
    const position = randomPosition(roll, 'ground');
    position.away = position.away.map((player) => player.replace(/ (shadowing|diving-tackle|tentacles)/g, ''));
    const { paths } = after(position, [activate('home-1', 'move')]).odds;
    for (let tries = 0; tries < 15; tries++) {
      const { path: known } = pick(
        roll,
        paths.filter(({ path }) => path.length < 4),
      );
      const path = [...known, pick(roll, around(known.at(-1)))];
      const { success } = plan(position, activate('home-1', 'move'), { type: 'move', path });
      const safest = paths.find(({ to }) => same(to, path.at(-1)));
      if (!success || !safest) continue;
      expect(success.decimal).toBeLessThanOrEqual(safest.chance.decimal);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(150);
});
