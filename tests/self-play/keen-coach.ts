/** A coach who goes for the ball, the end zone and the opponent, since a random one hardly ever scores or passes. */
import { randomAnswer } from '../../src/analysis/random-bot.js';
import { distance } from '../../src/rules/pitch/square.js';
import { carrierOf, isDown, opponentsOf, playerOf } from '../../src/rules/state/board.js';
import { pick } from './chance.js';

export function keenAnswer({ state, question, rules }, chance) {
  const cards = question.offers.filter(({ action, card }) => card && action.type !== 'pick-play');
  if (cards.length > 0 && (question.kind === 'window' ? chance(5) > 1 : chance(4) === 1)) return anyCard(cards, chance);
  // Now and then a waiver is tried, but most would keep the cards out of the match.
  if (question.kind === 'window' && chance(20) > 1)
    return randomAnswer({ offers: question.offers.filter(({ action }) => !action.until) }, chance);
  const plan = { turn: planTurn, activation: planActivation, intercept: (_state, offers) => offers[0].action }[
    question.kind
  ];
  return (chance(10) > 1 && plan?.(state, question.offers, chance, rules)) || randomAnswer(question, chance);
}

/** Each card is as likely as the next, however many ways it can be used. */
function anyCard(offers, chance) {
  const name = pick(chance, [...new Set(offers.map(({ card }) => card.name))]);
  return randomAnswer({ offers: offers.filter(({ card }) => card.name === name) }, chance);
}

function planTurn(state, offers, chance) {
  const actions = offers.map(({ action }) => action).filter(({ type }) => type === 'activate');
  const carriers = actions.filter(({ player }) => player === state.ball.carrier);
  const blocks = actions.filter(({ as }) => as === 'block');
  const passes = carriers.filter(({ as }) => as === 'pass');
  const wanted = [carriers, carriers, passes, blocks, actions].filter((list) => list.length > 0);
  return wanted.length > 0 && pick(chance, pick(chance, wanted));
}

function planActivation(state, offers, chance, rules) {
  const player = playerOf(state, state.activation.player);
  const move = offers.find(({ action }) => action.type === 'move');
  const deeds = offers.filter(
    ({ action, card }) => !card && action.type !== 'move' && action.type !== 'end-activation',
  );
  // A leap is always there to be tried, and mostly ends the turn.
  const worthwhile = chance(6) === 1 ? deeds : deeds.filter(({ action }) => action.type !== 'leap');
  if (worthwhile.length > 0 && (!move || chance(3) > 1)) return randomAnswer({ offers: worthwhile }, chance);

  const steps = player.ma - state.activation.movementUsed + (chance(4) === 1 ? 2 : 0);
  const goal = goalOf(state, player, rules.pitch);
  const nearer = (move && goal ? move.squares() : [])
    .filter((to) => distance(to, player.at) <= steps && distance(to, goal) < distance(player.at, goal))
    .sort((a, b) => distance(a, goal) - distance(b, goal));
  return nearer.length > 0 ? { type: 'move', to: nearer[0] } : { type: 'end-activation' };
}

function goalOf(state, player, pitch) {
  const carrier = carrierOf(state);
  const endZone = { x: player.side === 'home' ? pitch.length - 1 : 0, y: player.at.y };
  if (carrier === player) return endZone;
  const victim = state.activation.as === 'foul' && opponentsOf(state, player).find(isDown);
  if (victim) return victim.at;
  return carrier?.side === player.side && state.activation.as === 'move' ? endZone : state.ball.at;
}
