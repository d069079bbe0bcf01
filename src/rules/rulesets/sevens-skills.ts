/** The skills that Sevens rewrites. Its one injury roll takes no modifier, so each works on armour instead. */

import { dirtyPlayer } from '../skills/dirty-player.js';
import { dumpOff, dumpOffBy } from '../skills/dump-off.js';
import { mightyBlow } from '../skills/mighty-blow.js';
import { pileOn, pilingOn } from '../skills/piling-on.js';
import { razorSharpClaws } from '../skills/razor-sharp-claws.js';
import type { Skill } from '../skills/skill.js';
import { stunty } from '../skills/stunty.js';

export const SEVENS_SKILLS: readonly Skill[] = [
  {
    ...dirtyPlayer,
    rule: 'S7-11',
    summary: '+2 to the armour roll of his foul.',
    hits: { causes: ['foul'], armour: 2 },
  },
  {
    ...mightyBlow,
    rule: 'S7-12',
    summary: 'His blocks and fouls have +1 on the armour roll.',
    hits: { causes: ['block', 'foul'], armour: 1 },
  },
  {
    ...pilingOn,
    rule: 'S7-13',
    summary:
      'If his block fells a player and the armour holds, he may go prone to roll it again. He must have followed up any push.',
    *repeatsArmourRoll(game, holder, broken) {
      return !broken && (yield* pileOn(game, holder, this));
    },
  },
  {
    ...razorSharpClaws,
    rule: 'S7-14',
    summary: 'His blocks and fouls have +2 on the armour roll.',
    hits: { causes: ['block', 'foul'], armour: 2 },
  },
  {
    ...stunty,
    rule: 'S7-15',
    summary:
      'He ignores tackle zones on the square that he dodges into. His passes count one more band longer. The armour roll has +1 when he is the target of a block.',
    suffers: (roll, { blocked }) => (roll === 'armour' && blocked ? 1 : 0),
  },
  // S7-20: no pass counts as Quick in Sevens, so the ruler decides.
  {
    ...dumpOff,
    summary:
      'When a block is declared on him, he may first throw what measures as a Quick Pass. It is never a turnover.',
    whenTargeted: dumpOffBy('measured'),
  },
];
