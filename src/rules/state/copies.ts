/** Deep copies, many times quicker than `structuredClone`. The commonest actions and events are spelled out. */

import { copySquare } from '../pitch/square.js';
import type { Action } from './actions.js';
import type { Event, Modifier, Strength } from './events.js';

/** For plain data, such as JSON holds. */
export function copyData<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyData) as T;
  const copy = {} as T;
  for (const key in value) copy[key] = copyData(value[key]);
  return copy;
}

export function copyAction(action: Action): Action {
  const { type } = action;
  switch (type) {
    case 'activate':
      return { type, player: action.player, as: action.as };
    case 'end-activation':
    case 'end-turn':
      return { type };
    case 'move':
      if (action.path && !action.to) return { type, path: action.path.map(copySquare) };
      return action.to && !action.path ? { type, to: copySquare(action.to) } : copyData(action);
    case 'block':
      return action.secondTarget ? copyData(action) : { type, target: action.target };
    case 'hand-off':
    case 'foul':
      return { type, target: action.target };
    case 'choose-die':
      return { type, face: action.face };
    case 'follow-up':
      return { type, follow: action.follow };
    case 'setup':
      return { type, placements: action.placements.map(({ player, at }) => ({ player, at: copySquare(at) })) };
    case 'push':
    case 'pass':
    case 'kick':
      return { type, to: copySquare(action.to) };
    default:
      return copyData(action);
  }
}

/** Gives an event copies of its own in place of whatever it shares with the state or the rules. */
export function detach(event: Event): void {
  switch (event.type) {
    case 'moved':
      event.from = copySquare(event.from);
      event.to = copySquare(event.to);
      return;
    case 'asked':
    case 'step-began':
    case 'activated':
    case 'activation-ended':
    case 'block-declared':
    case 'block-die-chosen':
    case 'turn-started':
    case 'turn-ended':
    case 'knocked-down':
      event satisfies Record<string, string | number | boolean>;
      return;
    case 'rolled':
      event.values = event.values.slice();
      event.modifiers = event.modifiers.map(copyModifier);
      if (event.source) event.source = copyData(event.source);
      return;
    case 'strengths-compared':
      event.attack = copyStrength(event.attack);
      event.defence = copyStrength(event.defence);
      return;
    default: {
      const fields: Record<string, unknown> = event;
      for (const name in fields) if (typeof fields[name] === 'object') fields[name] = copyData(fields[name]);
    }
  }
}

function copyModifier({ rule, value, because }: Modifier): Modifier {
  return { rule, value, because };
}

function copyStrength({ st, modifiers, total }: Strength): Strength {
  return { st, modifiers: modifiers.map(copyModifier), total };
}
