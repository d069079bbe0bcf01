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
    case 'choose-die':
      return { type, face: action.face };
    case 'follow-up':
      return { type, follow: action.follow };
    case 'setup':
      return { type, placements: action.placements.map(({ player, at }) => ({ player, at: copySquare(at) })) };
    case 'push':
      return { type, to: copySquare(action.to) };
    default:
      return copyData(action);
  }
}

export function copyEvent(event: Event): Event {
  const { type } = event;
  switch (type) {
    case 'moved': {
      const { player, from, to, motion, cost } = event;
      return { type, player, from: copySquare(from), to: copySquare(to), motion, cost };
    }
    case 'asked':
      return { type, side: event.side, kind: event.kind };
    case 'step-began':
      return { type, step: event.step, phase: event.phase };
    case 'activated':
      return { type, player: event.player, as: event.as };
    case 'activation-ended':
      return { type, player: event.player };
    case 'block-declared':
      return { type, player: event.player, target: event.target, cost: event.cost };
    case 'strengths-compared': {
      const { attack, defence, dice, chooser } = event;
      return { type, attack: copyStrength(attack), defence: copyStrength(defence), dice, chooser };
    }
    case 'block-die-chosen':
      return { type, side: event.side, face: event.face };
    default:
      return copyData(event);
  }
}

function copyModifier({ rule, value, because }: Modifier): Modifier {
  return { rule, value, because };
}

function copyStrength({ st, modifiers, total }: Strength): Strength {
  return { st, modifiers: modifiers.map(copyModifier), total };
}
