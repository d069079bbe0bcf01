import { PLAYS } from '../plays/plays.js';
import { endEffects, startEffect } from '../procedures/effects.js';
import { rollReferee } from '../procedures/harm/sending-off.js';
import { byFace, rollTotal } from '../referee/dice.js';
import teams from '../rulebook/classic.json' with { type: 'json' };
import measureRules from '../rulebook/measures.json' with { type: 'json' };
import { BASE_CHAPTERS } from '../rulebook/rulebook.js';
import sevensRules from '../rulebook/sevens.json' with { type: 'json' };
import { SkillBook } from '../skills/skill-book.js';
import { BASE_SKILLS } from '../skills/skills.js';
import { USUAL_OPTIONS } from '../state/options.js';
import { other } from '../state/words.js';
import { presetsFor } from '../teams/presets.js';
import type { Ruleset } from './ruleset.js';

const CASUALTIES = [
  'badly-hurt',
  'badly-hurt',
  'badly-hurt',
  'seriously-injured',
  'seriously-injured',
  'dead',
] as const;

export const classic: Ruleset = {
  id: 'classic',
  name: 'Blood Bowl, eleven a side',
  summary: 'The full game of Living Rulebook 4.',
  pitch: { length: 26, width: 15, wideZone: 4, homeLine: 12, awayLine: 13 },
  playersFielded: 11,
  defaults: { ...USUAL_OPTIONS, desperateMeasures: false },
  teams: {
    budget: 1_000_000,
    minPlayers: 11,
    maxPlayers: 16,
    goldPiece: 1,
    fanFactorPrice: 10_000,
    staffPrice: 10_000,
    apothecaryPrice: 50_000,
    wizardPrice: 50_000,
    racesWithoutWizard: ['dwarf', 'halfling', 'undead'],
    buysRerolls: true,
  },
  presets: presetsFor('classic'),
  skills: new SkillBook(BASE_SKILLS),
  plays: PLAYS,
  measures: [],
  chapters: [
    ...BASE_CHAPTERS,
    teams,
    { 'DM-13': measureRules['DM-13'], 'S7-6': sevensRules['S7-6'], 'S7-9': sevensRules['S7-9'] },
  ],
  amends: { 'INJ-7': 'S7-9' },

  fansPerPip: 1000,
  crowdDie: 6,
  passShift: 0,
  foulBonus: 1,
  apothecaryNeeds: 2,
  /** INJ-3, INJ-4 */
  *rollInjury(game, victim, modifiers) {
    const about = { side: other(victim.side), player: victim.id };
    const total = yield* rollTotal(game, { for: 'injury', rule: 'INJ-3', count: 2, modifiers, ...about });
    if (total <= 7) return 'stunned';
    if (total <= 9) return 'knocked-out';
    return byFace(CASUALTIES, yield* rollTotal(game, { for: 'casualty', rule: 'INJ-4', ...about }));
  },
  /** FOUL-5, FOUL-6 */
  *refereeSpots(game, fouler, _armourDice, modifiers) {
    const { side } = fouler;
    const needed = game.state[side].conditions.includes('watched-by-referee') ? 4 : 6;
    const spotted = yield* rollReferee(game, fouler, 'FOUL-5', needed, modifiers);
    endEffects(game, (effect) => effect.condition === 'watched-by-referee' && effect.side !== side);
    startEffect(game, { condition: 'watched-by-referee', side, until: 'end-of-half', rule: 'FOUL-6' });
    return spotted;
  },
};
