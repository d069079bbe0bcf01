/** An organisation's own Special Plays. */

import { type Static, Type } from '@sinclair/typebox';
import { type Selectable, sql } from 'kysely';
import { type Caller, requireScope } from '../access/caller.js';
import { assertSameRequest, type Idempotency } from '../requests/idempotency.js';
import { type Page, type PageQuery, pageOfList } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { checkPlay, PlayProblem } from '../rules/plays/check-play.js';
import { definedPlay } from '../rules/plays/defined-play.js';
import { describePlay } from '../rules/plays/describe-play.js';
import { refuseOptions } from '../rules/plays/play-options.js';
import { PlayDefinition } from '../rules/plays/vocabulary.js';
import type { Ruleset } from '../rules/rulesets/ruleset.js';
import { rulesetOf } from '../rules/rulesets/rulesets.js';
import type { ChosenOptions } from '../rules/state/options.js';
import { PlayId } from '../rules/state/words.js';
import { Shape, Time } from '../shapes/define.js';
import type { Db, Tables } from '../store/database.js';

export const CustomPlay = Shape('CustomPlay', 'A play that an organisation has posted.', {
  id: PlayId,
  name: Type.String(),
  summary: Type.String({ description: 'What it does, in plain words.' }),
  definition: PlayDefinition,
  createdAt: Time('When it was posted.'),
});
export type CustomPlay = Static<typeof CustomPlay>;

export const PlayCheck = Shape('PlayCheck', 'What a play does, and everything that is wrong with it.', {
  legal: Type.Boolean(),
  summary: Type.String({ description: 'What it does, in plain words.' }),
  problems: Type.Array(PlayProblem),
});
export type PlayCheck = Static<typeof PlayCheck>;

export const MOST_PLAYS = 200;

/** Both rulesets have the same skills, races and built-in plays, so one check serves both. */
export function checkCustomPlay(definition: PlayDefinition): PlayCheck {
  const problems = checkPlay(rulesetOf(), definition);
  return { legal: problems.length === 0, summary: describePlay(definition), problems };
}

function show({ definition, createdAt }: Selectable<Tables['customPlays']>): CustomPlay {
  const play = definition as PlayDefinition;
  const { id, name, summary } = definedPlay(play, 'SP-7');
  return { id, name, summary, definition: play, createdAt: createdAt.toISOString() };
}

function playsOf(db: Db, organisationId: string) {
  return db.selectFrom('customPlays').selectAll().where('organisationId', '=', organisationId).orderBy('id').execute();
}

export async function postPlay(
  db: Db,
  caller: Caller,
  definition: PlayDefinition,
  idempotency?: Idempotency,
): Promise<CustomPlay> {
  const { organisationId } = requireScope(caller, 'organise');
  const { problems } = checkCustomPlay(definition);
  if (problems.length > 0) {
    const detail = problems.map(({ pointer, detail }) => `${pointer}: ${detail}`).join(' ');
    throw new Problem('illegal-play', detail, { rule: 'SP-7', errors: problems });
  }

  const values = {
    organisationId,
    id: definition.id,
    definition: sql<string>`${JSON.stringify(definition)}::text::json`,
    ...idempotency,
  };
  const isFull = (await playsOf(db, organisationId)).length >= MOST_PLAYS;
  const made =
    !isFull &&
    (await db
      .insertInto('customPlays')
      .values(values)
      .onConflict((it) => it.doNothing())
      .returningAll()
      .executeTakeFirst());
  if (made) return show(made);

  const first =
    idempotency && (await playsOf(db, organisationId)).find((row) => row.idempotencyKey === idempotency.idempotencyKey);
  if (first) {
    assertSameRequest(idempotency, first);
    return show(first);
  }
  if (isFull)
    throw new Problem('illegal-play', `An organisation may keep ${MOST_PLAYS} plays. Delete one first.`, {
      rule: 'SP-7',
    });
  throw new Problem(
    'already-exists',
    `The organisation has a play called ${definition.id}. Delete it first, or choose another id.`,
  );
}

export async function listPlays(db: Db, caller: Caller, query: PageQuery): Promise<Page<CustomPlay>> {
  return pageOfList((await playsOf(db, requireScope(caller, 'read').organisationId)).map(show), query);
}

export async function deletePlay(db: Db, caller: Caller, id: string): Promise<void> {
  const { organisationId } = requireScope(caller, 'organise');
  const gone = await db
    .deleteFrom('customPlays')
    .where('organisationId', '=', organisationId)
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirst();
  if (!gone) throw new Problem('not-found', 'The organisation has no play with that id.');
}

/** Options with the organisation's plays copied into them, once they are known to make sense. */
export async function settleOptions(
  db: Db,
  caller: Caller,
  ruleset: Ruleset,
  chosen: ChosenOptions | undefined,
): Promise<ChosenOptions | undefined> {
  const { customIds = [], custom = [], ...plays } = chosen?.specialPlays ?? {};
  const posted =
    customIds.length > 0 && caller.kind === 'key' ? (await playsOf(db, caller.organisationId)).map(show) : [];
  const lookedUp = customIds.map((id) => {
    const found = posted.find((play) => play.id === id);
    if (found) return found.definition;
    throw new Problem(
      'illegal-options',
      `Your organisation has posted no play called ${id}. Post it, or put its definition in \`custom\`.`,
      { rule: 'SP-7' },
    );
  });

  const options =
    lookedUp.length > 0 ? { ...chosen, specialPlays: { ...plays, custom: [...custom, ...lookedUp] } } : chosen;
  const fault = refuseOptions(ruleset, options);
  if (fault) throw new Problem('illegal-options', fault.detail, { rule: fault.rule });
  return options;
}
