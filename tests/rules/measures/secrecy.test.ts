import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { newMatch } from '../../../src/rules/new-match.js';
import { announce, optionId } from '../../../src/rules/referee/options.js';
import { sevens } from '../../../src/rules/rulesets/sevens.js';
import { other } from '../../../src/rules/state/words.js';
import { diceFrom, pick, seededChance } from '../../self-play/chance.js';
import { fixtureFor, PAIRINGS } from '../../self-play/fixtures.js';
import { keenAnswer } from '../../self-play/keen-coach.js';
import { MEASURE_IDS } from '../../support/measures.js';

const SEVENS_SEEDS = PAIRINGS.flatMap(({ ruleset }, seed) => (ruleset === sevens ? [seed] : []));
const spread = (seeds, count) =>
  Array.from({ length: count }, (_, index) => seeds[Math.floor((index * seeds.length) / count)]);
/** A whole match for every secret takes seconds on a slow machine. */
const TIMEOUT = 60_000;

const isCard = ({ action }) => action.type === 'special-play' || action.type === 'desperate-measure';

function withoutSecret(event, keeper) {
  if (event.side !== keeper) return event;
  if (event.type === 'measure-drawn') return { ...event, measure: undefined };
  return event.type === 'plays-picked' ? { ...event, plays: undefined } : event;
}

/** All of a decision but the keeper's own cards. His default is in it, since a clock plays that for all to see. */
function outwardly(question, keeper) {
  if (!question) return null;
  const offers = question.side === keeper ? question.offers.filter((offer) => !isCard(offer)) : question.offers;
  return { ...announce(question), default: question.default, options: offers.map(optionId) };
}

/** The keeper never looks at his cards, and his opponent plays his own. Nobody waives the whole match's windows. */
function answerOf({ state, rules, question }, keeper, chance) {
  const offers = question.offers.filter(
    (offer) => offer.action.until !== 'match' && !(question.side === keeper && isCard(offer)),
  );
  return keenAnswer({ state, rules, question: { ...question, offers } }, chance);
}

/** Plays one match for each secret, in step, and fails at the first difference. Returns how often the keeper was paused. */
function playInStep(seed, fixture, keeper, secrets) {
  const chance = seededChance(seed + 1000);
  const matches = secrets.map(({ face, play }) => {
    const open = diceFrom(seededChance(seed + 2000));
    return { play, referee: newMatch(fixture).referee, dice: (call) => (call.secret ? [face] : open(call)) };
  });
  const [{ referee: first }] = matches;

  let windows = 0;
  while (first.question) {
    const { side, kind } = first.question;
    if (side === keeper && kind === 'window') windows++;
    const answer = answerOf(first, keeper, chance);
    const [seen, ...others] = matches.map(({ referee, dice, play }) => {
      const action = play && side === keeper && kind === 'pick-play' ? { type: 'pick-play', plays: [play] } : answer;
      assert.equal(referee.refuse(side, action), null);
      const events = referee.apply(side, referee.resolve(action), dice).map((event) => withoutSecret(event, keeper));
      return JSON.stringify({ events, decision: outwardly(referee.question, keeper) });
    });
    for (const each of others) assert.equal(each, seen);
  }
  return { windows, teams: matches.map(({ referee }) => referee.state[keeper]) };
}

test.each(spread(SEVENS_SEEDS, 6))(
  'DM-13: match %i looks the same from outside, whichever measure is held',
  (seed) => {
    const chance = seededChance(seed);
    const fixture = fixtureFor(seed, chance);
    const keeper = pick(chance, ['home', 'away']);
    const uneven = {
      ...fixture,
      [keeper]: { ...fixture[keeper], rating: 100 },
      [other(keeper)]: { ...fixture[other(keeper)], rating: 200 },
    };
    const { windows, teams } = playInStep(
      seed,
      uneven,
      keeper,
      MEASURE_IDS.map((_, index) => ({ face: index + 1 })),
    );

    expect(teams.map((team) => team.desperateMeasure)).toEqual(MEASURE_IDS);
    expect(windows).toBeGreaterThan(1);
  },
  TIMEOUT,
);

test.each(spread([...PAIRINGS.keys()], 4).map((seed, index) => [seed + (index % 2), index < 2 ? 'free' : 'reroll']))(
  'DM-13: match %i looks the same from outside, whichever play was picked at a cost of %s',
  (seed, cost) => {
    const chance = seededChance(seed);
    const fixture = fixtureFor(seed, chance);
    const keeper = pick(chance, ['home', 'away']);
    const options = { ...fixture.options, specialPlays: { allowance: pick(chance, ['match', 'half']), cost } };
    const plays = fixture.ruleset.plays.map(({ id }) => id);
    const { teams } = playInStep(
      seed,
      { ...fixture, options },
      keeper,
      plays.map((play) => ({ face: 1, play })),
    );

    expect(teams.map((team) => team.specialPlays)).toEqual(plays.map((play) => [play]));
  },
  TIMEOUT,
);
