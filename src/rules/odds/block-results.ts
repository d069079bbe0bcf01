/** What a rehearsal's events say of a block. */

import { FACES, worthOf } from '../procedures/blocking/block-dice.js';
import { byFace } from '../referee/dice.js';
import { can } from '../skills/skill-book.js';
import { playerOf } from '../state/board.js';
import type { Player } from '../state/state.js';
import type { BlockFace, Side } from '../state/words.js';
import type { Rehearsal } from './rehearsal.js';

/** The attacker's worst first. */
export const BLOCK_RESULTS = ['attacker-down', 'both-down', 'nothing', 'pushed', 'defender-down'] as const;
export type BlockResult = (typeof BLOCK_RESULTS)[number];

export interface SeenBlock {
  readonly attacker: Player;
  readonly defenders: readonly Player[];
  readonly chooser: Side;
  /** Whether a push would be followed by a second block. */
  readonly pressesOn: boolean;
}

/** The last block whose strengths were compared, before the event at `end`. */
export function blockIn(game: Rehearsal, end = game.events.length): SeenBlock | undefined {
  const events = game.events.slice(0, end);
  const comparisons = events.filter((event) => event.type === 'strengths-compared');
  const declared = events.filter((event) => event.type === 'block-declared');
  const [compared, first] = [comparisons.at(-1), declared[0]];
  if (!compared || !first) return undefined;
  // Their skills are judged as they stood, and they may be down by now.
  const asHeStood = (id: string): Player => ({ ...playerOf(game.state, id), status: 'standing' });
  const attacker = asHeStood(first.player);
  const targets = [...new Set(declared.map(({ target }) => target))];
  // A target whose skill turned the attacker away takes no part.
  const defenders = targets.filter((id) => !repelled(game, targets, id)).map(asHeStood);
  const pressesOn = targets.length === 1 && comparisons.length === 1 && can(game, attacker, 'pressesOn');
  return { attacker, defenders, chooser: compared.chooser, pressesOn };
}

/** Such skills are rolled against in the order of the targets, and a re-roll takes the place of the roll before it. */
function repelled(game: Rehearsal, targets: readonly string[], id: string): boolean {
  if (targets.length === 1) return false;
  const repellers = targets.filter((each) => can(game, playerOf(game.state, each), 'repelsBlock'));
  const standing = game
    .all('rolled')
    .filter((roll) => game.rules.skills.get(roll.for)?.repelsBlock)
    .filter((_, index, rolls) => !rolls[index + 1]?.rerolled);
  return standing[repellers.indexOf(id)]?.success === false;
}

/** The faces as their chooser likes them, the best first. */
export function rankedFaces(game: Rehearsal, block: SeenBlock): BlockFace[] {
  const worth = (face: BlockFace): number => worthOf(game, block, face, block.chooser);
  return [...new Set(FACES)].sort((a, b) => worth(b) - worth(a));
}

export function resultOfFace(game: Rehearsal, block: SeenBlock, face: BlockFace): BlockResult {
  const worth = worthOf(game, block, face, block.attacker.side);
  return byFace(BLOCK_RESULTS, Math.min(worth + 1, BLOCK_RESULTS.length));
}
