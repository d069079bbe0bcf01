/** Who made an entry and what they sent, in words. */

import { counted, words } from '../analysis/review/sentences.js';
import { show } from '../rules/pitch/square.js';
import { type Decision, FACE_NAMES, titleCase } from '../rules/referee/options.js';
import type { Entry, LoggedAction } from './entry.js';

export function actorOf({ kind, side }: Entry['by']): string {
  if (!side) return `The ${kind}`;
  return kind === 'coach' || kind === 'bot' ? `The ${side} ${kind}` : `The ${kind}, for ${side},`;
}

type Deeds = { [T in LoggedAction['type']]?: (action: Extract<LoggedAction, { type: T }>) => string };

/** None quotes users' text, and none says more of a pick than that it was made. */
const DEEDS: Deeds = {
  'create-match': ({ origin }) =>
    origin ? `forks this match from entry ${origin.seq} of match ${origin.matchId}` : 'makes the match',
  'reissue-token': ({ seat }) => `replaces the token of the ${seat} seat`,
  'restart-step': () => 'plays the step again, as the rules have changed',
  rewind: ({ seq }) => `rewinds the match to entry ${seq}`,
  release: () => 'releases the match',
  award: ({ outcome }) => (outcome === 'draw' ? 'awards a draw' : `awards the match to ${outcome}`),
  void: () => 'voids the match',
  pause: () => 'pauses the clock',
  resume: () => 'starts the clock again',
  'add-time': ({ side, seconds }) => `gives ${side} ${counted(seconds, 'more second')}`,

  ready: ({ nonce }) => `is ready${nonce ? ', and adds a nonce to the dice' : ''}`,
  'pick-play': () => 'picks Special Plays',
  'choose-toss': ({ choice }) => `chooses to ${choice}`,
  setup: () => 'sets up',
  kick: ({ to }) => `kicks to ${show(to)}`,
  'quick-snap': ({ player, to }) => `steps ${player} to ${show(to)}`,
  touchback: ({ player }) => (player ? `gives the ball to ${player}` : 'puts the ball down'),
  activate: ({ player, as }) => `declares a ${titleCase(as)} with ${player}`,
  'end-turn': () => 'ends the turn',
  move: ({ to, path = to ? [to] : [] }) => `asks for a move to ${path.map(show).join(', then ')}`,
  leap: ({ to }) => `asks for a leap to ${show(to)}`,
  block: ({ target, secondTarget }) => `blocks ${target}${secondTarget ? ` and ${secondTarget}` : ''}`,
  foul: ({ target }) => `fouls ${target}`,
  pass: ({ to }) => `passes to ${show(to)}`,
  'hand-off': ({ target }) => `hands off to ${target}`,
  'throw-team-mate': ({ player, to }) => `throws ${player} at ${show(to)}`,
  gaze: ({ target }) => `uses Hypnotic Gaze on ${target}`,
  bite: ({ target }) => `has ${target} bitten`,
  'raise-dead': ({ target }) => `raises ${target} from the dead`,
  cast: ({ spell }) => `casts ${titleCase(spell)}`,
  'special-play': ({ play }) => `declares ${titleCase(play)}`,
  'desperate-measure': ({ measure }) => `declares ${titleCase(measure)}`,
  'end-activation': () => "ends the player's action",
  'choose-die': ({ face }) => `chooses ${FACE_NAMES[face]}`,
  push: ({ to }) => `chooses a push to ${show(to)}`,
  'follow-up': ({ follow }) => (follow ? 'follows up' : 'does not follow up'),
  reroll: ({ source }) => (source === 'team' ? 'takes a team re-roll' : `re-rolls with ${titleCase(source)}`),
  'use-skill': ({ player, skill }) => `uses the ${titleCase(skill)} of ${player}`,
  intercept: ({ player }) => `tries to intercept with ${player}`,
  'use-apothecary': () => 'sends on the apothecary',
  argue: () => 'argues the call',
  decline: ({ until }) => `declines${until ? `, for the rest of the ${until}` : ''}`,
  'standing-answer': ({ topic }) => `gives a standing answer on ${words(topic)}`,
  roll: ({ values }) => (values ? `enters dice from the table: ${values.join(', ')}` : 'has the service roll'),
  undo: () => 'takes an action back',
  concede: () => 'concedes',
};

/** `asked` is the kind of decision that was open, without which a refusal would not say what was turned down. */
export function deedOf(action: LoggedAction, asked: string | undefined): string {
  const deed = DEEDS[action.type] as ((action: LoggedAction) => string) | undefined;
  const told = deed?.(action) ?? `sends ${words(action.type)}`;
  return action.type === 'decline' && asked ? `${told} (asked about: ${words(asked)})` : told;
}

export function optionsInWords({ options = [], accepts }: Decision): string[] {
  const listed = options.map(({ label, squares }) =>
    squares ? `${label} (${counted(squares.length, 'square')})` : label,
  );
  return accepts ? [...listed, `Or: ${accepts}`] : listed;
}
