import { type Static, Type } from '@sinclair/typebox';
import type { Caller, Seat } from '../access/caller.js';
import { REST_OF_CONVOY } from '../requests/convoy.js';
import type { Idempotency } from '../requests/idempotency.js';
import { malformed, Problem } from '../requests/problem.js';
import { Square } from '../rules/pitch/square.js';
import { refusal } from '../rules/referee/ask.js';
import type { Question, Refusal } from '../rules/referee/game.js';
import { optionId } from '../rules/referee/options.js';
import type { Referee } from '../rules/referee/referee.js';
import { Action, isUntimed } from '../rules/state/actions.js';
import type { Side } from '../rules/state/words.js';
import { exactlyOne, noted, Shape } from '../shapes/define.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';
import { type Draft, Entry } from './entry.js';
import { diceOf, hasTableDice, type Match, withNonce } from './match.js';
import type { MatchBook } from './match-book.js';
import { refereeOf, tableOf } from './table.js';
import { eventsOfUndo } from './undo.js';
import { decisionFor, showEntry, View, viewOf } from './views.js';

export const Submission = exactlyOne(
  Shape('Submission', 'Either an action, or the id of one of the options.', {
    expectedSeq: Type.Optional(
      Type.Integer({
        minimum: 0,
        maximum: 2 ** 31 - 1,
        description: 'Any seq since the decision opened. `concede` and `standing-answer` need none.',
      }),
    ),
    action: Type.Optional(Action),
    optionId: Type.Optional(Type.String({ maxLength: 200 })),
    to: Type.Optional(noted(Square, "With `optionId`: one of that option's `squares`.")),
  }),
  'action',
  'optionId',
);
export type Submission = Static<typeof Submission>;

export const Submitted = Shape('SubmittedAction', 'The new view, with the entry that the action made.', {
  ...View.properties,
  entry: Entry,
});
export type Submitted = Static<typeof Submitted>;

export async function submitAction(
  { book }: MatchContext,
  caller: Caller,
  id: string,
  submission: Submission,
  idempotency?: Idempotency,
): Promise<Submitted> {
  if (submission.expectedSeq === undefined && !isUntimed(submission.action)) {
    throw malformed({
      pointer: '/expectedSeq',
      detail: 'is required: send the `seq` of the view that you are answering',
    });
  }
  if (submission.to && submission.action)
    throw malformed({ pointer: '/to', detail: 'goes with `optionId`, not with `action`' });

  const earlier = submission.action?.type === 'undo' ? await beforeLastAction(book, caller, id) : undefined;
  const { match, entry } = await book.write(id, {
    idempotency,
    admit: (each) => sideOf(each, caller),
    draft(each) {
      const side = sideOf(each, caller);
      const action = actionOf(each, side, submission);
      return action.type === 'undo' ? undo(each, side, earlier) : play(each, { kind: 'coach', side }, action);
    },
  });
  const seat = entry.by.side ?? 'spectator';
  const view = viewOf(match, seat);
  await REST_OF_CONVOY;
  return Object.assign(view, { entry: showEntry(entry, match, seat) });
}

/** The past never changes, so it can be read before the race to write. */
async function beforeLastAction(book: MatchBook, caller: Caller, id: string): Promise<Match | undefined> {
  const latest = await book.latest(id);
  return sideOf(latest, caller) === latest.undoable?.side ? book.asOf(id, latest.undoable.seq - 1) : undefined;
}

function undo({ undoable }: Match, side: Side, earlier: Match | undefined): Draft {
  if (undoable?.side === side && earlier?.seq === undoable.seq - 1)
    return { by: { kind: 'coach', side }, action: { type: 'undo' }, events: eventsOfUndo(side, earlier) };
  throw new Problem(
    'cannot-undo',
    'You have no action to take back. An action stands once a die is rolled or asked for, a card is revealed, the clock plays or your opponent acts. A commissioner can still rewind the match.',
  );
}

function sideOf(match: Match, caller: Caller): Side {
  const seat = admit(match, caller);
  if (seat !== 'spectator') return seat;
  throw new Problem(
    'wrong-seat',
    'Only the home and away seat tokens take actions. They came with the answer that made the match.',
  );
}

/** The action that a submission means, if it is this side's to take now. */
function actionOf(match: Match, side: Side, { expectedSeq = 0, action, optionId: id, to }: Submission): Action {
  const { question } = tableOf(match);
  const untimed = isUntimed(action);
  if (!untimed && (expectedSeq < match.openedAt || expectedSeq > match.seq)) {
    const detail = `The match is at seq ${match.seq}, not ${expectedSeq}. Fetch the view and answer its decision.`;
    throw new Problem('stale-seq', detail, { seq: match.seq });
  }
  if (!question)
    throw new Problem('match-finished', 'The match is over, and takes no more actions.', { rule: 'END-3' });
  if (!untimed && action?.type !== 'undo' && question.side !== side) {
    throw new Problem(
      'wrong-seat',
      `The match is waiting for ${question.side}'s ${question.kind} decision. Follow the stream until it is yours.`,
    );
  }
  if (action) return action;

  const offer = question.offers.find((each) => optionId(each) === id);
  if (!offer) throw illegalAction(refusal(question.rule, 'The decision has no option with that id.'), question, side);
  if (to && !offer.squares)
    throw illegalAction(refusal(question.rule, 'That option has no `squares`, so it takes no `to`.'), question, side);
  return to ? ({ ...offer.action, to } as Action) : offer.action;
}

/** It lists what would be legal, if the decision is that seat's own. */
export function illegalAction(
  { rule, detail }: Refusal,
  question: Question | null,
  seat: Seat,
  facts: object = {},
): Problem {
  const { options = [], accepts } = question ? decisionFor(question, seat) : {};
  return new Problem('illegal-action', detail, { rule, ...facts, options, ...(accepts && { accepts }) });
}

/** Plays an action on a referee of its own. The dice are touched only once the action is known to be legal. */
export function play(
  match: Match,
  by: { kind: 'coach' | 'bot'; side: Side },
  wanted: Action,
): Draft & { referee: Referee } {
  const referee = refereeOf(match);
  const fault = referee.refuse(by.side, wanted);
  if (fault) throw illegalAction(fault, referee.question, by.side);

  const action = referee.resolve(wanted);
  const dice = diceOf(match, withNonce(match.nonces, by.side, action));
  const events = referee.apply(by.side, action, dice, { tableDice: hasTableDice(match) });
  return { by, action, events, referee };
}
