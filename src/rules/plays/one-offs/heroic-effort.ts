import { asItStands, type Card, mayPerform } from '../card.js';

export const heroicEffort: Card = {
  id: 'heroic-effort',
  name: 'Heroic Effort',
  rule: 'SP-24',
  race: 'dwarf',
  when: 'after-block-dice',
  summary:
    'Declare it just after your block dice. The result is Defender Down, whatever was rolled and whoever would pick.',
  uses: (game, side, moment) =>
    moment.player && mayPerform(game, moment.player) ? asItStands(game, side, moment) : [],
};
