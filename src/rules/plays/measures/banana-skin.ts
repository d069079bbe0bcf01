import { markers, squareOf } from '../../state/board.js';
import type { Card } from '../card.js';

export const bananaSkin: Card = {
  id: 'banana-skin',
  name: 'Banana Skin',
  rule: 'DM-1',
  when: 'opponent-enters-zone',
  summary:
    'Declare it when an opponent steps or leaps into one of your tackle zones. He falls there, and takes an injury roll with no armour roll.',
  uses(game, _side, { target }) {
    const own = target ? markers(game.state, target, squareOf(target)) : [];
    const aim = { target: target?.id };
    return own.length > 0 ? [{ aim }, ...own.map(({ id }) => ({ aim: { ...aim, player: id }, unlisted: true }))] : [];
  },
};
