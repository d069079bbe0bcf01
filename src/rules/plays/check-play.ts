/** Finds what makes no sense in a play whose form is right. */

import { type Static, Type } from '@sinclair/typebox';
import { Shape } from '../../shapes/define.js';
import { byFace } from '../referee/dice.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import { RACES } from '../teams/races.js';
import { ANY_NORMAL_SKILL, type PlayDefinition, type PlayEffect, type PlayerFilter } from './vocabulary.js';

export const PlayProblem = Shape('PlayProblem', 'One thing that is wrong with a play.', {
  pointer: Type.String({ description: 'A JSON pointer into the play.' }),
  detail: Type.String(),
});
export type PlayProblem = Static<typeof PlayProblem>;

/** A pointer, and the fault there if there is one. */
type Check = [pointer: string, fault: string | false | undefined];

const POSITIONS = new Set(RACES.flatMap(({ positions }) => positions.map(({ id }) => id)));

export function checkPlay(ruleset: Ruleset, play: PlayDefinition): PlayProblem[] {
  const checks = [
    ...playChecks(ruleset, play),
    ...play.effects.flatMap((_, index) => effectChecks(ruleset, play, index)),
  ];
  return checks.flatMap(([pointer, detail]) => (detail ? [{ pointer, detail }] : []));
}

function playChecks(ruleset: Ruleset, { id, race, when, action, player, target, effects }: PlayDefinition): Check[] {
  const isTaken = ruleset.plays.some((builtIn) => builtIn.id === id);
  return [
    ['/id', isTaken && `${id} is a built-in play. Choose another id.`],
    ['/race', race && !RACES.some((each) => each.id === race) && `There is no race ${race}. The catalogue lists them.`],
    ['/action', action && when !== 'before-action' && '`action` goes only with "when": "before-action".'],
    [
      '/player/standing',
      player?.standing === false && when === 'before-block' && 'A player who is about to block is standing.',
    ],
    [
      '/target',
      target &&
        !effects.some(({ who }) => who === 'target') &&
        'No effect is for the target. Give one "who": "target", or leave `target` out.',
    ],
    [
      '/target',
      target && when === 'before-block' && 'Before a block, the target is the one who is blocked. Leave `target` out.',
    ],
    [
      '/target/near',
      target?.near === 'in-tackle-zone' && player?.standing === false && 'A player who is down has no tackle zone.',
    ],
    ['/target/hasBall', target?.hasBall && player?.hasBall && 'The player and the target cannot both have the ball.'],
    ...filterChecks('/player', player),
    ...filterChecks('/target', target),
  ];
}

function filterChecks(at: string, filter: PlayerFilter = {}): Check[] {
  const known = (field: 'position' | 'nextTo'): Check => {
    const id = filter[field];
    return [`${at}/${field}`, id && !POSITIONS.has(id) && `No race has a position ${id}. The catalogue lists them.`];
  };
  return [
    known('position'),
    known('nextTo'),
    [`${at}/hasBall`, filter.hasBall && filter.standing === false && 'A player who is down never has the ball.'],
  ];
}

function effectChecks(ruleset: Ruleset, play: PlayDefinition, index: number): Check[] {
  const effect = byFace(play.effects, index + 1);
  const { boost, by, grant, allow, knockDown, who, only } = effect;
  const at = `/effects/${index}`;
  const isGroup = who === 'team' || who === 'opponents';
  const coachPicks = boost === 'st-or-ag' || grant === ANY_NORMAL_SKILL;
  const isOpponent = who === 'opponents' || (who === 'target' && play.target?.is === 'opponent');
  const verbOf = (it: PlayEffect): string =>
    [it.boost, it.grant, it.impose, it.allow, it.knockDown && 'down', it.who, JSON.stringify(it.only)].join();
  const victim = who === 'target' ? play.target : who === 'player' ? play.player : only;
  return [
    [
      at,
      play.effects.slice(0, index).some((earlier) => verbOf(earlier) === verbOf(effect)) &&
        'An earlier effect does the same to the same players. Merge them.',
    ],
    [
      `${at}/by`,
      boost ? !by && 'A boost needs a `by` other than 0.' : by !== undefined && '`by` goes only with `boost`.',
    ],
    [`${at}/who`, who === 'target' && !play.target && 'The play has no `target`. Add one that says who may be named.'],
    [
      `${at}/who`,
      coachPicks && who !== 'player' && 'The coach can pick a characteristic or a skill only for "who": "player".',
    ],
    [`${at}/who`, allow && isOpponent && "An action can be allowed only to the side's own players."],
    [
      `${at}/who`,
      allow === 'second-action' &&
        who !== 'player' &&
        'A second action is for one player, or a turn could go round and round. Use "who": "player".',
    ],
    [
      `${at}/who`,
      knockDown &&
        who === 'player' &&
        play.when.startsWith('before-') &&
        'It would knock down the player who is about to act.',
    ],
    [`${at}/knockDown`, knockDown && victim?.standing === false && 'A player who is down cannot be knocked down.'],
    [
      `${at}/only`,
      only && !isGroup && '`only` narrows "team" or "opponents". Use `player` or `target` for one player.',
    ],
    [`${at}/grant`, grant && grant !== ANY_NORMAL_SKILL && grantFault(ruleset, play, grant)],
    [`${at}/until`, durationFault(play, effect)],
    ...filterChecks(`${at}/only`, only),
  ];
}

function grantFault(ruleset: Ruleset, { when }: PlayDefinition, id: string): string | undefined {
  const skill = ruleset.skills.get(id);
  if (!skill) return `There is no skill ${id}. The catalogue lists them.`;
  if (skill.raises) return `${skill.name} changes a profile for good. Use \`boost\`.`;
  return skill.manoeuvre && when === 'before-block'
    ? `Only an ordinary block may follow. Grant ${skill.name} before the action.`
    : undefined;
}

function durationFault({ when }: PlayDefinition, { knockDown, allow, who, until }: PlayEffect): string | undefined {
  if (knockDown) return until && 'A knock-down does not last. Leave `until` out.';
  if (!until) return 'Say how long it lasts.';
  if (allow === 'second-action' && (when !== 'before-action' || until !== 'end-of-turn')) {
    return 'A second action is granted "before-action" and lasts to the "end-of-turn", so that actions cannot breed actions.';
  }
  const isBrief = until === 'end-of-block' || until === 'end-of-action';
  if (isBrief && !when.startsWith('before-')) {
    return `${until} goes only with a play that is declared before an action or a block.`;
  }
  if (isBrief && allow && (when === 'before-block' || who === 'target'))
    return 'It would end before he could declare that action. Make it last longer.';
  if (when === 'end-of-turn' && until === 'end-of-turn')
    return 'The turn ends as the play is declared, so this would do nothing. Make it last longer.';
  return allow && until === 'end-of-opponents-next-turn'
    ? "The side takes no action in its opponents' turn."
    : undefined;
}
