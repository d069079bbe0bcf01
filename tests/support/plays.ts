/** Scenes and readings for the tests of Special Plays. */
import { activate, endActivation, move } from './actions.js';
import { given } from './given.js';
import { turnovers } from './readings.js';

/** Either side of the 4+ that a race needs for its own play. */
export const WORKS = { 'special-play': [4] };
export const FAILS = { 'special-play': [3] };

export const FREE = { specialPlays: { cost: 'free' } };
export const BY_ONE = { player: 'home-1' };

/** Enough reserves for either side to set up again. */
const BENCH = ['7', '8', '9'];

/** Home, of the race given, holds a play (or several) and one re-roll. `turn` sets both markers. */
export function holding(plays, race, { home, away = [], rerolls = 1, turn = undefined, bench = BENCH, ...rest }) {
  const marker = turn ? { turn } : {};
  return given({
    ...rest,
    home: { race, rerolls, specialPlays: [plays].flat(), players: [...home, ...bench], ...marker },
    away: { ...marker, ...(Array.isArray(away) ? { players: [...away, ...BENCH] } : away) },
  });
}

/** As `holding`, with a custom play called `trick`, whose roll works. */
export function withTrick(definition, scene) {
  const options = { specialPlays: { custom: [{ id: 'trick', ...definition }] } };
  return holding('trick', 'human', { ...scene, options }).rolling(WORKS);
}

/** A player takes an action and does nothing in it. */
export const idle = (player, as = 'move') => [activate(player, as), endActivation];

/** With this player in a scene and the ball on his square, `score` ends the drive. */
export const SCORER = '6 18,9';
export const ABOUT_TO_SCORE = { ball: '18,9' };
export const score = [activate('home-6', 'move'), move('19,9')];

/** What a play has left behind. */
export const aftermath = (after) => ({
  rerolls: after.state.home.rerolls,
  plays: after.state.home.specialPlays,
  effects: after.happened('effect-started').length,
  turnovers: turnovers(after),
});
/** The aftermath of a play that failed: it and its price are gone, and that is all. */
export const WASTED = { rerolls: 0, plays: [], effects: 0, turnovers: [] };

/** The options of the open decision that declare a play. */
export const playOptions = ({ decision }) => decision.options.filter(({ action }) => action.type === 'special-play');
