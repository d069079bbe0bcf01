/** Each event in a sentence. It is made when an event is read, so better wording reaches old matches too. */

import { BAND_NAMES } from '../rules/pitch/range.js';
import { show } from '../rules/pitch/square.js';
import type { Aim } from '../rules/plays/card.js';
import { facesOf } from '../rules/procedures/blocking/block-dice.js';
import { FACE_NAMES, titleCase } from '../rules/referee/options.js';
import type { Effect } from '../rules/state/effect.js';
import type { Event, EventOf, Flight, Modifier, Motion, Strength } from '../rules/state/events.js';

const words = (id: string): string => id.replaceAll('-', ' ');

const MOTIONS: Record<Motion, string> = {
  step: 'steps',
  push: 'is pushed',
  'follow-up': 'follows up',
  'quick-snap': 'takes a free step',
  leap: 'leaps',
  shadow: 'shadows him',
  dive: 'dives',
};

const FLIGHTS: Record<Flight, string> = {
  kick: 'The kick comes down in',
  touchback: 'The ball is put down in',
  pass: 'The ball flies to',
  'hand-off': 'The ball is handed to',
  scatter: 'The ball scatters to',
  bounce: 'The ball bounces to',
  'throw-in': 'The crowd throws the ball in to',
};

const RULINGS: Record<EventOf<'ruled'>['ruling'], string> = {
  rewind: 'rewinds the match to entry',
  release: 'releases the match',
  award: 'awards a result',
  void: 'voids the match',
  pause: 'pauses the clock',
  resume: 'starts the clock again',
  'add-time': 'adds time',
};

const signed = (value: number): string => `${value > 0 ? '+' : ''}${value}`;

export function listed(modifiers: readonly Modifier[]): string {
  return modifiers.map(({ value, because }) => `${signed(value)} for ${because}`).join(', ');
}

const reasons = (modifiers: readonly Modifier[]): string => (modifiers.length > 0 ? ` (${listed(modifiers)})` : '');

function verdict(roll: { for: string; needed?: number; success?: boolean; modifiers: Modifier[] }): string {
  if (roll.needed === undefined) return reasons(roll.modifiers);
  const [good, bad] = roll.for === 'armour' ? ['broken', 'it holds'] : ['success', 'failure'];
  return `, needing ${roll.needed}${reasons(roll.modifiers)}: ${roll.success ? good : bad}`;
}

function tellRoll(roll: EventOf<'rolled'>): string {
  const whose = roll.player ?? roll.side;
  const dice =
    roll.for === 'block'
      ? facesOf(roll.values)
          .map((face) => FACE_NAMES[face])
          .join(', ')
      : roll.values.join(' + ');
  const where = roll.entered === undefined ? '' : roll.entered ? ' at the table' : ' by the server';
  return `${roll.rerolled ? 'Re-roll' : 'Roll'}${where} for ${words(roll.for)}${whose ? ` (${whose})` : ''}: ${dice}${verdict(roll)}.`;
}

const strength = ({ total, modifiers }: Strength): string => `${total}${reasons(modifiers)}`;
const aimOf = ({ player, target }: Aim): string => (player ? ` with ${player}` : '') + (target ? ` on ${target}` : '');

