import { markers, squareOf } from '../../state/board.js';
import type { Card } from '../card.js';

export const bananaSkin: Card = {
  id: 'banana-skin',
  name: 'Banana Skin',
  rule: 'DM-1',
  when: 'opponent-enters-zone',
  summary:
    'Declare it when a step or leap brings an opponent into a tackle zone of yours. He slips and goes down in that square, and the injury roll follows at once, whatever his armour.',
  uses(game, _side, { target }) {
    const own = target ? markers(game.state, target, squareOf(target)) : [];
    const aim = { target: target?.id };
    return own.length > 0 ? [{ aim }, ...own.map(({ id }) => ({ aim: { ...aim, player: id }, unlisted: true }))] : [];
  },
};
