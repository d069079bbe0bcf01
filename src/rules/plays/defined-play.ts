/** Turns a play that is written in the vocabulary into a card. */

import { adjacent } from '../pitch/square.js';
import { startEffect } from '../procedures/effects.js';
import type { Blow } from '../procedures/harm/armour.js';
import { pileUp } from '../procedures/harm/pile-up.js';
import { refuseActivation } from '../procedures/turn/eligibility.js';
import type { Game, Rule } from '../referee/game.js';
import { titleCase } from '../referee/options.js';
import { fielded, hasBall, hasTackleZone, isStanding } from '../state/board.js';
import type { NewEffect } from '../state/effect.js';
import type { Player } from '../state/state.js';
import { other, type Side } from '../state/words.js';
import { findPosition, findRace } from '../teams/races.js';
import { type Aim, type Card, type Moment, mayPerform, named, type Use, withAnyTarget } from './card.js';
import { describePlay } from './describe-play.js';
import { ANY_NORMAL_SKILL, type PlayDefinition, type PlayEffect, type PlayerFilter } from './vocabulary.js';

export function definedPlay(definition: PlayDefinition, rule: string): Card {
  const { id, name = titleCase(id), race, when } = definition;
  return {
    id,
    name,
    rule,
    race,
    when,
    definition,
    summary: describePlay(definition),
    uses: (game, side, moment) => usesOf(game, side, moment, definition),
    take: (game: Game, side: Side, aim: Aim) => takeEffect(game, side, aim, definition, rule),
  };
}

function* takeEffect(game: Game, side: Side, aim: Aim, { id, effects }: PlayDefinition, rule: string): Rule {
  // Whom each effect is for is settled before any of them changes the board.
  const subjects = effects.map((effect) => ({ effect, players: subjectsOf(game, side, aim, effect) }));
  for (const { effect, players } of subjects) {
    if (effect.knockDown) yield* flatten(game, players, effect.knockDown, id);
    else for (const player of players) startEffect(game, lasting(effect, player, aim, { side, rule }));
  }
}

function meets(
  game: Game,
  player: Player,
  { position, standing, hasBall: holds, nextTo }: PlayerFilter = {},
  performer?: string,
): boolean {
  if (position !== undefined && player.position !== position) return false;
  if (standing !== undefined && isStanding(player) !== standing) return false;
  if (holds !== undefined && hasBall(game.state, player) !== holds) return false;
  const helps = (mate: Player): boolean =>
    mate.position === nextTo && mate.id !== performer && isStanding(mate) && adjacent(mate.at, player.at);
  return nextTo === undefined || game.state[player.side].players.some(helps);
}

/** Whether anything that the play does depends on who performs it. */
function dependsOnPlayer({ when, effects }: PlayDefinition): boolean {
  return (
    when === 'before-action' ||
    when === 'before-block' ||
    effects.some(({ who, only }) => who === 'player' || only?.nextTo)
  );
}

export function namesPlayer(play: PlayDefinition): boolean {
  return dependsOnPlayer(play) || play.player !== undefined || play.target?.near !== undefined;
}

function usesOf(game: Game, side: Side, moment: Moment, play: PlayDefinition): Use[] {
  const performers = namesPlayer(play) ? performersOf(game, side, moment, play) : [undefined];
  const seen = new Set<string | undefined>();
  return performers.flatMap((performer) =>
    targetsOf(game, side, performer, play).flatMap((target) => {
      const unlisted = !dependsOnPlayer(play) && seen.has(target?.id);
      seen.add(target?.id);
      const aim = { ...(performer && { player: performer.id }), ...(target && { target: target.id }) };
      return withPicks(game, performer, play, aim).flatMap((each) =>
        play.when === 'before-block' ? withAnyTarget(each, moment) : [{ aim: each, unlisted, upshot: target?.id }],
      );
    }),
  );
}

