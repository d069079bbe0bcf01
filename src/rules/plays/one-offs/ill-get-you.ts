import { resolveBlock } from '../../procedures/blocking/block.js';
import { isNeverPenalised, sendOff } from '../../procedures/harm/sending-off.js';
import { checkTouchdown } from '../../procedures/touchdown.js';
import { type Activation, adjacentOpponents } from '../../procedures/turn/manoeuvre.js';
import { can } from '../../skills/skill-book.js';
import { isStanding } from '../../state/board.js';
import { type Card, named } from '../card.js';
import { performersOf } from '../defined-play.js';

export const illGetYou: Card = {
  id: 'ill-get-you',
  name: "I'll Get You!",
  rule: 'SP-25',
  race: 'high-elf',
  when: 'start-of-turn',
  summary:
    'Declare it at the start of your turn. Your player goads a neighbouring opponent into blocking him, and both must be standing. The referee then sends the blocker off. You suffer a turnover if the block fells your player.',
  uses: (game, side, moment) =>
    performersOf(game, side, moment, { when: 'start-of-turn', player: { standing: true } }).flatMap((player) =>
      adjacentOpponents(game, player)
        .filter(isStanding)
        .map(({ id }) => ({ aim: { player: player.id, target: id } })),
    ),
  *take(game, _side, aim) {
    const [taunter, attacker] = [named(game, aim.player), named(game, aim.target)];
    const activation: Activation = { player: attacker, as: 'block', squaresMoved: 0, blocked: true, over: true };
    game.emit({ type: 'block-declared', player: attacker.id, target: taunter.id, cost: 0 });
    yield* resolveBlock(game, {
      activation,
      attacker,
      defenders: [taunter],
      second: false,
      mustFollow: can(game, attacker, 'pressesOn'),
    });
    // TD-3: a score comes at once, before the referee can reach him.
    yield* checkTouchdown(game);
    // It is not his side's turn, so losing him is no turnover.
    if (!isNeverPenalised(game, attacker)) yield* sendOff(game, attacker, 'SP-25');
  },
};
