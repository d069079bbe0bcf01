import type { Square } from '../pitch/square.js';
import { everyone, playerOf, teamOf } from './board.js';
import { type Effect, profileUnder } from './effect.js';
import type { Event } from './events.js';
import { newPlayer } from './new-state.js';
import { copyState, type Player, type State } from './state.js';
import { SIDES, type Status } from './words.js';

/**
 * Applies one fact to a state, in place. It is the only thing that changes a state, and it knows no rules, so an old
 * log folds to the same board after any rules fix. It replaces arrays and never edits one: `copyState` relies on that.
 */
export function evolve(state: State, event: Event): void {
  switch (event.type) {
    // Cases are tried in order, so the commonest come first.
    case 'moved':
      playerOf(state, event.player).at = event.to;
      if (state.ball.carrier === event.player) state.ball.at = event.to;
      spendMovement(state, event.cost);
      return;
    case 'asked':
    case 'rolled':
      return;
    case 'step-began':
      state.step = event.step;
      state.phase = event.phase;
      return;
    case 'activated': {
      const player = playerOf(state, event.player);
      player.acted = true;
      const team = teamOf(state, player.side);
      team.declared = appended(team.declared, event.as);
      state.activation = { player: player.id, as: event.as, movementUsed: 0 };
      state.lastActor = null;
      return;
    }
    case 'activation-ended':
      state.activation = null;
      state.lastActor = event.player;
      return;
    case 'state-restored':
      Object.assign(state, copyState(event.state));
      return;
    case 'hand-restored':
      Object.assign(state[event.side], { specialPlays: event.plays ?? [], desperateMeasure: event.measure ?? null });
      return;
    case 'gate-counted':
      state.gate = event.fans;
      return;
    case 'weather-set':
      state.weather = event.weather;
      return;
    case 'half-started':
      state.half = event.half;
      state.home.turn = state.away.turn = 0;
      return;
    case 'drive-started':
      state.active = state.kicking = event.kicking;
      state.firstKicker ??= event.kicking;
      state.scored = null;
      return;
    case 'drive-ended':
      for (const player of everyone(state)) if (player.at) place(player, 'reserve', null);
      state.ball = { at: null, carrier: null, landing: null, bouncing: false };
      return;
    case 'turn-started':
      forgetTurn(state);
      state.active = event.side;
      state[event.side].turn = event.turn;
      state.bonusTurn = event.bonus;
      return;
    case 'turn-ended':
      forgetTurn(state);
      return;
    case 'turnover':
      state.turnover = true;
      return;
    case 'turn-missed':
      state.active = event.side;
      state[event.side].turn = event.turn;
      return;
    case 'marker-moved':
      state[event.side].turn = event.turn;
      return;
    case 'touchdown':
      state[event.side].score += 1;
      state.scored = event.side;
      return;
    case 'match-ended':
      state.result = event.result;
      state.step = state.phase = 'finished';
      state.activation = null;
      return;
    case 'set-up':
      for (const { player, at } of event.placements) place(playerOf(state, player), 'standing', at);
      return;
    case 'kicked':
    case 'kick-scattered':
      state.ball.landing = event.to;
      return;
    case 'touchback':
      state.ball = { at: null, carrier: null, landing: null, bouncing: false };
      return;
    case 'rerolls-set':
      state[event.side].rerolls = event.rerolls;
      return;
    case 'team-reroll-used':
      state[event.side].rerolls = event.rerolls;
      state[event.side].rerollUsed = true;
      return;
    case 'apothecary-used':
      state[event.side].apothecary = false;
      return;
    case 'spell-cast':
    case 'spell-gained': {
      const team = state[event.side];
      team.spells += event.type === 'spell-cast' ? -1 : 1;
      team.wizard = team.spells > 0;
      return;
    }
    case 'plays-picked':
      Object.assign(state[event.side], { playsHeld: event.count, specialPlays: event.plays ?? [] });
      return;
    case 'play-declared': {
      const team = state[event.side];
      team.playsHeld = Math.max(0, team.playsHeld - 1);
      team.specialPlays = team.specialPlays?.filter((play) => play !== event.play);
      return;
    }
    case 'measure-drawn':
      Object.assign(state[event.side], { measureHeld: true, desperateMeasure: event.measure ?? null });
      return;
    case 'measure-declared':
      Object.assign(state[event.side], { measureHeld: false, desperateMeasure: null });
      return;
    case 'dead-raised':
      state[event.side].players = [...state[event.side].players, newPlayer(event.side, event.recruit)];
      return;
    case 'standing-answer-set': {
      const { side, topic, reply } = event;
      const others = state[side].standingAnswers.filter((answer) => answer.topic !== topic);
      state[side].standingAnswers = reply === 'ask' ? others : [...others, { topic, reply }];
      return;
    }
    case 'effect-started':
      state.effects = [...state.effects, event.effect];
      applyEffects(state, event.effect);
      return;
    case 'effect-ended':
      state.effects = state.effects.filter((effect) => effect.id !== event.effect.id);
      applyEffects(state, event.effect);
      return;
    case 'effect-shortened':
      state.effects = state.effects.map((effect) => (effect.id === event.effect.id ? event.effect : effect));
      return;
    case 'activation-changed':
      state.activation &&= { ...state.activation, as: event.as };
      return;
    case 'skill-used': {
      const player = playerOf(state, event.player);
      if (event.spent) player.skillsUsed = [...player.skillsUsed, event.skill];
      return;
    }
    case 'stood-up':
      playerOf(state, event.player).status = 'standing';
      spendMovement(state, event.cost);
      return;
    case 'turned-face-up': {
      const player = playerOf(state, event.player);
      player.status = 'prone';
      player.acted = true;
      return;
    }
    case 'block-declared':
      spendMovement(state, event.cost);
      return;
    case 'pushed-into-crowd':
      place(playerOf(state, event.player), 'reserve', null);
      return;
    case 'launched':
      place(playerOf(state, event.player), 'airborne', null);
      return;
    case 'landed':
      place(playerOf(state, event.player), 'standing', event.to);
      if (state.ball.carrier === event.player) state.ball.at = event.to;
      return;
    case 'placed-prone':
    case 'knocked-down':
      playerOf(state, event.player).status = 'prone';
      return;
    case 'injured': {
      const player = playerOf(state, event.player);
      place(player, event.status, event.status === 'stunned' ? player.at : null);
      return;
    }
    case 'healed':
      place(playerOf(state, event.player), event.status, event.at ?? null);
      return;
    case 'benched':
    case 'sent-off':
      place(playerOf(state, event.player), event.status, null);
      return;
    case 'entered': {
      const player = playerOf(state, event.player);
      place(player, 'standing', event.to);
      player.acted = true;
      return;
    }
    case 'swapped':
      swap(state, playerOf(state, event.player), playerOf(state, event.target));
      return;
    case 'ball-moved':
      state.ball = { at: event.to, carrier: null, landing: null, bouncing: false };
      return;
    case 'ball-taken':
      state.ball = { at: playerOf(state, event.player).at, carrier: event.player, landing: null, bouncing: false };
      return;
    case 'ball-loosed':
      state.ball = { at: event.from, carrier: null, landing: null, bouncing: true };
      return;
    // These tell the story, and leave the board as it is.
    case 'match-created':
    case 'ruled':
    case 'undone':
    case 'time-expired':
    case 'replayed':
    case 'roll-adjusted':
    case 'standing-answer-used':
    case 'team-mate-aimed':
    case 'toss-won':
    case 'conceded':
    case 'kick-off-rolled':
    case 'strengths-compared':
    case 'block-die-chosen':
    case 'fouled':
    case 'pass-declared':
    case 'pass-thrown':
    case 'intercepted':
      return;
    default:
      event satisfies never;
  }
}

