import { sevens } from '../../src/rules/rulesets/sevens.js';
import { lineupOf } from '../../src/rules/teams/check.js';
import { pick } from './chance.js';

function team(chance) {
  const preset = pick(chance, Object.values(sevens.presets));
  // A thin squad is soon down to fewer than three, or to nobody.
  const players = chance(8) === 1 ? preset.players.slice(-3) : preset.players;
  const staff = { fanFactor: chance(4), apothecary: chance(2) === 1, cheerleaders: chance(2) - 1 };
  return lineupOf(sevens, { ...preset, ...staff, veteran: true, players });
}

export function fixtureFor(_seed, chance) {
  const options = { overtime: chance(3) === 1, turnsPerHalf: pick(chance, [8, 8, 6]), wideZoneLimit: chance(3) - 1 };
  return { ruleset: sevens, options, home: team(chance), away: team(chance) };
}
