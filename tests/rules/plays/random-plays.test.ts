import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomAnswer } from '../../../src/analysis/random-bot.js';
import { checkPlay } from '../../../src/rules/plays/check-play.js';
import { PlayEffect, PlayTiming } from '../../../src/rules/plays/vocabulary.js';
import { stateFrom } from '../../../src/rules/position.js';
import { Referee } from '../../../src/rules/referee/referee.js';
import { rulesetOf } from '../../../src/rules/rulesets/rulesets.js';
import { ACTIVATION_KINDS } from '../../../src/rules/state/words.js';
import { diceFrom, pick, seededChance } from '../../self-play/chance.js';
import { checkBoard, checkOptions } from '../../self-play/invariants.js';
import { positionFrom } from '../../support/given.js';

const RUNS = 100;
const DECISIONS = 120;
const sevens = rulesetOf('sevens');

const oneOf = (words) => fc.constantFrom(...words);
const wordFor = (field) => oneOf(PlayEffect.properties[field].enum);
/** Mostly left out, or hardly any play would make sense. */
const seldom = (arbitrary) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });

const position = oneOf(['lineman', 'blitzer']);
const traits = {
  position: seldom(position),
  standing: seldom(fc.boolean()),
  hasBall: seldom(fc.boolean()),
  nextTo: seldom(position),
};
const whom = { who: wordFor('who'), only: seldom(fc.record(traits)) };
const lasting = { ...whom, until: wordFor('until') };
const effect = fc.oneof(
  fc.record({ boost: wordFor('boost'), by: oneOf([-3, -1, 1, 3]), ...lasting }),
  fc.record({ grant: oneOf([...sevens.skills.all.map(({ id }) => id), 'any-normal-skill']), ...lasting }),
  fc.record({ impose: wordFor('impose'), ...lasting }),
  fc.record({ allow: wordFor('allow'), ...lasting }),
  fc.record({ knockDown: wordFor('knockDown'), ...whom }),
);
const soundPlay = fc
  .record({
    id: fc.constant('trick'),
    when: oneOf(PlayTiming.enum),
    action: seldom(oneOf(ACTIVATION_KINDS)),
    player: seldom(fc.record(traits)),
    target: seldom(
      fc.record({
        is: oneOf(['opponent', 'team-mate']),
        near: seldom(oneOf(['adjacent', 'in-tackle-zone'])),
        ...traits,
      }),
    ),
    effects: fc.array(effect, { minLength: 1, maxLength: 3 }),
  })
  .filter((definition) => checkPlay(sevens, definition).length === 0);

const line = (x) => [
  `1 ${x},4 @blitzer`,
  `2 ${x},5 @lineman`,
  `3 ${x},6 @lineman`,
  `4 ${x},7 @blitzer prone`,
  `5 ${x},3 @ogre`,
  '6',
  '7',
  '8',
];

/** Both coaches may try the play in every turn, and are keen to. Returns whether it ever worked. */
function playOn(definition, ruleset, seed) {
  const rules = rulesetOf(ruleset);
  const specialPlays = {
    allowance: 'open',
    cost: 'free',
    custom: [definition],
    banned: rules.plays.map(({ id }) => id),
  };
  const state = stateFrom(
    rules,
    { turnsPerHalf: 4, specialPlays },
    positionFrom({ home: line(9), away: line(10), ball: '9,5' }),
  );
  const chance = seededChance(seed);
  const dice = diceFrom(chance);
  const referee = new Referee(state, rules);
  const events = referee.start(dice);
  for (let count = 0; count < DECISIONS && referee.question; count++) {
    checkOptions(referee, chance);
    const { side, offers } = referee.question;
    const tricks = offers.filter(({ action }) => action.type === 'special-play');
    const answer =
      tricks.length > 0 && chance(2) === 1 ? pick(chance, tricks).action : randomAnswer(referee.question, chance);
    events.push(...referee.apply(side, referee.resolve(answer), dice));
    checkBoard(referee);
  }
  return events.some((event) => event.for === 'special-play' && event.success);
}

test('SP-7: any play that passes the check can be declared, and the match goes on soundly', {
  timeout: 120_000,
}, () => {
  let worked = 0;
  const property = fc.property(soundPlay, oneOf(['sevens', 'classic']), fc.nat(), (definition, ruleset, seed) => {
    if (playOn(definition, ruleset, seed)) worked += 1;
  });
  fc.assert(property, { seed: 11, numRuns: RUNS });
  expect(worked).toBeGreaterThan(RUNS / 2);
});
