import { declare, isDeclaration } from '../../plays/declarations.js';
import { put } from '../../referee/ask.js';
import type { Game, Rule } from '../../referee/game.js';
import type { Action } from '../../state/actions.js';
import { activeSide, playerOf, turnIsOver } from '../../state/board.js';
import { other, type Side, type Step } from '../../state/words.js';
import { countDown, expire } from '../effects.js';
import { cast, offerSpellAfterTurn } from '../spells/wizard.js';
import { checkHeldScore, halfIsOver, hasTurnsLeft } from '../touchdown.js';
import { activate } from './activation.js';
import { WhoActs } from './who-acts.js';

/** TURN-1, TURN-2. The kickers are active until the kick lands, so the receivers go first. */
export function nextTurn(game: Game): Step {
  const last = activeSide(game.state);
  const side = hasTurnsLeft(game, other(last)) ? other(last) : last;
  const dazzled = game.state.effects.find((effect) => effect.condition === 'misses-turn' && effect.side === side);
  if (!dazzled) return startTurn(game, side, false);

  // SP-14
  game.emit({ type: 'effect-ended', effect: dazzled });
  game.emit({ type: 'turn-missed', side, turn: game.state[side].turn + 1, rule: dazzled.rule });
  return halfIsOver(game) ? 'drive-end' : 'turn-start';
}

export function startTurn(game: Game, side: Side, bonus: boolean): Step {
  const team = game.state[side];
  game.emit({ type: 'turn-started', side, turn: team.turn + (bonus ? 0 : 1), bonus });
  countDown(game, side);
  // S7-9
  for (const { id, status } of team.players)
    if (status === 'stunned') game.emit({ type: 'turned-face-up', player: id });
  return 'turn';
}

/** One activation, a spell, a card, or the coach's end to the turn. */
export function* playTurn(game: Game): Rule<Step> {
  const question = new WhoActs(game);
  const action = (yield put(game, question)) as Action;
  if (action.type === 'activate') yield* activate(game, playerOf(game.state, action.player), action.as);
  else if (action.type === 'cast') yield* cast(game, question.side, action);
  else if (isDeclaration(action)) yield* declare(game, question, action);
  else return 'turn-end';
  return question.ending.outcome || turnIsOver(game.state) ? 'turn-end' : 'turn';
}

export function* endTurn(game: Game): Rule<Step> {
  const { bonusTurn } = game.state;
  const side = activeSide(game.state);
  checkHeldScore(game, side);
  game.emit({ type: 'turn-ended', side });
  expire(game, 'end-of-turn');
  yield* offerSpellAfterTurn(game, side);
  if (bonusTurn) return 'kick-landing';
  return game.state.scored || halfIsOver(game) ? 'drive-end' : 'turn-start';
}
