/**
 * A view as JSON, with the same content as `JSON.stringify` gives, at less cost. Most of a view is as it was in the one
 * before, so the text of each player and team is kept until a field of theirs changes.
 */

import type { Square } from '../rules/pitch/square.js';
import type { Decision, Option } from '../rules/referee/options.js';
import type { Player, Team } from '../rules/state/state.js';
import type { View } from './views.js';

/** A team as it was last written. */
interface Page {
  /** What can change, of the team and then of each player, in one list: it is quicker to go through than many objects. */
  readonly fields: unknown[];
  /** The team's own text, and then each player's. */
  readonly parts: string[];
  json: string;
}

/** A team goes by its first player's `base`, which is the same object in every copy of the state. */
const pages = new WeakMap<object, Page>();
/** The options of these types are known by their ids, which name nothing but players, squares and words. */
const STANDING = new Set(['activate', 'end-turn', 'end-activation', 'push', 'follow-up', 'choose-die']);
const standing = new Map<string, string>();
const squares: string[] = [];

/** It is left in pieces, since joining them would copy the teams' text once more. */
export function viewJson(view: View): string[] {
  const { state, decision } = view;
  const rest = opened({ ...view, state: undefined, decision: undefined });
  const board = opened({ ...state, home: undefined, away: undefined });
  return [
    `${rest},"state":${board},"home":`,
    teamJson(state.home),
    ',"away":',
    teamJson(state.away),
    `},"decision":${decisionJson(decision)}}`,
  ];
}

function teamJson(team: Team): string {
  const { players } = team;
  const key = players[0]?.base ?? team;
  const page = pages.get(key) ?? { fields: [], parts: [], json: '' };
  if (!page.json) pages.set(key, page);

  let place = 0;
  let changed = false;
  // `evolve` replaces what is nested and never edits it, so a field that is the same has the same text.
  function isNews(fields: readonly unknown[]): boolean {
    let news = false;
    for (const field of fields) {
      // Unlike `===`, this does not have to fetch an object in order to find that it is the same.
      if (!Object.is(page.fields[place], field) || place === page.fields.length) {
        page.fields[place] = field;
        news = true;
      }
      place++;
    }
    changed ||= news;
    return news;
  }
  if (isNews(changingOfTeam(team))) page.parts[0] = flat(opened({ ...team, players: undefined }), ',"players":[');
  players.forEach((player, index) => {
    if (isNews(changingOfPlayer(player))) page.parts[index + 1] = flat(index > 0 ? ',' : '', opened(player), '}');
  });
  if (changed) page.json = page.parts.toSpliced(players.length + 1, Infinity, ']}').join('');
  return page.json;
}

function changingOfTeam(team: Team): unknown[] {
  return [
    team.players.length,
    team.declared,
    team.turn,
    team.score,
    team.rerolls,
    team.rerollUsed,
    team.conditions,
    team.specialPlays,
    team.playsHeld,
    team.desperateMeasure,
    team.measureHeld,
    team.standingAnswers,
    team.apothecary,
    team.wizard,
    team.spells,
  ];
}

/** His name and number come with `base`, and his profile changes only when his `conditions` are replaced. */
function changingOfPlayer({ base, at, status, acted, played, conditions, skillsUsed }: Player): unknown[] {
  return [base, at, status, acted, played, conditions, skillsUsed];
}

/** An object's JSON without its closing brace, for more members to follow. */
function opened(value: object): string {
  return JSON.stringify(value).slice(0, -1);
}

/** For text that is kept. `+` and `JSON.stringify` both give a tree of pieces, which is slow to copy and to collect. */
function flat(...pieces: string[]): string {
  return pieces.join('');
}

function decisionJson(decision: Decision | null): string {
  if (!decision?.options) return JSON.stringify(decision);
  const rest = opened({ ...decision, options: undefined });
  return `${rest},"options":${listJson(decision.options, optionJson)}}`;
}

function optionJson(option: Option): string {
  const known = standing.get(option.id);
  if (known) return known;
  if (option.squares) {
    const rest = opened({ ...option, squares: undefined });
    return `${rest},"squares":${listJson(option.squares, squareJson)}}`;
  }
  if (STANDING.has(option.action.type)) standing.set(option.id, flat(opened(option), '}'));
  return JSON.stringify(option);
}

function squareJson(square: Square): string {
  const { x, y } = square;
  if (x < 0 || y < 0 || y >= 32) return JSON.stringify(square);
  squares[x * 32 + y] ??= JSON.stringify(square);
  return squares[x * 32 + y] ?? '';
}

function listJson<T>(items: readonly T[], write: (item: T) => string): string {
  return `[${items.map(write).join()}]`;
}
