import type { Game, Rule } from '../referee/game.js';
import type { Result } from '../state/state.js';
import { other, type Side, type Step } from '../state/words.js';
import { contestWithoutTies } from './contest.js';
import { mendCasualties } from './harm/casualties.js';
import { ON_THE_LINE } from './kick-off/setup.js';

/** END-3, END-5 */
export function* finalWhistle(game: Game): Rule<Step> {
  const { home, away, options } = game.state;
  let winner: Side | null = home.score === away.score ? null : home.score > away.score ? 'home' : 'away';
  if (!winner && options.overtime) {
    winner = yield* contestWithoutTies(game, 'home', {
      for: 'roll-off',
      rule: 'END-5',
      adds: { rerolls: 'unused re-rolls' },
    });
  }
  endMatch(game, winner, 'played');
  return 'finished';
}

/** END-6, END-7. It takes the place of whatever rule was being played. */
export function* concede(game: Game, side: Side): Rule<Step> {
  const { state } = game;
  const available = state[side].players.filter(
    ({ at, status, conditions }) => at || status === 'reserve' || conditions.includes('hungover'),
  ).length;
  // The end of a drive is in the set-up phase too, but who will be available is not yet known.
  const isSettingUp = state.phase === 'setup' && state.step !== 'drive-end';
  game.emit({ type: 'conceded', side, rule: isSettingUp && available < ON_THE_LINE ? 'END-7' : 'END-6' });
  yield* mendCasualties(game);
  endMatch(game, other(side), 'conceded');
  return 'finished';
}

function endMatch(game: Game, winner: Side | null, kind: Result['kind']): void {
  const { home, away } = game.state;
  game.emit({ type: 'match-ended', result: { winner, kind, score: { home: home.score, away: away.score } } });
}
