import { rollForReactions } from '../plays/measures/illegal-drugs.js';
import { rollAtLeast } from '../referee/dice.js';
import type { Game, Rule } from '../referee/game.js';
import { activeSide, everyone, reserves } from '../state/board.js';
import type { Player } from '../state/state.js';
import { other, SIDES, type Side, type Step } from '../state/words.js';
import { expire } from './effects.js';
import { finalWhistle } from './final-whistle.js';
import { mendCasualties, offerToRaise } from './harm/casualties.js';
import { setUp } from './kick-off/setup.js';
import { advanceMarker, halfIsOver } from './touchdown.js';

const OVERTIME = 3;

/** SET-1 */
export function* setUpKickers(game: Game): Rule<Step> {
  const present = SIDES.filter((side) => reserves(game.state, side).length > 0);
  if (present.length === 2) {
    yield* setUp(game, activeSide(game.state));
    return 'receivers-setup';
  }
  // END-8
  for (const side of SIDES) advanceMarker(game, side, 2, 'END-8');
  for (const side of present) game.emit({ type: 'touchdown', side, rule: 'END-8' });
  return 'drive-end';
}

export function* setUpReceivers(game: Game): Rule<Step> {
  yield* setUp(game, other(activeSide(game.state)));
  return 'kick-off';
}

/** END-1, and whatever comes next: a drive, a half, overtime or the final whistle. */
export function* endDrive(game: Game): Rule<Step> {
  const { state } = game;
  const last = matchIsOver(game);
  const rested = everyone(state).filter(
    ({ status, conditions }) => status === 'heat-exhausted' || conditions.includes('hungover'),
  );
  const exhausted = last ? [] : yield* rollForHeat(game);

  game.emit({ type: 'drive-ended' });
  for (const { id, status } of rested)
    game.emit({ type: 'benched', player: id, status: 'reserve', rule: status === 'sitting-out' ? 'DM-3' : 'WEA-2' });
  for (const { id } of exhausted) game.emit({ type: 'benched', player: id, status: 'heat-exhausted', rule: 'WEA-2' });
  for (const casualty of yield* mendCasualties(game)) yield* offerToRaise(game, casualty);
  if (!last) {
    yield* rollForReactions(game);
    yield* recoverKnockedOut(game);
  }
  expire(game, 'end-of-drive');

  if (last) return yield* finalWhistle(game);
  if (halfIsOver(game)) return startHalf(game);
  return startDrive(game, state.scored ?? activeSide(state));
}

/** END-3, END-4 */
function matchIsOver(game: Game): boolean {
  const { half, home, away, options } = game.state;
  const level = home.score === away.score;
  if (half === OVERTIME) return !level || halfIsOver(game);
  return half === 2 && halfIsOver(game) && !(level && options.overtime);
}

/** END-2, END-4 */
function startHalf(game: Game): Step {
  const { state } = game;
  expire(game, 'end-of-half');
  game.emit({ type: 'half-started', half: state.half + 1 });
  if (state.half === OVERTIME) return 'toss';

  expire(game, 'half-time');

  for (const side of SIDES) {
    const { rerolls, rosterRerolls } = state[side];
    if (rerolls !== rosterRerolls) game.emit({ type: 'rerolls-set', side, rerolls: rosterRerolls, rule: 'RR-6' });
  }
  const next = startDrive(game, state.firstKicker === 'home' ? 'away' : 'home');
  return state.options.specialPlays.allowance === 'half' ? 'picks' : next;
}

function startDrive(game: Game, kicking: Side): Step {
  game.emit({ type: 'drive-started', kicking });
  return 'kickers-setup';
}

/** WEA-2 */
function* rollForHeat(game: Game): Rule<Player[]> {
  const exhausted: Player[] = [];
  if (game.state.weather !== 'sweltering-heat') return exhausted;
  for (const player of everyone(game.state)) {
    const roll = { for: 'sweltering-heat', rule: 'WEA-2', side: player.side, player: player.id, needed: 2 };
    if (player.at && !(yield* rollAtLeast(game, roll))) exhausted.push(player);
  }
  return exhausted;
}

/** INJ-10 */
function* recoverKnockedOut(game: Game): Rule {
  for (const { id: player, side, status } of everyone(game.state)) {
    if (
      status === 'knocked-out' &&
      (yield* rollAtLeast(game, { for: 'recovery', rule: 'INJ-10', side, player, needed: 4 }))
    ) {
      game.emit({ type: 'healed', player, status: 'reserve', rule: 'INJ-10' });
    }
  }
}
