/** A play that is written in the vocabulary, in plain words. */

import { titleCase } from '../referee/options.js';
import { whenDeclared } from './declarations.js';
import { ANY_NORMAL_SKILL, type PlayDefinition, type PlayEffect, type PlayerFilter } from './vocabulary.js';

const UNTIL: Record<NonNullable<PlayEffect['until']>, string> = {
  'end-of-block': 'for that block',
  'end-of-action': 'for that action',
  'end-of-turn': 'for the rest of the turn',
  'end-of-opponents-next-turn': "until the opponents' next turn ends",
  'end-of-drive': 'for the rest of the drive',
  'end-of-half': 'for the rest of the half',
  'end-of-match': 'for the rest of the match',
};

const IMPOSED: Record<NonNullable<PlayEffect['impose']>, string> = {
  'no-tackle-zone': 'has no tackle zone',
  'no-dodges': 'makes no dodge rolls',
  'double-strength': 'blocks with double his ST',
  'full-assists': "blocks with every assist, on either side, worth the assisting player's whole ST",
};

const FALLS: Record<NonNullable<PlayEffect['knockDown']>, string> = {
  armour: 'is knocked down and takes an armour roll',
  injury: 'is knocked down and takes an injury roll',
  'no-roll': 'is knocked down, with no roll',
};

const SUBJECTS: Record<PlayEffect['who'], string> = {
  player: 'your player',
  target: 'the target',
  team: 'each of your players on the pitch',
  opponents: 'each opponent on the pitch',
};

const NEARNESS = { adjacent: 'next to your player', 'in-tackle-zone': "in your player's tackle zone" };

/** The names that cannot be made from their ids. The skills cannot be asked, since their rules import the plays. */
const NAMES = new Map([
  ['bone-head', 'Bone-head'],
  ['dump-off', 'Dump-Off'],
  ['hand-off', 'Hand-off'],
  ['nerves-of-steel', 'Nerves of Steel'],
  ['nurgles-rot', "Nurgle's Rot"],
  ['razor-sharp-claws', 'Razor Sharp Claws or Fangs'],
  ['throw-team-mate', 'Throw Team-Mate'],
]);

const nameOf = (id: string): string => NAMES.get(id) ?? titleCase(id);

export function describePlay(play: PlayDefinition): string {
  const { when, action, player = {}, target, effects } = play;
  const sentences = [`Declare it ${action ? `just before a player's ${nameOf(action)} action` : whenDeclared(when)}`];
  const required = traitsOf(player);
  if (required.length > 0) sentences.push(`Your player must be ${listed(required)}`);
  if (target) {
    const traits = [...traitsOf(target), ...(target.near ? [NEARNESS[target.near]] : [])];
    sentences.push(`The target is ${target.is === 'opponent' ? 'an opponent' : 'a team-mate'}${whoIs(traits)}`);
  }

  const deeds = new Map<string, string[]>();
  for (const effect of effects) {
    const opening = openingOf(play, effect);
    deeds.set(opening, [...(deeds.get(opening) ?? []), deedOf(effect)]);
  }
  for (const [opening, all] of deeds) sentences.push(`${opening} ${all.join(', and ')}`);
  if (effects.some(({ who }) => who === 'team')) sentences.push('Your Big Guys are left out');
  return sentences.map((sentence) => `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`).join(' ');
}

function listed(items: readonly string[]): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');
}

function whoIs(traits: readonly string[]): string {
  return traits.length > 0 ? ` who is ${listed(traits)}` : '';
}

function traitsOf({ position, standing, hasBall, nextTo }: PlayerFilter): string[] {
  const traits = [
    position && `${/^[aeiou]/.test(position) ? 'an' : 'a'} ${nameOf(position)}`,
    standing !== undefined && (standing ? 'standing' : 'down'),
    hasBall !== undefined && (hasBall ? 'holding the ball' : 'without the ball'),
    nextTo && `next to another standing ${nameOf(nextTo)} of his team`,
  ];
  return traits.filter((trait) => typeof trait === 'string');
}

/** How long and for whom. Effects that open alike share a sentence. */
function openingOf({ when }: PlayDefinition, { who, only = {}, allow, until }: PlayEffect): string {
  const subject = SUBJECTS[who] + whoIs(traitsOf(only));
  const goesWithoutSaying = allow === 'second-action' || (allow && until === 'end-of-action');
  if (!until || goesWithoutSaying) return subject;
  const isFirstBlock = until === 'end-of-block' && when === 'before-action';
  return `${isFirstBlock ? 'for the first block of that action' : UNTIL[until]}, ${subject}`;
}

function deedOf({ boost, by = 0, grant, impose, allow, knockDown = 'armour' }: PlayEffect): string {
  const size = by > 0 ? `+${by}` : by;
  if (boost === 'st-or-ag') return `has your choice of ${size} ST or ${size} AG`;
  if (boost) return `has ${size} ${boost.toUpperCase()}`;
  if (grant === ANY_NORMAL_SKILL) return 'has one skill of your choice that he could learn on a normal roll';
  if (grant) return `has ${nameOf(grant)}`;
  if (impose) return IMPOSED[impose];
  if (allow === 'second-action') return 'may take a second action straight after his first';
  return allow ? `may take a ${nameOf(allow)} action even if the team has already taken one` : FALLS[knockDown];
}
