/**
 * A state as JSON, with the same content as `JSON.stringify` gives, at less cost. It is kept in parts, of fields that tend
 * to change together. `evolve` replaces what is nested and never edits it, so a field that is the same has the same text.
 */

import type { Square } from '../rules/pitch/square.js';
import type { Player, State, Team } from '../rules/state/state.js';
import { KeptText } from './kept-text.js';

/** A match goes by its first player's `base`, which is the same object in every copy of the state. */
const kept = new WeakMap<object, { readonly text: KeptText; readonly home: number; readonly away: number }>();

/** The bytes are good until the next call. */
export function stateJson(state: State): Uint8Array {
  const text = keptFor(state);
  writeBoard(text, state);
  writeTeam(text, state.home, ',"home":');
  writeTeam(text, state.away, ',"away":');
  if (text.isStale()) text.write('}');
  return text.finish();
}

function keptFor(state: State): KeptText {
  const key = state.home.players[0]?.base ?? state;
  const [home, away] = [state.home.players.length, state.away.players.length];
  const known = kept.get(key);
  if (known?.home === home && known.away === away) return known.text;
  const text = new KeptText();
  kept.set(key, { text, home, away });
  return text;
}

const NOT_SETTING = leftOut<State>(
  'active',
  'bonusTurn',
  'turnover',
  'step',
  'activation',
  'lastActor',
  'ball',
  'home',
  'away',
);

function writeBoard(text: KeptText, state: State): void {
  const { options, phase, half, kicking, firstKicker, weather, gate, scored, effects, result } = state;
  if (text.isStale(options, phase, half, kicking, firstKicker, weather, gate, scored, effects, result))
    text.write(opened({ ...state, ...NOT_SETTING }));

  const { active, bonusTurn, turnover, step, activation, lastActor, ball } = state;
  if (text.isStale(active, bonusTurn, turnover)) text.write(members({ active, bonusTurn, turnover }));
  if (text.isStale(step, activation, lastActor)) text.write(members({ step, activation, lastActor }));
  if (text.isStale(ball.at, ball.carrier, ball.landing, ball.bouncing)) text.write(members({ ball }));
}

const NOT_BENCH = leftOut<Team>(
  'specialPlays',
  'playsHeld',
  'desperateMeasure',
  'measureHeld',
  'turn',
  'rerollUsed',
  'declared',
  'players',
);

function writeTeam(text: KeptText, team: Team, name: string): void {
  const { score, rerolls, conditions, standingAnswers, apothecary, wizard, spells } = team;
  if (text.isStale(score, rerolls, conditions, standingAnswers, apothecary, wizard, spells))
    text.write(name + opened({ ...team, ...NOT_BENCH }));

  const { specialPlays, playsHeld, desperateMeasure, measureHeld, turn, rerollUsed, declared, players } = team;
  if (text.isStale(specialPlays, playsHeld, desperateMeasure, measureHeld))
    text.write(members({ specialPlays, playsHeld, desperateMeasure, measureHeld }));
  if (text.isStale(turn, rerollUsed, declared)) text.write(`${members({ turn, rerollUsed, declared })},"players":[`);
  for (const player of players) writePlayer(text, player, player === players[0] ? '' : ',');
  if (text.isStale()) text.write(']}');
}

const NOT_PROFILE = leftOut<Player>('status', 'at', 'acted', 'skillsUsed', 'played');

function writePlayer(text: KeptText, player: Player, comma: string): void {
  const { base, conditions, status, at, acted, skillsUsed, played } = player;
  // His name and number come with `base`, and his profile changes only when his `conditions` are replaced.
  if (text.isStale(base, conditions)) text.write(comma + opened({ ...player, ...NOT_PROFILE }));
  if (!text.isStale(status, at, acted, skillsUsed, played)) return;
  // This is the commonest part, and holds nobody's own words.
  const [square, used] = [at && squareJson(at), skillsUsed.length > 0 ? JSON.stringify(skillsUsed) : '[]'];
  text.write(`,"status":"${status}","at":${square},"acted":${acted},"skillsUsed":${used},"played":${played}}`);
}

/** Spread over an object, it keeps those fields out of its JSON. */
function leftOut<T>(...fields: (keyof T)[]): object {
  return Object.fromEntries(fields.map((field) => [field, undefined]));
}

/** An object's JSON without its closing brace, for more members to follow. */
export function opened(value: object): string {
  return JSON.stringify(value).slice(0, -1);
}

function members(value: object): string {
  return `,${JSON.stringify(value).slice(1, -1)}`;
}

const squares: string[] = [];

export function squareJson(square: Square): string {
  const { x, y } = square;
  if (x < 0 || y < 0 || y >= 32) return JSON.stringify(square);
  squares[x * 32 + y] ??= JSON.stringify(square);
  return squares[x * 32 + y] ?? '';
}
