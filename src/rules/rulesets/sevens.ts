import { MEASURES } from '../plays/measures/measures.js';
import { PLAYS } from '../plays/plays.js';
import { rollReferee } from '../procedures/harm/sending-off.js';
import { rollTotal } from '../referee/dice.js';
import measureRules from '../rulebook/measures.json' with { type: 'json' };
import { BASE_CHAPTERS } from '../rulebook/rulebook.js';
import amendments from '../rulebook/sevens.json' with { type: 'json' };
import { SkillBook } from '../skills/skill-book.js';
import { BASE_SKILLS } from '../skills/skills.js';
import { USUAL_OPTIONS } from '../state/options.js';
import { other } from '../state/words.js';
import { presetsFor } from '../teams/presets.js';
import type { Ruleset } from './ruleset.js';
import { SEVENS_SKILLS } from './sevens-skills.js';

export const sevens: Ruleset = {
  id: 'sevens',
  name: 'Blood Bowl Sevens',
  summary: 'The original seven-a-side game of about 2003, on top of Living Rulebook 4.',
  pitch: { length: 20, width: 11, wideZone: 2, homeLine: 6, awayLine: 13 },
  playersFielded: 7,
  defaults: USUAL_OPTIONS,
  teams: {
    budget: 600,
    minPlayers: 3,
    maxPlayers: 10,
    goldPiece: 1000,
    fanFactorPrice: 20,
    staffPrice: 50,
    apothecaryPrice: 50,
    wizardPrice: 90,
    racesWithoutWizard: [],
    buysRerolls: false,
  },
  presets: presetsFor('sevens'),
  skills: new SkillBook([...BASE_SKILLS, ...SEVENS_SKILLS]),
  plays: PLAYS,
  measures: MEASURES,
  chapters: [...BASE_CHAPTERS, amendments, measureRules],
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
    'TTM-2': 'S7-19',
    'INJ-6': 'S7-16',
    'FOUL-4': 'S7-12',
    'WIZ-1': 'S7-21',
    'SK-DIRTY-PLAYER': 'S7-11',
    'SK-MIGHTY-BLOW': 'S7-12',
    'SK-PILING-ON': 'S7-13',
    'SK-RAZOR-SHARP-CLAWS': 'S7-14',
    'SK-STUNTY': 'S7-15',
    'SK-DUMP-OFF': 'S7-20',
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
  /** S7-18. SP-13: with no armour dice to double, he makes the base game's roll. */
  *refereeSpots(game, fouler, [first, second], modifiers) {
    return first === undefined ? yield* rollReferee(game, fouler, 'SP-13', 6, modifiers) : first === second;
  },
};
