/** Ways to reach a set-up or a kick-off, as a position always starts in a turn. Both read like `given`. */
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { run, setup } from './actions.js';
import { given } from './given.js';

export const HOME_LINE = ['1 6,4', '2 6,5', '3 6,6'];
export const AWAY_LINE = ['1 13,4', '2 13,5', '3 13,6'];

/** A result of the kick-off table that changes nothing: the weather turns nice. */
export const CALM = { 'kick-off': [3, 4], weather: [3, 4] };
/** The kick drifts one square toward away's end. */
export const DRIFT = { 'kick-direction': [5], 'kick-distance': [1] };
/** The default kick, aimed at 16,5, comes down at 17,5 and bounces to 18,5. */
export const LANDS = { ...DRIFT, bounce: [5] };

const SQUARE = / \d+,\d+/;

function teamOf(team, players) {
  return Array.isArray(team) ? { players: team } : { players, ...team };
}

function startingWith(scene, opening) {
  return {
    rolling: (dice) => startingWith(scene.rolling(dice), opening),
    when: (...actions) => scene.when(...opening, ...actions),
    exactly: (...actions) => scene.exactly(...opening, ...actions),
    refuses: (...actions) => scene.refuses(...opening, ...actions),
  };
}

/** home-1, who is listed first and with no square, has just scored in home's turn. Home sets up next, to kick. */
export function afterTouchdown({ home = {}, away = {}, ...rest } = {}) {
  const scorers = teamOf(home, ['1', '2', '3']);
  const [scorer, ...mates] = scorers.players;
  const { length } = rulesetOf(rest.ruleset).pitch;
  const ball = `${length - 2},5`;
  const players = [`${scorer} ${ball}`, ...mates];
  const scene = given({ ...rest, ball, home: { ...scorers, players }, away: teamOf(away, ['1', '2', '3']) });
  return startingWith(scene, run(`${length - 1},5`));
}

/** Home has scored, both teams have set up on the squares given, and home is about to kick. */
export function atKickOff({ home = {}, away = {}, ...rest } = {}) {
  const [kickers, receivers] = [teamOf(home, HOME_LINE), teamOf(away, AWAY_LINE)];
  const benched = (team) => ({ ...team, players: team.players.map((player) => player.replace(SQUARE, '')) });
  const spots = (team) => team.players.filter((player) => SQUARE.test(player));
  return startingWith(afterTouchdown({ ...rest, home: benched(kickers), away: benched(receivers) }), [
    setup('home', ...spots(kickers)),
    setup('away', ...spots(receivers)),
  ]);
}
