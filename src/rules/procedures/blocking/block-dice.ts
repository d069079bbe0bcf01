import type { Moment } from '../../plays/card.js';
import { offerMoment } from '../../plays/window.js';
import { insist, notAnAnswer } from '../../referee/ask.js';
import { byFace, net, rollDice, sum } from '../../referee/dice.js';
import type { Game, Question, Rule } from '../../referee/game.js';
import { FACE_NAMES, offerForEach, StandingOffer } from '../../referee/options.js';
import { can, cancelledBy, skillsOf } from '../../skills/skill-book.js';
import type { ActionOf } from '../../state/actions.js';
import type { Modifier, Strength } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import { type BlockFace, other, type Side } from '../../state/words.js';
import { offerReroll } from '../rolls/rerolls.js';
import { assists } from './assists.js';
import type { Block } from './block.js';

/** BLOCK-7 */
export const FACES: readonly BlockFace[] = ['attacker-down', 'both-down', 'push', 'push', 'stumble', 'defender-down'];

/** BLOCK-3 to BLOCK-6: strengths, dice, re-roll and choice. */
export function* rollBlock(game: Game, block: Block): Rule<BlockFace> {
  const { attacker } = block;
  const [attack, defence] = yield* strengths(game, block);
  const [weaker, stronger] = [Math.min(attack.total, defence.total), Math.max(attack.total, defence.total)];
  const count = stronger > 2 * weaker ? 3 : stronger > weaker ? 2 : 1;
  const chooser = defence.total > attack.total ? other(attacker.side) : attacker.side;
  game.emit({ type: 'strengths-compared', attack, defence, dice: count, chooser });

  const roll = { for: 'block', rule: 'BLOCK-6', count, side: attacker.side, player: attacker.id };
  let faces = facesOf(yield* rollDice(game, roll));
  const picker = chooser === attacker.side ? '' : ', and the opponent picks';
  const outcome = (): string => `The block dice show ${faces.map((face) => FACE_NAMES[face]).join(', ')}${picker}.`;
  const moment: Moment = { when: 'after-block-dice', player: attacker, target: block.defenders[0] };
  const risky = faces.some((face) => fellsAttacker(game, attacker, face));
  if (yield* offerReroll(game, { player: attacker, for: 'block', risky }, outcome, moment)) {
    faces = facesOf(yield* rollDice(game, { rerolled: true, ...roll }));
    yield* offerMoment(game, attacker.side, moment, () => 'The block dice have been rolled again.');
  }
  // SP-24
  if (moment.outcome === 'worked') faces = ['defender-down'];

  const shown = faces.filter((face, index) => faces.indexOf(face) === index);
  const face = shown.length === 1 ? byFace(shown, 1) : (yield* askForFace(game, block, chooser, shown)).face;
  game.emit({ type: 'block-die-chosen', side: chooser, face });
  return face;
}

const pickOf = offerForEach((face: BlockFace) => new StandingOffer({ type: 'choose-die', face }));

function askForFace(game: Game, block: Block, side: Side, faces: readonly BlockFace[]): Rule<ActionOf<'choose-die'>> {
  const worth = (face: BlockFace): number => worthOf(game, block, face, side);
  const question: Question<ActionOf<'choose-die'>> = {
    side,
    kind: 'block-die',
    rule: 'BLOCK-6',
    prompt: 'Choose a block die',
    offers: faces.map(pickOf),
    default: pickOf(faces.reduce((best, each) => (worth(each) > worth(best) ? each : best))).action,
    refuse: (action) =>
      action.type === 'choose-die' && faces.includes(action.face) ? null : notAnAnswer(question, action),
  };
  return insist(game, question);
}

export function facesOf(values: readonly number[]): BlockFace[] {
  return values.map((value) => byFace(FACES, value));
}

function* strengths(game: Game, block: Block): Rule<[Strength, Strength]> {
  const { attacker, defenders } = block;
  const opposing = sum(defenders.map(({ st }) => st));
  let own = attacker.st * (attacker.conditions.includes('double-strength') ? 2 : 1);
  const worth = attacker.conditions.includes('full-assists') ? ({ st }: Player) => st : undefined;
  for (const skill of skillsOf(game, attacker).blocksWith) own = yield* skill.blocksWith(game, block, own, opposing);
  const bonuses = skillsOf(game, attacker)
    .addsStrength.map((skill) => ({ rule: skill.rule, value: skill.addsStrength(game, block), because: skill.name }))
    .filter(({ value }) => value !== 0);

  const strength = (st: number, modifiers: Modifier[]): Strength => ({ st, modifiers, total: st + net(modifiers) });
  return [
    strength(own, bonuses.concat(assists(game, [attacker], defenders, 'block', worth))),
    strength(opposing, assists(game, defenders, [attacker], 'block', worth)),
  ];
}

function fellsAttacker(game: Game, attacker: Player, face: BlockFace): boolean {
  return face === 'attacker-down' || (face === 'both-down' && !can(game, attacker, 'survivesBothDown'));
}

/** For an absent chooser: the other player down alone, then a push, then nothing, then both down, then himself. */
export function worthOf(
  game: Game,
  { attacker, defenders }: Pick<Block, 'attacker' | 'defenders'>,
  face: BlockFace,
  chooser: Side,
): number {
  const stays = (player: Player): boolean => can(game, player, 'survivesBothDown');
  const slips = (player: Player): boolean =>
    skillsOf(game, player).survivesStumble.some((skill) => !cancelledBy(game, skill, [attacker]));
  const attackerDown = fellsAttacker(game, attacker, face);
  const defenderDown =
    face === 'defender-down' ||
    (face === 'both-down' && !defenders.every(stays)) ||
    (face === 'stumble' && !defenders.every(slips));

  const [ownDown, otherDown] = chooser === attacker.side ? [attackerDown, defenderDown] : [defenderDown, attackerDown];
  if (ownDown) return otherDown ? 1 : 0;
  // Of two knock-downs, the one that does not depend on the opponent's skills.
  if (otherDown) return face === 'both-down' ? 4 : 5;
  return face === 'both-down' ? 2 : 3;
}
