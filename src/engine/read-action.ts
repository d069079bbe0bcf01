import { Square } from '../rules/pitch/square.js';
import { Action, MAX_PATH } from '../rules/state/actions.js';
import { copyAction } from '../rules/state/copies.js';
import { ACTIVATION_KINDS, BLOCK_FACES } from '../rules/state/words.js';
import { requireShape } from './require-shape.js';

type Fields = Readonly<Record<string, unknown>>;

const { minimum = 0, maximum = 0 } = Square.properties.x;

/** The engine's own copy of a caller's action. Throws if it has the wrong shape. */
export function readAction(given: Action): Action {
  const common = readCommon(given);
  if (common) return common;
  requireShape(Action, given, 'action');
  return copyAction(given);
}

/** Nine actions in ten are one of these, in their plainest form. Any other, and any fault, is left to the schema. */
export function readCommon(given: unknown): Action | undefined {
  const size = sizeOf(given);
  if (size === 0) return undefined;
  const fields = given as Fields;
  const { type } = fields;
  switch (type) {
    case 'activate': {
      const { player, as } = fields;
      const kind = ACTIVATION_KINDS.find((each) => each === as);
      return size === 3 && kind && typeof player === 'string' ? { type, player, as: kind } : undefined;
    }
    case 'move': {
      const path = size === 2 && readPath(fields.path);
      return path ? { type, path } : undefined;
    }
    case 'end-activation':
    case 'end-turn':
      return size === 1 ? { type } : undefined;
    case 'block':
      return size === 2 && typeof fields.target === 'string' ? { type, target: fields.target } : undefined;
    case 'follow-up':
      return size === 2 && typeof fields.follow === 'boolean' ? { type, follow: fields.follow } : undefined;
    case 'choose-die': {
      const face = BLOCK_FACES.find((each) => each === fields.face);
      return size === 2 && face ? { type, face } : undefined;
    }
    case 'push': {
      const to = size === 2 && readSquare(fields.to);
      return to ? { type, to } : undefined;
    }
    default:
      return undefined;
  }
}

function readPath(given: unknown): Square[] | undefined {
  if (!Array.isArray(given) || given.length > MAX_PATH) return undefined;
  const path = new Array<Square>(given.length);
  for (let index = 0; index < path.length; index++) {
    const step = readSquare(given[index]);
    if (!step) return undefined;
    path[index] = step;
  }
  return path;
}

function readSquare(given: unknown): Square | undefined {
  if (sizeOf(given) !== 2) return undefined;
  const { x, y } = given as Fields;
  return isCoordinate(x) && isCoordinate(y) ? { x, y } : undefined;
}

function isCoordinate(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= minimum && value <= maximum;
}

/** How many fields an object has. Anything else has none. */
function sizeOf(value: unknown): number {
  let size = 0;
  if (typeof value === 'object' && !Array.isArray(value)) for (const _ in value) size++;
  return size;
}
