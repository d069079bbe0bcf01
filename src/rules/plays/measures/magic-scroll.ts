import { asItStands, type Card } from '../card.js';

export const magicScroll: Card = {
  id: 'magic-scroll',
  name: 'Magic Scroll',
  rule: 'DM-12',
  when: 'any-time',
  summary: 'Reveal it at any decision of yours. You gain one spell, to cast when a wizard could.',
  uses: asItStands,
  take: (game, side) => game.emit({ type: 'spell-gained', side }),
};
