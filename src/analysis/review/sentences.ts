/** The commentary, spelt out for someone who must judge it: with names, each roll's working, and the rule's title. */

import { type Static, Type } from '@sinclair/typebox';
import { facesOf } from '../../rules/procedures/blocking/block-dice.js';
import { net, sum } from '../../rules/referee/dice.js';
import { FACE_NAMES } from '../../rules/referee/options.js';
import { rulebookOf } from '../../rules/rulebook/rulebook.js';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import { findPlayer } from '../../rules/state/board.js';
import type { Event, EventOf } from '../../rules/state/events.js';
import type { State } from '../../rules/state/state.js';
import { RuleId } from '../../rules/state/words.js';
import { Shape } from '../../shapes/define.js';
import { listed, tell } from '../commentary.js';

export const Citation = Shape('Citation', 'A rule by its id and title. The catalogue has its text.', {
  id: RuleId,
  title: Type.String(),
});
export type Citation = Static<typeof Citation>;

const PLAYER_IDS = /(?<![\w-])(?:home|away)-\d{1,2}(?![\w-])/g;

/** An id as words. Nouns such as pick-up and kick-off keep their hyphen. */
export const words = (id: string): string => (id === 'sent-off' ? 'sent off' : id.replace(/-(?!(up|off|in)\b)/g, ' '));
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** Users' text must not start a line of its own, nor turn the text around it back to front. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, ' ');
}

/** The ids stay beside the names, since two players may share a name and the pitch shows numbers. */
export function withNames(sentence: string, state: State): string {
  return sentence.replace(PLAYER_IDS, (id) => {
    const name = findPlayer(state, id)?.name;
    return name ? `${name} (${id})` : id;
  });
}

/** Users wrote these, so what looks like a player's id in them is only text. */
function quotesUsers({ type }: Event): boolean {
  return type === 'ruled' || type === 'match-created';
}

/** Everyone whom an event's sentence names, as one who acts, suffers, marks or assists. */
export function playersIn(event: Event): string[] {
  if (quotesUsers(event)) return [];
  const culprit = event.type === 'injured' && event.by ? [event.by] : [];
  return [...new Set([...idsIn(tell(event)), ...culprit])];
}

export function idsIn(text: string): string[] {
  return text.match(PLAYER_IDS) ?? [];
}

const titles = new Map<string, Map<string, string>>();

export function citationOf(event: Event, { ruleset }: State): Citation | null {
  if (!('rule' in event)) return null;
  const known = titles.get(ruleset) ?? new Map(rulebookOf(rulesetOf(ruleset)).map(({ id, title }) => [id, title]));
  titles.set(ruleset, known);
  return { id: event.rule, title: known.get(event.rule) ?? words(event.rule) };
}

const OUTCOMES: Partial<Record<string, [string, string]>> = {
  armour: ['The armour breaks', 'The armour holds'],
  referee: ['The referee sees it', 'The referee misses it'],
};

/** `needed` has the modifiers counted in, so they are said to be, lest a reader add them to the dice again. */
function judged(roll: Pick<EventOf<'rolled'>, 'for' | 'modifiers' | 'needed' | 'success'>): string {
  const [good, bad] = OUTCOMES[roll.for] ?? ['Success', 'Failure'];
  const counting = roll.modifiers.length > 0 ? `, after counting ${listed(roll.modifiers)}` : '';
  return `It needs ${roll.needed} or more${counting}. ${roll.success ? good : bad}.`;
}

function thrown({ for: purpose, values, sides }: EventOf<'rolled'>): string {
  if (purpose === 'block')
    return facesOf(values)
      .map((face, index) => `${FACE_NAMES[face]} (${values[index]})`)
      .join(', ');
  if (values.length === 1) return `${values[0]} on a D${sides}`;
  return `${values.join(' + ')} = ${sum(values)} on ${values.length}D${sides}`;
}

function spellOutRoll(roll: EventOf<'rolled'>): string {
  const { player, side, modifiers, values } = roll;
  const whose = player ?? side;
  const table = roll.entered === undefined ? '' : roll.entered ? ', typed in at the table' : ', rolled by the service';
  const origin = roll.reused ? ', as rolled before' : table;
  const kind = `${words(roll.for)} ${roll.rerolled ? 're-roll' : 'roll'}`;
  const dice = `${whose ? `The ${kind} for ${whose}` : `The ${kind}`} is ${thrown(roll)}${origin}.`;
  if (roll.needed !== undefined) return `${dice} ${judged(roll)}`;
  return modifiers.length > 0 ? `${dice} With ${listed(modifiers)}, that makes ${sum(values) + net(modifiers)}.` : dice;
}

function sentenceOf(event: Event): string {
  if (event.type === 'rolled') return spellOutRoll(event);
  if (event.type === 'roll-adjusted')
    return `The ${words(event.for)} roll for ${event.player} is judged again. ${judged(event)}`;
  // The entry's headline has said what the ruling was.
  if (event.type === 'ruled') return `Reason: ${event.reason}`;

  return tell(event);
}

export function spellOut(event: Event, state: State): string {
  const sentence = quotesUsers(event) ? sentenceOf(event) : withNames(sentenceOf(event), state);
  const rule = citationOf(event, state);
  return oneLine(rule ? `${sentence} [${rule.id}: ${rule.title}]` : sentence);
}
