import { kick, setup } from './actions.js';
import { given } from './given.js';
import { AWAY_LINE, CALM, HOME_LINE, LANDS } from './kick-offs.js';
import { offered } from './readings.js';
import { chooseToss, linemen, ready, scriptedMatch } from './scripted-match.js';

/** DM-1 to DM-12. */
export const MEASURE_IDS = [
  'banana-skin',
  'razzle-dazzle',
  'hangover',
  'spy',
  'biased-referee',
  'is-it-a-touchdown',
  'assassin',
  'illegal-drugs',
  'grudge-match',
  'knuckle-dusters',
  'set-piece',
  'magic-scroll',
];

export const waive = (until) => ({ type: 'decline', until });

/** A side of a position, with a measure. */
export const holding = (desperateMeasure, team) => ({
  desperateMeasure,
  ...(Array.isArray(team) ? { players: team } : team),
});

/** Like `given`, with a measure for one side, and a position that each test may lay its changes over. */
export const scenesWith =
  (side, id, usual) =>
  (changes = {}) => {
    const position = { ...usual, ...changes };
    return given({ ...position, [side]: holding(id, position[side]) });
  };

/** The declarations of a measure that the open decision lists. */
export const declarable = (after) => offered(after).filter(({ type }) => type === 'desperate-measure');

/** A match in which home is the underdog and has drawn this measure. It waits in home's pre-match window. */
export function underdogMatch(id, { dice = {}, options = {}, away = linemen(), home = linemen() } = {}) {
  const match = scriptedMatch({
    home: { ...home, rating: 100 },
    away: { ...away, rating: 151 },
    dice: { 'desperate-measure': [MEASURE_IDS.indexOf(id) + 1], ...dice },
    options: { specialPlays: { allowance: 'off' }, ...options },
  });
  match.play(ready, ready);
  return match;
}

/** Dice for so many kick-offs at which nothing happens, after the match's own weather roll. */
export function calmKickOffs(count) {
  const each = Object.entries({ ...CALM, ...LANDS });
  const dice = Object.fromEntries(each.map(([purpose, values]) => [purpose, Array(count).fill(values).flat()]));
  return { ...dice, weather: [3, 4, ...dice.weather] };
}

/** The first so many linemen. */
export const squadOf = (size) => linemen({ players: linemen().players.slice(0, size) });

/** Home kicks, and three players a side stand on the lines. With a calm kick-off, the ball stops at 18,5. */
export const homeKicks = [setup('home', ...HOME_LINE), setup('away', ...AWAY_LINE), kick('16,5')];
export const opening = [chooseToss('kick'), ...homeKicks];

/** Takes every default until the open decision is one that is wanted, or the match is over. */
export function idleUntil(match, wanted) {
  while (match.referee.question && !wanted(match.referee.question)) match.play(match.referee.question.default);
}
