import { adjacent, directionOf, type Square, show } from '../../pitch/square.js';
import { insist, notAnAnswer, standingAnswer, useSkill } from '../../referee/ask.js';
import type { Game, Question, Rule } from '../../referee/game.js';
import { StandingOffer } from '../../referee/options.js';
import { isCountered, skillsOf } from '../../skills/skill-book.js';
import type { ActionOf } from '../../state/actions.js';
import { isRooted, isStanding, playerAt, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import type { BlockFace } from '../../state/words.js';
import type { Blow } from '../harm/armour.js';
import type { Lost } from '../harm/crowd.js';
import { pileUp } from '../harm/pile-up.js';
import { shift } from '../movement/step.js';
import type { Activation } from '../turn/manoeuvre.js';
import { rollBlock } from './block-dice.js';
import { pushBack } from './push.js';

export interface Block {
  readonly activation: Activation;
  readonly attacker: Player;
  readonly defenders: readonly Player[];
  /** Whether it is the second block of one action. */
  readonly second: boolean;
  readonly mustFollow: boolean;
}

interface Outcome {
  /** Who goes down, in the order of their armour rolls (BLOCK-17). */
  readonly falls: [Player, Blow][];
  readonly lost: Lost[];
}

/** BLOCK-2, once the target is named. Returns whether the dice came up as a push. */
export function* resolveBlock(game: Game, declared: Block): Rule<boolean> {
  const { activation, attacker, second, mustFollow } = declared;
  const block = { activation, attacker, defenders: yield* stillTargets(game, declared), second, mustFollow };
  if (block.defenders.length === 0) return false;

  const face = yield* rollBlock(game, block);
  const pushed = face !== 'attacker-down' && face !== 'both-down';
  const { falls, lost } = pushed
    ? yield* pushDefenders(game, block, face)
    : { falls: collide(game, block, face), lost: [] };

  yield* pileUp(game, falls, lost, attacker);
  return pushed;
}

/** The defenders' skills that come before the dice. Returns those who are still to be blocked. */
function* stillTargets(game: Game, block: Block): Rule<Player[]> {
  const { attacker, defenders } = block;
  for (const defender of defenders) {
    for (const skill of skillsOf(game, defender).whenTargeted) yield* skill.whenTargeted(game, defender, block);
  }
  if (game.state.scored || !isStanding(attacker)) return [];

  const targets: Player[] = [];
  for (const defender of defenders) {
    let missed = !isStanding(defender) || !adjacent(defender.at, attacker.at);
    for (const skill of skillsOf(game, defender).repelsBlock)
      missed ||= yield* skill.repelsBlock(game, defender, block);
    if (!missed) targets.push(defender);
  }
  return targets;
}

/** Attacker Down and Both Down: nobody moves. */
function collide(game: Game, { attacker, defenders }: Block, face: BlockFace): Outcome['falls'] {
  // Of two targets, the one with a skill for it fells him, so the order in which he names them cannot spare him.
  const hitter = defenders.find((it) => skillsOf(game, it).hits.some(({ hits }) => hits.causes.includes('block')));
  const attackerFalls: [Player, Blow] = [attacker, { cause: 'block', by: hitter ?? defenders[0] }];
  if (face === 'attacker-down') return [attackerFalls];
  const all = defenders.map((it): [Player, Blow] => [
    it,
    { cause: 'block', by: attacker, blocked: true, stoodOver: true },
  ]);
  return [...all, attackerFalls].filter(([player]) => {
    const [skill] = skillsOf(game, player).survivesBothDown;
    if (skill) useSkill(game, player, skill);
    return !skill;
  });
}

function* pushDefenders(game: Game, block: Block, face: BlockFace): Rule<Outcome> {
  const { attacker } = block;
  const lost: Lost[] = [];
  const pushes = block.defenders.map((defender) => ({ defender, from: squareOf(defender), down: false, moved: false }));

  for (const push of pushes) {
    const { defender, from } = push;
    // The first defender's chain may have sent the second into the crowd.
    if (!defender.at) continue;
    push.down = face === 'defender-down' || (face === 'stumble' && !(yield* keepsHisFeet(game, defender, attacker)));
    push.moved = yield* pushBack(game, defender, directionOf(squareOf(attacker), from), {
      by: attacker,
      lost,
      chain: [attacker],
    });
    for (const skill of skillsOf(game, attacker).afterPush) {
      if (defender.at) skill.afterPush(game, attacker, defender);
    }
  }

  let followed: Player | undefined;
  for (const { defender, from, moved } of pushes) {
    if (!followed && moved && (yield* followUp(game, block, from))) followed = defender;
  }
  const falls = pushes
    .filter(({ defender, down }) => down && defender.at)
    .map(({ defender, moved }): [Player, Blow] => [
      defender,
      { cause: 'block', by: attacker, blocked: true, stoodOver: !moved || followed === defender },
    ]);
  return { falls, lost };
}

function* keepsHisFeet(game: Game, defender: Player, attacker: Player): Rule<boolean> {
  for (const skill of skillsOf(game, defender).survivesStumble) {
    if (!isCountered(game, skill, [attacker]) && (yield* skill.survivesStumble(game, defender))) return true;
  }
  return false;
}

/** BLOCK-15. Returns whether he did. */
function* followUp(game: Game, { attacker, mustFollow }: Block, vacated: Square): Rule<boolean> {
  if (playerAt(game.state, vacated) || isRooted(attacker)) return false;
  const follows =
    mustFollow ||
    (standingAnswer(game, attacker.side, 'follow-up') ?? (yield* askToFollow(game, attacker, vacated)).follow);
  if (follows) shift(game, attacker, vacated, 'follow-up');
  return follows;
}

const [FOLLOW, STAY] = [
  new StandingOffer({ type: 'follow-up', follow: true }),
  new StandingOffer({ type: 'follow-up', follow: false }),
];

function askToFollow(game: Game, attacker: Player, vacated: Square): Rule<ActionOf<'follow-up'>> {
  const question: Question<ActionOf<'follow-up'>> = {
    side: attacker.side,
    kind: 'follow-up',
    rule: 'BLOCK-15',
    prompt: `Does ${attacker.id} follow up into ${show(vacated)}?`,
    about: attacker.id,
    topics: ['follow-up'],
    offers: [FOLLOW, STAY],
    default: STAY.action,
    refuse: (action) => (action.type === 'follow-up' ? null : notAnAnswer(question, action)),
  };
  return insist(game, question);
}
