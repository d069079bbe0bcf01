/** When a Desperate Measure or a Special Play is worth declaring. One that is not listed here is never declared. */

import { adjacent } from '../../rules/pitch/square.js';
import type { Aim, Declaration } from '../../rules/plays/card.js';
import { isDeclaration } from '../../rules/plays/declarations.js';
import { neededForPlay, playbook } from '../../rules/plays/hand.js';
import type { Offer, Question } from '../../rules/referee/game.js';
import type { Action } from '../../rules/state/actions.js';
import { findPlayer, isStanding, squareOf } from '../../rules/state/board.js';
import type { Player } from '../../rules/state/state.js';
import { blitzes, knockDownWorth } from './blocks.js';
import { running } from './moves.js';
import { reachOf } from './reach.js';
import { blockOnTable, stakeOf } from './reactions.js';
import { best, isLate, quality, type Survey } from './survey.js';
import { BLOCK, CARD, FALL, ONE_OFF } from './weights.js';

interface Occasion {
  readonly board: Survey;
  readonly question: Question;
  /** What it would do without the card. */
  readonly intended: Action | undefined;
  /** That the card works. */
  readonly chance: number;
  readonly aim: Aim;
  readonly player: Player | undefined;
  readonly target: Player | undefined;
}

/** What a card gains if it works. */
type Appraisal = (occasion: Occasion) => number;

const felling: Appraisal = ({ board, target }) => (target?.at ? knockDownWorth(board, target) : 0);

const fellingVictim: Appraisal = (occasion) => {
  const { board, intended } = occasion;
  return intended?.type === 'block' ? felling({ ...occasion, target: findPlayer(board.state, intended.target) }) : 0;
};

const secondRun: Appraisal = ({ board, player }) =>
  player && player === board.carrier ? (running(board, reachOf(board, player))[0]?.gain ?? 0) : 0;

const isNext = ({ intended, player }: Occasion, ...kinds: string[]): boolean =>
  intended?.type === 'activate' && intended.player === player?.id && kinds.includes(intended.as);

const MEASURES: Record<string, Appraisal> = {
  assassin: felling,
  'banana-skin': (occasion) => FALL + felling(occasion) - BLOCK.knockDown,
  'biased-referee': ({ board, player }) => (player === board.carrier ? BLOCK.sack : FALL),
  hangover: ({ target }) => CARD.atOnce + (target ? quality(target) : 0),
  'illegal-drugs': ({ player, aim }) => (player && aim.characteristic === 'st' ? CARD.atOnce + quality(player) : 0),
  'is-it-a-touchdown': () => CARD.atOnce,
  'knuckle-dusters': fellingVictim,
  'magic-scroll': () => CARD.atOnce,
  'razzle-dazzle': secondRun,
  'set-piece': ({ intended }) => (intended?.type === 'pass' ? CARD.atOnce : 0),
  spy: ({ board, question, intended }) => (intended?.type === 'reroll' ? 0 : stakeOf(board, question)),
};

/** In the order in which it picks them, among those that are as likely to work. */
const PLAYS: Record<string, Appraisal> = {
  'heroic-effort': ({ board, question, chance }) => {
    const block = blockOnTable(board, question);
    const gain = block ? block.knockDown - block.worth : 0;
    // The same re-roll would buy new dice.
    return chance * gain > stakeOf(board, question) ? gain : 0;
  },
  whooooops: felling,
  'get-em-lads': ({ board }) =>
    CARD.perStrengthInBlock *
    board.mates.filter((mate) => isStanding(mate) && board.foesAround(squareOf(mate)).length > 0).length,
  'low-blow': (occasion) => CARD.doubledShare * fellingVictim(occasion),
  'crack-the-whip': (occasion) => (isNext(occasion, 'move') ? secondRun(occasion) : 0),
  'custard-pie': (occasion) =>
    isNext(occasion, 'move') && occasion.player === occasion.board.carrier ? CARD.perDodgeSpared : 0,
  'training-regimen': (occasion) =>
    isNext(occasion, 'block', 'blitz') && occasion.aim.characteristic === 'st'
      ? CARD.perStrengthInBlock * occasion.board.turnsLeft
      : 0,
  'hide-the-ball': ({ board, player }) =>
    CARD.perDodgeSpared * board.foes.filter((foe) => isStanding(foe) && adjacent(foe.at, player?.at ?? null)).length,
  blitzkrieg: ({ board, player }) => {
    const { carrier, state, side } = board;
    if (!player || !carrier || carrier.side === side || !state[side].declared.includes('blitz')) return 0;
    return Math.max(0, ...blitzes(board, reachOf(board, player), [carrier]).map(({ gain }) => gain));
  },
};

export function cardToDeclare(board: Survey, question: Question, intended: Action | undefined): Action | undefined {
  const profitOf = ({ action, card }: Offer<Declaration>): number => {
    const [player, target] = [action.player, action.target].map((id) => findPlayer(board.state, id ?? ''));
    const chance = (7 - (card?.needed ?? 1)) / 6;
    const occasion = { board, question, intended, chance, aim: action, player, target };
    if (action.type === 'desperate-measure')
      return appraise(MEASURES, action.measure, occasion) - (isLate(board) ? ONE_OFF.late : ONE_OFF.early);
    return chance * appraise(PLAYS, action.play, occasion) - (card?.price === 'free' ? 0 : CARD.price);
  };
  const cards = question.offers.filter((offer): offer is Offer<Declaration> => isDeclaration(offer.action));
  const card = best(cards, profitOf);
  return card && profitOf(card) > 0 ? card.action : undefined;
}

/** A custom play may have any id, even that of something that every object has. */
function appraise(table: Record<string, Appraisal>, id: string, occasion: Occasion): number {
  return Object.hasOwn(table, id) ? (table[id]?.(occasion) ?? 0) : 0;
}

/** The plays that it knows how to use, those of its own race first. */
export function pickPlays(board: Survey): Action {
  const known = Object.keys(PLAYS);
  const rank = (id: string): number => (known.includes(id) ? known.indexOf(id) : known.length);
  const plays = playbook(board)
    .toSorted(
      (a, b) => neededForPlay(board, board.side, a) - neededForPlay(board, board.side, b) || rank(a.id) - rank(b.id),
    )
    .slice(0, board.state.options.specialPlays.count);
  return { type: 'pick-play', plays: plays.map(({ id }) => id) };
}
