/** The people behind the teams. They are kept beside the log, so that they can be changed and erased. */
import { type Static, Type } from '@sinclair/typebox';
import { Shape, Text } from '../shapes/define.js';
import type { Db } from '../store/database.js';

export const Coach = Shape('Coach', 'Who coaches a team. Everyone in the campaign can read it.', {
  name: Text(80, 'Their name.'),
  nafName: Type.Optional(Text(80, 'Their NAF nickname, where that is another.')),
  nafNumber: Type.Optional(Type.Integer({ minimum: 1, maximum: 999_999_999 })),
});
export type Coach = Static<typeof Coach>;

/** By the id of the team. */
export type Coaches = ReadonlyMap<string, Coach>;

export async function coachesOf(db: Db, campaignId: string, teamId?: string): Promise<Coaches> {
  const rows = await db
    .selectFrom('coaches')
    .selectAll()
    .where((it) => it.and({ campaignId, teamId }))
    .execute();
  return new Map(
    rows.map(({ teamId, name, nafName, nafNumber }) => [
      teamId,
      { name, ...(nafName && { nafName }), ...(nafNumber && { nafNumber }) },
    ]),
  );
}

export async function storeCoach(db: Db, campaignId: string, teamId: string, coach: Coach | undefined): Promise<void> {
  if (!coach) return void (await db.deleteFrom('coaches').where('teamId', '=', teamId).execute());
  const { name, nafName = null, nafNumber = null } = coach;
  await db
    .insertInto('coaches')
    .values({ teamId, campaignId, name, nafName, nafNumber })
    .onConflict((it) => it.column('teamId').doUpdateSet({ name, nafName, nafNumber }))
    .execute();
}
