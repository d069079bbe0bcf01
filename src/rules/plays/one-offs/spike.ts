import { startEffect } from '../../procedures/effects.js';
import type { Card } from '../card.js';
import { performersOf } from '../defined-play.js';

export const spike: Card = {
  id: 'spike',
  name: 'Spike',
  rule: 'SP-13',
  when: 'before-action',
  summary:
    'Declare it just before a Foul action. The foul breaks armour without a roll, and goes straight to injury. The fouler then lies prone and takes an armour roll, and the referee has +1 to spot him.',
  uses: (game, side, moment) =>
    performersOf(game, side, moment, { when: 'before-action', action: 'foul' }).map(({ id }) => ({
      aim: { player: id },
    })),
  take: (game, side, { player }) =>
    startEffect(game, { condition: 'dives-in', side, player, until: 'end-of-action', rule: 'SP-13' }),
};
