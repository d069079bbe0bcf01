/** What if: a new match that starts where another once stood. */

import { type Static, Type } from '@sinclair/typebox';
import type { Caller } from '../access/caller.js';
import { Bot } from '../analysis/bots.js';
import type { Chance } from '../analysis/random-bot.js';
import type { Idempotency } from '../requests/idempotency.js';
import { malformed, Problem } from '../requests/problem.js';
import { playbook } from '../rules/plays/hand.js';
import { type Checkpoint, stateOf } from '../rules/referee/checkpoint.js';
import { byFace } from '../rules/referee/dice.js';
import { restoration } from '../rules/referee/restore.js';
import { rulesetOf } from '../rules/rulesets/rulesets.js';
import type { Event } from '../rules/state/events.js';
import { copyState } from '../rules/state/state.js';
import { SIDES } from '../rules/state/words.js';
import { noted, Shape } from '../shapes/define.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';
import { type CreatedMatch, NewMatch, openMatch } from './create.js';
import { dieStream } from './dice.js';
import { isFinished } from './match.js';
import { matchAt } from './read.js';

const ForkSide = Shape('ForkSide', 'One side of a fork.', {
  bot: Type.Optional(noted(Bot, 'Set it, and the service plays this side.')),
});

export const NewFork = Shape('NewFork', 'Where to fork a match, and how the fork is played.', {
  seq: Type.Optional(
    Type.Integer({ minimum: 1, maximum: 999_999_999, description: 'The entry to start from. The last if left out.' }),
  ),
  dice: NewMatch.properties.dice,
  clock: NewMatch.properties.clock,
  externalId: NewMatch.properties.externalId,
  home: Type.Optional(ForkSide),
  away: Type.Optional(ForkSide),
});
export type NewFork = Static<typeof NewFork>;

export async function forkMatch(
  context: MatchContext,
  caller: Caller,
  id: string,
  wanted: NewFork,
  idempotency?: Idempotency,
): Promise<CreatedMatch> {
  const { book } = context;
  const latest = await book.latest(id);
  admit(latest, caller, 'play');
  admit(latest, caller, 'read');
  return openMatch(context, latest.organisationId, wanted, idempotency, async ({ secret }) => {
    const from = await matchAt(book, latest, wanted.seq);
    if (isFinished(from)) {
      throw new Problem(
        'match-finished',
        `The match is over at entry ${from.seq}. Give an earlier \`seq\` to fork from.`,
        { rule: 'END-3' },
      );
    }
    const created = (await book.entries(id, 1, 1)).flatMap(({ events }): Event[] => events.slice(0, 1));
    const chance = dieStream(secret, { home: '', away: '' }, 'fork', 0);
    const start = isFinished(latest) ? from.checkpoint : withNewSecrets(from.checkpoint, chance);
    const events = [...created, ...restoration(start)];
    if (events.findLast((event) => event.type === 'asked')?.kind === 'roll' && wanted.dice?.mode !== 'table') {
      throw malformed({
        pointer: '/dice/mode',
        detail: `must be "table", since entry ${from.seq} waits for a coach to roll. For other dice, fork from the decision before that roll`,
      });
    }
    return { origin: { matchId: id, seq: from.seq, hash: from.hash }, events };
  });
}

/**
 * Whoever forks a match gets both seats, so every secret that is unrevealed at that point is drawn again. The step
 * plays the same whatever is drawn, since nothing public depends on a secret (DM-13).
 */
function withNewSecrets(checkpoint: Checkpoint, chance: Chance): Checkpoint {
  const start = copyState(checkpoint.stepStart);
  // The picks are this step's own actions, so it is played afresh, up to its first question.
  const isPicking = start.step === 'picks';
  const now = isPicking ? checkpoint.stepStart : stateOf(checkpoint);
  const rules = rulesetOf(start.ruleset);
  const draw = (ids: string[]): string => byFace(ids.splice(chance(ids.length) - 1, 1), 1);

  for (const side of SIDES) {
    const revealed = (start[side].specialPlays ?? []).filter((play) => !now[side].specialPlays?.includes(play));
    const deck = playbook({ state: start, rules })
      .map(({ id }) => id)
      .filter((play) => !revealed.includes(play));
    start[side].specialPlays = [...revealed, ...Array.from({ length: now[side].playsHeld }, () => draw(deck))];
    if (now[side].measureHeld) start[side].desperateMeasure = draw(rules.measures.map(({ id }) => id));
  }
  if (!isPicking) return { ...checkpoint, stepStart: start };
  return { ...checkpoint, stepStart: start, plays: [] };
}
