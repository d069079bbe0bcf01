import slingshot from '../../examples/slingshot.json' with { type: 'json' };
import { RULESETS } from '../../src/rules/rulesets/rulesets.js';
import { refuseAdvance, withSkills } from '../../src/rules/teams/advances.js';
import { lineupOf } from '../../src/rules/teams/check.js';
import { RACES } from '../../src/rules/teams/races.js';
import { pick } from './chance.js';

/** Every pair of races in every ruleset. Any run of this many seeds plays each once. */
export const PAIRINGS = RACES.flatMap((one, index) =>
  RACES.slice(index).flatMap((another) => RULESETS.map((ruleset) => ({ ruleset, races: [one, another] }))),
);

/** These come into play so seldom that a short run would miss them, so half of all advances are drawn from here. */
const SELDOM_USED = [
  'safe-throw',
  'strong-arm',
  'diving-catch',
  'dump-off',
  'very-long-legs',
  'extra-arms',
  'break-tackle',
];

function advancesFor(ruleset, position, chance) {
  const wishes = ['ma', 'st', 'ag', ...ruleset.skills.all.map(({ id }) => id)];
  const advances = [];
  for (let rolls = chance(5) - 1; rolls > 0; rolls--) {
    const wish = pick(chance, pick(chance, [wishes, SELDOM_USED]));
    if (!refuseAdvance(ruleset, position, advances, wish)) advances.push(wish);
  }
  return advances;
}

function team(ruleset, race, chance) {
  const preset = ruleset.presets[race.id];
  // A thin squad is soon down to fewer than three, or to nobody.
  const squad = chance(12) === 1 ? preset.players.slice(-3) : preset.players;
  const players = squad.map((player) => {
    // Now and then another position, so that those which no preset fields get a game too.
    const position =
      chance(8) === 1 ? pick(chance, race.positions) : race.positions.find(({ id }) => id === player.position);
    return { ...player, position: position.id, advances: advancesFor(ruleset, position, chance) };
  });
  const staff = { fanFactor: chance(4), apothecary: race.apothecary && chance(2) === 1, cheerleaders: chance(2) - 1 };
  return lineupOf(ruleset, { ...preset, ...staff, veteran: true, players }, chance(3) === 1);
}

/**
 * Now and then a whole squad gets one more skill, legal or not, which tries skills together that seldom meet. Nurgle's
 * Rot needs a kill, so a Nurgle squad gets that, and Claw to kill with.
 */
function gifted(ruleset, lineup, chance) {
  const gifts =
    lineup.race === 'nurgles-rotters'
      ? ['nurgles-rot', 'claw']
      : chance(6) === 1
        ? [pick(chance, ruleset.skills.all).id]
        : [];
  return { ...lineup, players: lineup.players.map((player) => ({ ...player, ...withSkills(ruleset, player, gifts) })) };
}

function playOptions(ruleset, races, chance) {
  const allowance = pick(chance, ['match', 'match', 'half', 'open', 'open', 'off']);
  const options = {
    allowance,
    count: allowance === 'match' ? chance(3) : 1,
    cost: pick(chance, ['reroll', 'free', 'free']),
    custom: [slingshot],
  };
  if (allowance !== 'open' || chance(8) === 1) return options;
  // With the whole playbook open, the plays that fit most moments would crowd out the rest.
  const isOwn = ({ race }) => races.some(({ id }) => id === race);
  return { ...options, banned: ruleset.plays.filter((play) => !isOwn(play) && chance(5) > 1).map(({ id }) => id) };
}

export function fixtureFor(seed, chance) {
  const { ruleset, races } = PAIRINGS[seed % PAIRINGS.length];
  const [home, away] = (chance(2) === 1 ? races : races.toReversed()).map((race) =>
    gifted(ruleset, team(ruleset, race, chance), chance),
  );
  const options = {
    overtime: chance(4) === 1,
    turnsPerHalf: pick(chance, [8, 8, 6]),
    wideZoneLimit: chance(3) - 1,
    specialPlays: playOptions(ruleset, races, chance),
  };
  // Random advances alone seldom open a gap of more than 50 in the ratings.
  const gap = pick(chance, [-60, 0, 60]);
  return { ruleset, options, home, away: { ...away, rating: home.rating + gap } };
}
