import { middleOfZone, squaresOf } from '../../pitch/pitch.js';
import { copySquare, neighbours, type Square } from '../../pitch/square.js';
import { ballLiesAt, playerAt, reserves } from '../../state/board.js';
import { other } from '../../state/words.js';
import { type Card, mayPerform } from '../card.js';

export const sewerMap: Card = {
  id: 'sewer-map',
  name: 'Sewer Map',
  rule: 'SP-21',
  race: 'skaven',
  when: 'own-turn',
  summary:
    'Declare it at any time in your turn. Put one of your reserves on an empty square of your choice. He has no action until your next turn.',
  uses(game, side) {
    const { state, rules } = game;
    const players = reserves(state, side).filter((player) => mayPerform(game, player));
    const isEmpty = (square: Square): boolean => !playerAt(state, square) && !ballLiesAt(state, square);
    let empty: Square[] | undefined;
    const squares = (): Square[] => {
      empty ??= squaresOf(rules.pitch).filter(isEmpty);
      return empty.map(copySquare);
    };
    const to = players.length > 0 && (neighbours(middleOfZone(rules.pitch, other(side))).find(isEmpty) ?? squares()[0]);
    return to ? players.map(({ id }) => ({ aim: { player: id, to }, squares })) : [];
  },
  take(game, _side, { player, to }) {
    if (player && to) game.emit({ type: 'entered', player, to });
  },
};
