import { insist, notAnAnswer, refusal } from '../../referee/ask.js';
import type { Game, Offer, Question, Refusal, Rule } from '../../referee/game.js';
import { titleCase } from '../../referee/options.js';
import { can } from '../../skills/skill-book.js';
import { activeSide, findPlayer, isStanding, playerOf, turnIsOver } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { ACTIVATION_KINDS, type ActivationKind, other, type Side, type Step } from '../../state/words.js';
import { expire } from '../effects.js';
import { cast, offerSpellAfterTurn, refuseCast, spellOffers } from '../spells/wizard.js';
import { halfIsOver, hasTurnsLeft } from '../touchdown.js';
import { activate } from './activation.js';
import { adjacentOpponents } from './manoeuvre.js';

const END_TURN = { type: 'end-turn' } as const;

const ONCE_A_TURN: Partial<Record<ActivationKind, string>> = {
  blitz: 'ACT-3',
  pass: 'ACT-4',
  'hand-off': 'ACT-5',
  foul: 'ACT-6',
};

/** TURN-1, TURN-2. The kickers are active until the kick lands, so the receivers go first. */
export function nextTurn(game: Game): Step {
  const last = activeSide(game.state);
  return startTurn(game, hasTurnsLeft(game, other(last)) ? other(last) : last, false);
}

export function startTurn(game: Game, side: Side, bonus: boolean): Step {
  const team = game.state[side];
  game.emit({ type: 'turn-started', side, turn: team.turn + (bonus ? 0 : 1), bonus });
  // S7-9
  for (const { id, status } of team.players)
    if (status === 'stunned') game.emit({ type: 'turned-face-up', player: id });
  return 'turn';
}

/** One activation, a spell, or the coach's end to the turn. */
export function* playTurn(game: Game): Rule<Step> {
  const action = yield* insist(game, whoActs(game));
  if (action.type === 'activate') yield* activate(game, playerOf(game.state, action.player), action.as);
  else if (action.type === 'cast') yield* cast(game, activeSide(game.state), action);
  else return 'turn-end';
  return turnIsOver(game.state) ? 'turn-end' : 'turn';
}

export function* endTurn(game: Game): Rule<Step> {
  const { bonusTurn } = game.state;
  const side = activeSide(game.state);
  game.emit({ type: 'turn-ended', side });
  expire(game, 'end-of-turn');
  yield* offerSpellAfterTurn(game, side);
  if (bonusTurn) return 'kick-landing';
  return game.state.scored || halfIsOver(game) ? 'drive-end' : 'turn-start';
}

function whoActs(game: Game): Question {
  const side = activeSide(game.state);
  const offers: Offer[] = [];
  for (const player of game.state[side].players) {
    if (refusePlayer(player)) continue;
    for (const as of ACTIVATION_KINDS) {
      if (!refuseKind(game, player, as)) offers.push({ action: { type: 'activate', player: player.id, as } });
    }
  }
  const begun = game.state[side].declared.length > 0;
  if (!begun) offers.push(...spellOffers(game, side));
  offers.push({ action: END_TURN });

  const question: Question = {
    side,
    kind: 'turn',
    rule: 'TURN-3',
    prompt: 'Choose a player and his action, or end the turn.',
    offers,
    default: END_TURN,
    refuse(action) {
      if (action.type === 'end-turn') return null;
      if (action.type === 'cast') {
        const late = begun
          ? refusal('WIZ-2', 'A spell is cast before the first action of the turn, or just after the turn ends.')
          : null;
        return refuseCast(game, side, action) ?? late;
      }
      if (action.type !== 'activate') return notAnAnswer(question, action);
      const player = findPlayer(game.state, action.player);
      if (player?.side !== side) return refusal('TURN-3', `${side} has no player ${action.player}.`);
      return refusePlayer(player) ?? refuseKind(game, player, action.as);
    },
  };
  return question;
}

function refusePlayer({ id, at, status, acted }: Player): Refusal | null {
  if (!at) return refusal('SET-6', `${id} is not on the pitch.`);
  if (status === 'stunned')
    return refusal('S7-9', `${id} is stunned. He turns face up as his team's next turn starts.`);
  return acted ? refusal('TURN-3', `${id} has had his action in this turn.`) : null;
}

function refuseKind(game: Game, player: Player, as: ActivationKind): Refusal | null {
  const limit = ONCE_A_TURN[as];
  if (limit && game.state[player.side].declared.includes(as)) {
    return refusal(limit, `The team has had its one ${titleCase(as)} action of this turn.`);
  }
  if (as !== 'block') return null;
  if (!isStanding(player) && !can(game, player, 'standsUpFree')) {
    return refusal('ACT-2', `${player.id} is prone. To stand up and block takes a Blitz action.`);
  }
  if (adjacentOpponents(game, player).some(isStanding)) return null;
  return refusal('ACT-2', `No standing opponent is next to ${player.id}. To move and block takes a Blitz action.`);
}
