import { startEffect } from '../../procedures/effects.js';
import { rollAtLeast } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import { everyone, reserves } from '../../state/board.js';
import type { Status } from '../../state/words.js';
import type { Card } from '../card.js';

const STILL_IN: readonly Status[] = ['reserve', 'knocked-out', 'heat-exhausted'];

export const illegalDrugs: Card = {
  id: 'illegal-drugs',
  name: 'Illegal Drugs',
  rule: 'DM-8',
  when: 'pre-match',
  summary:
    'Declare it before the match. One of your players has +1 ST or +1 AG. After each touchdown and each half, on a 1 he misses the rest of the match.',
  uses: ({ state }, side) =>
    reserves(state, side).flatMap(({ id }) =>
      (['st', 'ag'] as const).map((characteristic) => ({ aim: { player: id, characteristic } })),
    ),
  take: (game, side, { player, characteristic = 'st' }) =>
    startEffect(game, {
      condition: 'drugged',
      side,
      player,
      until: 'end-of-match',
      rule: 'DM-8',
      boost: { [characteristic]: 1 },
    }),
};

/** Once as each drive ends, even if a touchdown and the half's end fall together. */
export function* rollForReactions(game: Game): Rule {
  for (const { id: player, side, status, conditions } of everyone(game.state)) {
    if (!conditions.includes('drugged') || !STILL_IN.includes(status)) continue;
    const roll = {
      for: 'illegal-drugs',
      rule: 'DM-8',
      side,
      player,
      needed: 2,
      source: { kind: 'desperate-measure', id: 'illegal-drugs' },
    } as const;
    if (!(yield* rollAtLeast(game, roll))) game.emit({ type: 'benched', player, status: 'sitting-out', rule: 'DM-8' });
  }
}
