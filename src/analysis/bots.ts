import type { Static } from '@sinclair/typebox';
import type { Question } from '../rules/referee/game.js';
import type { Action } from '../rules/state/actions.js';
import type { State } from '../rules/state/state.js';
import { Words } from '../shapes/define.js';
import { coachAnswer } from './coach/coach.js';
import { type Chance, randomAnswer } from './random-bot.js';

export const Bot = Words('Bot', 'A coach that the service plays.', ['random', 'coach']);
export type Bot = Static<typeof Bot>;

/** `state` is as the bot's seat sees it, without the other side's secrets. */
export type Answerer = (state: State, question: Question, chance: Chance) => Action;

export const BOTS: Record<Bot, Answerer> = {
  random: (_, question, chance) => randomAnswer(question, chance),
  coach: coachAnswer,
};