function subject({ player, side, condition, boost = {}, grant }: Effect): string {
  const gains = Object.entries(boost).map(([what, by]) => `${signed(by)} ${what.toUpperCase()}`);
  const details = grant ? [titleCase(grant)] : gains;
  return `${player ?? side}: ${words(condition)}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

const SENTENCES: { [T in Event['type']]: (event: EventOf<T>) => string } = {
  ruled: ({ ruling, seq, side, seconds, reason }) =>
    `The commissioner ${RULINGS[ruling]}${seq ? ` ${seq}` : ''}${side ? `, ${seconds} s for ${side}` : ''}: ${reason}`,
  undone: ({ side, seq }) => `${titleCase(side)} takes back entry ${seq}.`,
  'time-expired': ({ side, per }) => `${titleCase(side)} is out of time for this ${per}, so the default is played.`,
  'state-restored': ({ state }) => `The match is put back to the start of a step: ${words(state.step)}.`,
  'hand-restored': ({ side }) => `${titleCase(side)} holds its secrets as they then were.`,
  replayed: ({ side, action }) => `${titleCase(side)}'s ${words(action.type)} is taken again.`,
  'match-created': ({ home, away }) => `${home.name} (home) play ${away.name} (away).`,
  'step-began': ({ step }) => `Next: ${words(step)}.`,
  asked: ({ side, kind }) => `Waiting for ${side}: ${words(kind)}.`,
  rolled: tellRoll,
  'roll-adjusted': (roll) => `${roll.player}'s ${words(roll.for)} is judged again${verdict(roll)}.`,
  'gate-counted': ({ fans }) => `${fans} fans turn up.`,
  'weather-set': ({ weather }) => `The weather: ${words(weather)}.`,
  'toss-won': ({ side }) => `${titleCase(side)} wins the toss.`,
  'half-started': ({ half }) => (half === 2 ? 'The second half begins.' : 'Overtime begins.'),
  'drive-started': ({ kicking }) => `A drive begins, with ${kicking} to kick.`,
  'drive-ended': () => 'The drive ends, and the pitch is cleared.',
  'turn-started': ({ side, turn, bonus }) => `${titleCase(side)} starts ${bonus ? 'a bonus turn' : `turn ${turn}`}.`,
  'turn-ended': ({ side }) => `${titleCase(side)}'s turn ends.`,
  'turn-missed': ({ side, turn }) => `${titleCase(side)} misses turn ${turn}.`,
  turnover: ({ side }) => `Turnover for ${side}.`,
  'marker-moved': ({ side, turn }) => `${titleCase(side)}'s turn marker moves to ${turn}.`,
  touchdown: ({ side, player }) =>
    player ? `Touchdown! ${player} scores.` : `${titleCase(side)} is given a touchdown.`,
  conceded: ({ side }) => `${titleCase(side)} concedes.`,
  'match-ended': ({ result: { winner, score, kind } }) =>
    kind === 'void'
      ? 'The match ends with no result.'
      : `The match ends ${score.home}-${score.away}: ${winner ? `${winner} wins` : 'a draw'}.`,

  'set-up': ({ side, placements }) =>
    `${titleCase(side)} sets up ${placements.map(({ player, at }) => `${player} at ${show(at)}`).join(', ')}.`,
  kicked: ({ side, to }) => `${titleCase(side)} aims the kick at ${show(to)}.`,
  'kick-off-rolled': ({ kickOff }) => `Kick-off table: ${titleCase(kickOff)}.`,
  'kick-scattered': ({ to }) => `The kick is heading for ${show(to)}.`,
  touchback: ({ side }) => `Touchback: ${side} gets the ball.`,
  'rerolls-set': ({ side, rerolls }) => `${titleCase(side)}'s team re-rolls: ${rerolls}.`,
  'team-reroll-used': ({ side, rerolls }) => `${titleCase(side)} uses a team re-roll, and has ${rerolls} left.`,
  'apothecary-used': ({ player }) => `The apothecary sees to ${player}.`,
  'spell-cast': ({ side, spell, target, to }) =>
    `${titleCase(side)}'s wizard casts ${titleCase(spell)} at ${to ? show(to) : target}.`,
  'dead-raised': ({ side, target, recruit }) => `${target} rises from the dead as ${side}-${recruit.number}.`,
  'standing-answer-set': ({ side, topic, reply }) =>
    `${titleCase(side)}'s answer on ${words(topic)} from now on: ${reply}.`,
  'standing-answer-used': ({ side, topic, reply }) =>
    `${titleCase(side)} is not asked about ${words(topic)}: the standing answer is ${reply}.`,
  'effect-started': ({ effect }) => `${subject(effect)}, until ${words(effect.until)}.`,
  'effect-shortened': ({ effect }) => `${subject(effect)} ends with this turn.`,
  'plays-picked': ({ side, plays }) =>
    `${titleCase(side)} picks ${plays ? plays.map(titleCase).join(', ') : 'in secret'}.`,
  'measure-drawn': ({ side, measure }) =>
    `${titleCase(side)} draws ${measure ? titleCase(measure) : 'a Desperate Measure, in secret'}.`,
  'play-declared': (event) => `${titleCase(event.side)} declares ${titleCase(event.play)}${aimOf(event)}.`,
  'measure-declared': (event) => `${titleCase(event.side)} declares ${titleCase(event.measure)}${aimOf(event)}.`,
  'spell-gained': ({ side }) => `${titleCase(side)} gains a spell.`,
  'effect-ended': ({ effect }) => `${subject(effect)} no longer holds.`,

  activated: ({ player, as }) => `${player} takes a ${titleCase(as)} action.`,
  'activation-changed': ({ player, as }) => `${player}'s action becomes a ${titleCase(as)}.`,
  'activation-ended': ({ player }) => `${player}'s action ends.`,
  'skill-used': ({ player, skill }) => `${player}'s ${titleCase(skill)} comes into play.`,
  'stood-up': ({ player }) => `${player} stands up.`,
  'turned-face-up': ({ player }) => `${player} spends his action turning face up.`,
  moved: ({ player, motion, to }) => `${player} ${MOTIONS[motion]} to ${show(to)}.`,
  'block-declared': ({ player, target }) => `${player} blocks ${target}.`,
  'strengths-compared': ({ attack, defence, dice, chooser }) =>
    `Strength ${strength(attack)} against ${strength(defence)}: ${dice === 1 ? 'one die' : `${dice} dice, and ${chooser} picks`}.`,
  'block-die-chosen': ({ face }) => `The result is ${FACE_NAMES[face]}.`,
  'pushed-into-crowd': ({ player }) => `${player} goes into the crowd.`,
  'knocked-down': ({ player, cause }) => `${player} goes down (${words(cause)}).`,
  'placed-prone': ({ player }) => `${player} is placed prone.`,
  'team-mate-aimed': ({ player, target, to, counted }) =>
    `${player} aims ${target} at ${show(to)}, which counts as a ${BAND_NAMES[counted]}.`,
  launched: ({ player }) => `${player} is in the air.`,
  landed: ({ player, to }) => `${player} comes down in ${show(to)}.`,
  injured: ({ player, injury, status }) =>
    `${player} is ${words(injury)}${status === 'reserve' ? ', and goes to the reserves' : ''}.`,
  healed: ({ player, at, status }) =>
    `${player} recovers${at ? `, and lies prone in ${show(at)}` : status === 'reserve' ? ', and goes to the reserves' : ''}.`,
  benched: ({ player, status }) =>
    `${player} ${status === 'reserve' ? 'goes to the reserves' : `is ${words(status)}`}.`,
  entered: ({ player, to }) => `${player} comes on in ${show(to)}.`,
  swapped: ({ player, target }) => `${player} and ${target} swap squares.`,
  fouled: ({ player, target }) => `${player} fouls ${target}.`,
  'sent-off': ({ player }) => `${player} is sent off.`,

  'pass-declared': ({ player, to, counted }) =>
    `${player} passes to ${show(to)}${counted ? `, which counts as a ${BAND_NAMES[counted]}` : ''}.`,
  'pass-thrown': ({ player, accuracy }) => `${player}'s throw is ${accuracy}.`,
  intercepted: ({ player }) => `${player} intercepts the pass.`,
  'ball-moved': ({ flight, to }) => `${FLIGHTS[flight]} ${show(to)}.`,
  'ball-taken': ({ player }) => `${player} has the ball.`,
  'ball-loosed': ({ from }) => `The ball comes loose in ${show(from)}.`,
};

export function tell(event: Event): string {
  return (SENTENCES[event.type] as (event: Event) => string)(event);
}
