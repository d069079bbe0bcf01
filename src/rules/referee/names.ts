/** The id and the label of each offer. */

import { show } from '../pitch/square.js';
import type { Aim } from '../plays/card.js';
import type { Action } from '../state/actions.js';
import type { BlockFace, Price } from '../state/words.js';
import type { Offer } from './game.js';

export const FACE_NAMES: Record<BlockFace, string> = {
  'attacker-down': 'Attacker Down',
  'both-down': 'Both Down',
  push: 'Push back',
  stumble: 'Defender Stumbles',
  'defender-down': 'Defender Down',
};

/** Ids that users make up pass through here too, so only so many are kept. */
const MAX_TITLES = 1000;
const titles = new Map<string, string>();

export function titleCase(id: string): string {
  const known = titles.get(id);
  if (known !== undefined) return known;
  const title = id.replace(/(^|-)(\w)/g, (_, dash: string, letter: string) => (dash ? ' ' : '') + letter.toUpperCase());
  if (titles.size < MAX_TITLES) titles.set(id, title);
  return title;
}

/** An action's values in a fixed order, whatever order its fields came in: `activate:move:home-3`. */
export function actionId(action: Action): string {
  return idOf(action, false);
}

export function optionId({ action, squares, name }: Offer): string {
  return name?.id ?? idOf(action, squares !== undefined);
}

/** Where `to` is only a sample, it is left out. */
function idOf(action: Action, isSample: boolean): string {
  switch (action.type) {
    case 'choose-die':
      return action.face;
    case 'pick-play':
      return `pick-play:${action.plays.join()}`;
    // The commonest are spelled out, as the last case would spell them.
    case 'push':
      return `push:${action.to.x},${action.to.y}`;
    case 'move':
    case 'pass':
    case 'kick':
      return isSample ? action.type : spell(action, isSample);
    case 'hand-off':
    case 'foul':
      return `${action.type}:${action.target}`;
    case 'block':
      return action.secondTarget ? spell(action, isSample) : `block:${action.target}`;
    default:
      return spell(action, isSample);
  }
}

function spell(action: Action, isSample: boolean): string {
  const fields: Record<string, unknown> = action;
  let id: string = action.type;
  for (const key of Object.keys(fields).sort()) {
    const value = fields[key];
    if (key === 'type' || value === undefined || (key === 'to' && isSample)) continue;
    id += `:${typeof value === 'object' ? valuesOf(value ?? {}) : value}`;
  }
  return id;
}

function valuesOf(value: object): unknown[] {
  return Object.entries(value)
    .sort()
    .map(([, each]) => each);
}

const PRICES: Record<Price, string> = {
  free: 'free',
  'team-reroll': 'costs a team re-roll',
  'leader-reroll': 'costs a leader re-roll',
};

function cardLabel(action: Action, { name, price, needed }: NonNullable<Offer['card']>): string {
  const { player, target, characteristic, skill }: Aim =
    action.type === 'special-play' || action.type === 'desperate-measure' ? action : {};
  let label = name;
  if (player) label += ` with ${player}`;
  if (target) label += ` on ${target}`;
  if (characteristic) label += ` for ${characteristic.toUpperCase()}`;
  if (skill) label += ` for ${titleCase(skill)}`;
  const cost = price && PRICES[price];
  const odds = needed && `works on ${needed}+`;
  const terms = cost && odds ? `${cost}, ${odds}` : cost || odds;
  return terms ? `${label} (${terms})` : label;
}

export function labelOf({ action, squares, name, card }: Offer): string {
  if (card) return cardLabel(action, card);
  if (name) return name.label;
  switch (action.type) {
    case 'move':
      return squares || !action.to ? 'Move' : `Move to ${show(action.to)}`;
    case 'push':
      return `Push to ${show(action.to)}`;
    case 'pick-play':
      return `Pick ${action.plays.map(titleCase).join(', ')}`;
    case 'choose-toss':
      return titleCase(action.choice);
    case 'activate':
      return `${titleCase(action.as)} with ${action.player}`;
    case 'quick-snap':
      return `Step with ${action.player}`;
    case 'touchback':
      return action.player ? `Give the ball to ${action.player}` : 'Put the ball down';
    case 'block':
      return `Block ${action.target}${action.secondTarget ? ` and ${action.secondTarget}` : ''}`;
    case 'foul':
    case 'bite':
      return `${titleCase(action.type)} ${action.target}`;
    case 'gaze':
      return `Gaze at ${action.target}`;
    case 'throw-team-mate':
      return `Throw ${action.player}`;
    case 'raise-dead':
      return `Raise ${action.target}`;
    case 'cast':
      return `Cast ${titleCase(action.spell)}${action.target ? ` on ${action.target}` : ''}`;
    case 'decline':
      return action.until ? `Decline, and do not ask again in this ${action.until}` : 'Decline';
    case 'hand-off':
      return `Hand off to ${action.target}`;
    case 'choose-die':
      return FACE_NAMES[action.face];
    case 'follow-up':
      return action.follow ? 'Follow up' : 'Stay';
    case 'reroll':
      return action.source === 'team' ? 'Use a team re-roll' : `Re-roll with ${titleCase(action.source)}`;
    case 'use-skill':
      return `Use ${action.player}'s ${titleCase(action.skill)}`;
    case 'intercept':
      return `Intercept with ${action.player}`;
    default: {
      const verb = titleCase(action.type.replaceAll('-', ' '));
      return !squares && 'to' in action && action.to ? `${verb} to ${show(action.to)}` : verb;
    }
  }
}
