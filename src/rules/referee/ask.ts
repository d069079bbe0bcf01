import { declare, isDeclaration } from '../plays/declarations.js';
import { WithCards } from '../plays/with-cards.js';
import type { Skill } from '../skills/skill.js';
import type { Action } from '../state/actions.js';
import { DECLINE } from '../state/actions.js';
import { teamOf } from '../state/board.js';
import type { Player } from '../state/state.js';
import type { Side, StandingReply } from '../state/words.js';
import type { Game, Question, Refusal, Rule } from './game.js';
import { actionId } from './names.js';
import { settled } from './settled.js';

export function refusal(rule: string, detail: string): Refusal {
  return { rule, detail };
}

/**
 * Puts a question to a coach, even if it has only one answer. A card that he declares is played here. The caller gets
 * that declaration if it named `moments`; otherwise he is simply asked again.
 */
export function* insist<A extends Action>(game: Game, question: Question<A>): Rule<A> {
  for (;;) {
    // The driver hands back only what `refuse` accepted.
    const answer = (yield put(game, question)) as A;
    if (!isDeclaration(answer)) return answer;
    yield* declare(game, question, answer);
    if (question.moments) return answer;
  }
}

/** Opens a question, to be yielded. Whoever does that himself, to save starting a rule, must `declare` any card. */
export function put(game: Game, bare: Question): Question {
  const question = new WithCards(game, bare);
  game.emit({ type: 'asked', side: question.side, kind: question.kind });
  return question;
}

/** Puts a question to a coach, unless it has only one answer. His cards do not count, so the pause betrays none. */
export function ask<A extends Action>(game: Game, question: Question<A>): Rule<A> {
  const only = question.offers.length === 1 ? question.offers[0] : undefined;
  return only && !only.squares && !question.accepts ? settled(only.action) : insist(game, question);
}

interface Choice<A extends Action> extends Omit<Question<A>, 'offers' | 'refuse' | 'resolve'> {
  readonly choices: readonly A[];
  /** A better reason than "it is not on the list". */
  explain?(action: Action): Refusal | null;
}

/** Asks for one of a list of actions. */
export function choose<A extends Action>(game: Game, choice: Choice<A>): Rule<A> {
  const { side, kind, rule, prompt, about, topics, moments, choices } = choice;
  return ask(game, {
    side,
    kind,
    rule,
    prompt,
    about,
    topics,
    moments,
    default: choice.default,
    offers: choices.map((action) => ({ action })),
    refuse(action) {
      const id = actionId(action);
      if (choices.some((each) => each.type === action.type && actionId(each) === id)) return null;
      return choice.explain?.(action) ?? notAnAnswer(choice, action);
    },
  });
}

export function notAnAnswer(question: Pick<Question, 'kind' | 'rule' | 'prompt'>, action: Action): Refusal {
  const { kind, rule, prompt } = question;
  return refusal(rule, `This ${action.type} is no answer to the open ${kind} decision: "${prompt}"`);
}

export function replyTo(game: Game, side: Side, topic: string): StandingReply | undefined {
  return teamOf(game.state, side).standingAnswers.find((answer) => answer.topic === topic)?.reply;
}

/** The coach's standing answer on a topic, if he has one. Its use goes in the log, where a question would have. */
export function standingAnswer(game: Game, side: Side, topic: string): boolean | undefined {
  const reply = replyTo(game, side, topic);
  if (reply) game.emit({ type: 'standing-answer-used', side, topic, reply });
  return reply && reply === 'always';
}

/** Asks whether to use a skill, and records the use. A standing answer never uses it where it is `futile`. */
export function* offerSkill(game: Game, player: Player, skill: Skill, prompt: string, futile = false): Rule<boolean> {
  const standing = standingAnswer(game, player.side, skill.id);
  const used = standing === undefined ? yield* askAboutSkill(game, player, skill, prompt) : standing && !futile;
  if (used) useSkill(game, player, skill);
  return used;
}

function* askAboutSkill(game: Game, player: Player, skill: Skill, prompt: string): Rule<boolean> {
  const use = { type: 'use-skill', skill: skill.id, player: player.id } as const;
  const answer = yield* choose<Action>(game, {
    side: player.side,
    kind: 'skill',
    rule: skill.rule,
    prompt,
    about: player.id,
    topics: [skill.id],
    choices: [use, DECLINE],
    default: skill.asked === 'declined-by-default' ? DECLINE : use,
  });
  return answer.type === 'use-skill';
}

export function useSkill(game: Game, player: Player, skill: Skill, spent = skill.oncePerTurn): void {
  game.emit({ type: 'skill-used', player: player.id, skill: skill.id, rule: skill.rule, ...(spent && { spent }) });
}
