import { playPicks } from '../plays/dealing.js';
import type { Game, Rule } from '../referee/game.js';
import { settled } from '../referee/settled.js';
import type { Phase, Step } from '../state/words.js';
import { endDrive, setUpKickers, setUpReceivers } from './drive.js';
import { kickOff, landKick } from './kick-off/kick.js';
import { getReady, preMatch, toss } from './pre-match.js';
import { endTurn, nextTurn, playTurn } from './turn/turn.js';

/** Each step needs nothing but the state, and returns the step that follows it. */
const STEPS: Record<Exclude<Step, 'finished'>, { phase: Phase; play(game: Game): Step | Rule<Step> }> = {
  ready: { phase: 'pre-match', play: getReady },
  'pre-match': { phase: 'pre-match', play: preMatch },
  picks: { phase: 'pre-match', play: playPicks },
  toss: { phase: 'pre-match', play: toss },
  'kickers-setup': { phase: 'setup', play: setUpKickers },
  'receivers-setup': { phase: 'setup', play: setUpReceivers },
  'kick-off': { phase: 'kick-off', play: kickOff },
  'kick-landing': { phase: 'kick-off', play: landKick },
  'turn-start': { phase: 'turn', play: nextTurn },
  turn: { phase: 'turn', play: playTurn },
  'turn-end': { phase: 'turn', play: endTurn },
  'drive-end': { phase: 'setup', play: endDrive },
};

/** The rule of the step that the match is at the start of. */
export function playStep(game: Game): Rule<Step> {
  const { step } = game.state;
  const played = step === 'finished' ? step : planOf(step).play(game);
  return typeof played === 'string' ? settled(played) : played;
}

export function beginStep(game: Game, step: keyof typeof STEPS): Rule<Step> {
  game.emit({ type: 'step-began', step, phase: planOf(step).phase });
  return playStep(game);
}

/** Most steps are activations, and a named field is quicker to read than a computed one. */
function planOf(step: keyof typeof STEPS): (typeof STEPS)['turn'] {
  return step === 'turn' ? STEPS.turn : STEPS[step];
}