export function performersOf(
  game: Game,
  side: Side,
  moment: Moment,
  play: Pick<PlayDefinition, 'when' | 'action' | 'player'>,
): Player[] {
  return (moment.player ? [moment.player] : fielded(game.state, side)).filter((player) => {
    if (!mayPerform(game, player) || !meets(game, player, play.player, player.id)) return false;
    return play.when !== 'before-action' || !refuseActivation(game, player, play.action ?? 'move');
  });
}

function targetsOf(
  game: Game,
  side: Side,
  performer: Player | undefined,
  { target: wanted }: PlayDefinition,
): (Player | undefined)[] {
  if (!wanted) return [undefined];
  return fielded(game.state, wanted.is === 'opponent' ? other(side) : side).filter((target) => {
    if (target === performer || (target.side === side && !mayPerform(game, target))) return false;
    if (
      wanted.near &&
      !(performer && adjacent(performer.at, target.at) && (wanted.near === 'adjacent' || hasTackleZone(performer)))
    )
      return false;
    return meets(game, target, wanted, performer?.id);
  });
}

/** An aim for each characteristic and skill that the coach may pick. */
function withPicks(game: Game, performer: Player | undefined, { effects }: PlayDefinition, aim: Aim): Aim[] {
  let aims = [aim];
  if (effects.some(({ boost }) => boost === 'st-or-ag'))
    aims = (['st', 'ag'] as const).map((characteristic) => ({ ...aim, characteristic }));
  if (!performer || !effects.some(({ grant }) => grant === ANY_NORMAL_SKILL)) return aims;
  return aims.flatMap((each) => normalSkills(game, performer).map((skill) => ({ ...each, skill })));
}

/** CAM-7: what he could learn without a double. A player of no position is taken for his race's lineman. */
function normalSkills({ state, rules }: Game, player: Player): string[] {
  const race = findRace(state[player.side].race, rules.teams);
  const access = (findPosition(race, player.position ?? '') ?? race?.positions[0])?.access ?? [];
  return rules.skills.all
    .filter(({ id, kind, category }) => kind === 'skill' && access.includes(category) && !player.skills.includes(id))
    .map(({ id }) => id);
}

function subjectsOf(game: Game, side: Side, aim: Aim, { who, only }: PlayEffect): Player[] {
  if (who === 'player' || who === 'target') return [named(game, aim[who])];
  const players =
    who === 'team' ? fielded(game.state, side).filter((it) => mayPerform(game, it)) : fielded(game.state, other(side));
  return players.filter((player) => meets(game, player, only, aim.player));
}

function lasting(
  { boost, by = 0, grant, impose, allow, until = 'end-of-turn' }: PlayEffect,
  player: Player,
  aim: Aim,
  { side, rule }: { side: Side; rule: string },
): NewEffect {
  // An effect's end is told from its subject's side, and a play's from the declarer's.
  const theirs = until === 'end-of-opponents-next-turn' && player.side !== side;
  const effect = {
    side: player.side,
    player: player.id,
    until: theirs ? 'end-of-own-next-turn' : until,
    rule,
  } as const;
  if (boost)
    return {
      ...effect,
      condition: 'boosted',
      boost: { [boost === 'st-or-ag' ? (aim.characteristic ?? 'st') : boost]: by },
    };
  if (grant) return { ...effect, condition: 'trained', grant: grant === ANY_NORMAL_SKILL ? aim.skill : grant };
  if (allow) return { ...effect, condition: allow === 'second-action' ? 'two-actions' : `may-${allow}` };
  if (impose) return { ...effect, condition: impose };
  throw new Error('an effect of a play does nothing');
}

function* flatten(
  game: Game,
  players: readonly Player[],
  roll: NonNullable<PlayEffect['knockDown']>,
  cause: string,
): Rule {
  const blow: Blow = { cause, ...(roll !== 'armour' && { skips: roll === 'injury' ? 'armour' : 'all-rolls' }) };
  yield* pileUp(
    game,
    players.filter(isStanding).map((player) => [player, blow]),
  );
}
