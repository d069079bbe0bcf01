import { rollTotal } from '../referee/dice.js';
import base from '../rulebook/base.json' with { type: 'json' };
import amendments from '../rulebook/sevens.json' with { type: 'json' };
import teams from '../rulebook/teams.json' with { type: 'json' };
import { SkillBook } from '../skills/skill-book.js';
import { BASE_SKILLS } from '../skills/skills.js';
import { other } from '../state/words.js';
import { SEVENS_PRESETS } from '../teams/presets.js';
import type { Ruleset } from './ruleset.js';

export const sevens: Ruleset = {
  id: 'sevens',
  name: 'Blood Bowl Sevens',
  summary: 'The original seven-a-side game of about 2003, on top of Living Rulebook 4.',
  pitch: { length: 20, width: 11, wideZone: 2, homeLine: 6, awayLine: 13 },
  playersFielded: 7,
  defaults: { turnsPerHalf: 8, wideZoneLimit: 2, overtime: false },
  teams: {
    budget: 600,
    minPlayers: 3,
    maxPlayers: 10,
    goldPiece: 1000,
    fanFactorPrice: 20,
    staffPrice: 50,
    apothecaryPrice: 50,
    buysRerolls: false,
  },
  presets: SEVENS_PRESETS,
  skills: new SkillBook(BASE_SKILLS),
  chapters: [base, teams, amendments],
  amends: {
    'GEN-1': 'S7-1',
    'SET-1': 'S7-1',
    'SET-2': 'S7-2',
    'SET-3': 'S7-2',
    'SET-4': 'S7-2',
    'KICK-1': 'S7-3',
    'KICK-4': 'S7-4',
    'KO-2': 'S7-5',
    'KO-12': 'S7-5',
    'INJ-3': 'S7-8',
    'INJ-4': 'S7-8',
    'INJ-7': 'S7-9',
    'APO-3': 'S7-10',
    'FOUL-2': 'S7-17',
    'FOUL-5': 'S7-18',
    'FOUL-6': 'S7-18',
    'PASS-4': 'S7-19',
  },

  fansPerPip: 5,
  crowdDie: 3,
  passShift: 1,
  foulBonus: 0,
  apothecaryNeeds: 4,
  /** S7-8: one roll, which nothing modifies. */
  *rollInjury(game, { id: player, side }) {
    const total = yield* rollTotal(game, { for: 'injury', rule: 'S7-8', count: 2, side: other(side), player });
    if (total <= 7) return 'stunned';
    if (total <= 9) return 'knocked-out';
    return total === 10 ? 'badly-hurt' : total === 11 ? 'seriously-injured' : 'dead';
  },
  /** S7-18 */
  // biome-ignore lint/correctness/useYield: the armour dice decide, so there is nothing to roll
  *refereeSpots(_game, _fouler, [first, second]) {
    return first === second;
  },
};
