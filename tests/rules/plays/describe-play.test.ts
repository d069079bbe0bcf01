import { expect, test } from 'vitest';
import slingshot from '../../../examples/slingshot.json' with { type: 'json' };
import { describePlay } from '../../../src/rules/plays/describe-play.js';
import { sevens } from '../../../src/rules/rulesets/sevens.js';

const summaryOf = (id) => sevens.plays.find((card) => card.id === id).summary;
const described = (effect, more = {}) => describePlay({ id: 'trick', when: 'own-turn', effects: [effect], ...more });

test.each([
  [
    'hide-the-ball',
    "Declare it just before a player's action. Your player must be holding the ball. For the rest of the turn, your player makes no dodge rolls.",
  ],
  [
    'blitzkrieg',
    "Declare it just before a player's action. Your player may take a Blitz action even if the team has already taken one.",
  ],
  [
    'whooooops',
    "Declare it at the start of your turn, before any action. The target is an opponent who is standing and in your player's tackle zone. The target is knocked down and takes an armour roll.",
  ],
  [
    'training-regimen',
    "Declare it just before a player's action. For the rest of the drive, your player has your choice of +1 ST or +1 AG.",
  ],
  [
    'low-blow',
    "Declare it in a player's action, just before his block. For that block, your player blocks with double his ST.",
  ],
  [
    'the-wall',
    "Declare it in place of ending your turn. Until the opponents' next turn ends, each of your players on the pitch has Stand Firm. Your Big Guys are left out.",
  ],
  [
    'soteks-hammer',
    "Declare it just before a player's action. For the first block of that action, your player has Multiple Block, and blocks with every assist, on either side, worth the assisting player's whole ST.",
  ],
])('SP-7: %s in plain words', (id, words) => {
  expect(summaryOf(id)).toBe(words);
});

test('SP-40: the Slingshot in plain words', () => {
  expect(describePlay(slingshot)).toBe(
    "Declare it just before a player's Pass action. Your player must be a Saurus. For that action, your player has Throw Team-Mate. For that action, each of your players on the pitch who is a Skink and next to another standing Saurus of his team has Right Stuff. Your Big Guys are left out.",
  );
});

test('SP-7: three traits make a list, and a loss has its sign', () => {
  const only = { position: 'ogre', standing: false, hasBall: false };
  expect(described({ boost: 'ma', by: -2, who: 'opponents', only, until: 'end-of-half' })).toBe(
    'Declare it at any time in your turn. For the rest of the half, each opponent on the pitch who is an Ogre, down and without the ball has -2 MA.',
  );
});

test('SP-7: every skill goes by its name in the catalogue', () => {
  const misnamed = sevens.skills.all.filter(
    ({ id, name }) => !described({ grant: id, who: 'player', until: 'end-of-turn' }).endsWith(`has ${name}.`),
  );
  expect(misnamed.map(({ name }) => name)).toEqual([]);
});
