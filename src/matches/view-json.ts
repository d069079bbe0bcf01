/** A view as JSON, with the same content as `JSON.stringify` gives, at less cost. Most of it is as in the view before. */

import type { Decision, Option } from '../rules/referee/options.js';
import { opened, squareJson, stateJson } from './state-json.js';
import type { View } from './views.js';

/** The options of these types are known by their ids, which name nothing but players, squares and words. */
const STANDING = new Set(['activate', 'end-turn', 'end-activation', 'push', 'follow-up', 'choose-die']);
const standing = new Map<string, string>();

/** The pieces are good until the next call. */
export function viewJson(view: View): (string | Uint8Array)[] {
  const rest = opened({ ...view, state: undefined, decision: undefined });
  return [`${rest},"state":`, stateJson(view.state), `,"decision":${decisionJson(view.decision)}}`];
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

function listJson<T>(items: readonly T[], write: (item: T) => string): string {
  return `[${items.map(write).join()}]`;
}