/** As `[...list, item]`, which makes two arrays and leaves room for 16 more items. */
function appended<T>(list: readonly T[], item: T): T[] {
  const longer = new Array<T>(list.length + 1);
  for (let index = 0; index < longer.length; index++) longer[index] = list[index] ?? item;
  return longer;
}

function place(player: Player, status: Status, at: Square | null): void {
  player.status = status;
  player.at = at;
  if (at) player.played = true;
}

function swap(state: State, one: Player, another: Player): void {
  const { status, at } = one;
  place(one, another.status, another.at);
  place(another, status, at);
  if (state.ball.carrier === one.id) state.ball.carrier = another.id;
  else if (state.ball.carrier === another.id) state.ball.carrier = one.id;
}

function spendMovement(state: State, cost: number): void {
  const { activation } = state;
  if (!activation || cost <= 0) return;
  state.activation = { player: activation.player, as: activation.as, movementUsed: activation.movementUsed + cost };
}

function forgetTurn(state: State): void {
  state.turnover = state.bonusTurn = false;
  state.lastActor = null;
  for (const side of SIDES) {
    const team = teamOf(state, side);
    team.rerollUsed = false;
    team.declared = [];
    for (const player of team.players) {
      player.acted = false;
      if (player.skillsUsed.length > 0) player.skillsUsed = [];
    }
  }
}

/** Works out afresh what the effects come to, for whoever the changed one is on. */
function applyEffects(state: State, changed: Effect): void {
  const effects = state.effects.filter(({ side, player }) => side === changed.side && player === changed.player);
  const conditions = [...new Set(effects.map((effect) => effect.condition))];
  if (!changed.player) {
    state[changed.side].conditions = conditions;
    return;
  }
  const player = playerOf(state, changed.player);
  Object.assign(player, { conditions }, profileUnder(player.base, effects));
}
