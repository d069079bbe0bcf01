/** A play that is written in the vocabulary, in plain words. */

import { titleCase } from '../referee/options.js';
import { whenDeclared } from './declarations.js';
import { ANY_NORMAL_SKILL, type PlayDefinition, type PlayEffect, type PlayerFilter } from './vocabulary.js';

const UNTIL: Record<NonNullable<PlayEffect['until']>, string> = {
  'end-of-block': 'for his next block',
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
  'full-assists': 'blocks with each assisting player, on either side, adding his whole ST',
};

const FALLS: Record<NonNullable<PlayEffect['knockDown']>, string> = {
  armour: 'is knocked down and takes an armour roll',
  injury: 'is knocked down and takes an injury roll',
  'no-roll': 'is knocked down, with no roll',
};

const SUBJECTS: Record<PlayEffect['who'], string> = {
  player: 'The player',
  target: 'The target',
  team: 'Each of your players on the pitch, Big Guys apart,',
  opponents: 'Each opponent on the pitch',
};

export function describePlay(play: PlayDefinition): string {
  const { when, action, player, target, effects } = play;
  const sentences = [
    `Declare it ${whenDeclared(when)}${action ? `, if he could take a ${titleCase(action)} action` : ''}.`,
  ];
  if (player && traitsOf(player).length > 0) sentences.push(`It takes a player who ${traitsOf(player).join(' and ')}.`);
  if (target) {
    const near = { adjacent: 'is next to your player', 'in-tackle-zone': "is in your player's tackle zone" };
    const traits = [...traitsOf(target), ...(target.near ? [near[target.near]] : [])];
    sentences.push(
      `The target is ${target.is === 'opponent' ? 'an opponent' : 'a team-mate'}${traits.length > 0 ? ` who ${traits.join(' and ')}` : ''}.`,
    );
  }
  return [...sentences, ...effects.map(describeEffect)].join(' ');
}

function traitsOf({ position, standing, hasBall, nextTo }: PlayerFilter): string[] {
  const traits = [
    position && `plays ${titleCase(position)}`,
    standing !== undefined && (standing ? 'is standing' : 'is down'),
    hasBall !== undefined && (hasBall ? 'has the ball' : 'does not have the ball'),
    nextTo && `is next to another standing ${titleCase(nextTo)}`,
  ];
  return traits.filter((trait) => typeof trait === 'string');
}

function describeEffect(effect: PlayEffect): string {
  const { who, only = {}, allow, until } = effect;
  const traits = traitsOf(only);
  const subject = SUBJECTS[who] + (traits.length > 0 ? ` who ${traits.join(' and ')}` : '');
  const goesWithoutSaying = allow === 'second-action' || (allow && until === 'end-of-action');
  return `${subject} ${deedOf(effect)}${until && !goesWithoutSaying ? ` ${UNTIL[until]}` : ''}.`;
}

function deedOf({ boost, by = 0, grant, impose, allow, knockDown = 'armour' }: PlayEffect): string {
  if (boost)
    return `has ${by > 0 ? '+' : ''}${by} ${boost === 'st-or-ag' ? 'ST or AG, as you pick,' : boost.toUpperCase()}`;
  if (grant)
    return grant === ANY_NORMAL_SKILL
      ? 'has one skill, as you pick, that he could learn on a normal roll,'
      : `has ${titleCase(grant)}`;
  if (impose) return IMPOSED[impose];
  if (allow === 'second-action') return 'may take a second action straight after his first';
  return allow ? `may take a ${titleCase(allow)} action even if the team has used its one` : FALLS[knockDown];
}
