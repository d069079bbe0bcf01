import { randomBytes } from 'node:crypto';
import type { Db } from './database.js';

/** 32 random bytes in hex. The first replica to ask draws them, and the others read them. */
export async function serviceSecret(db: Db, name: string): Promise<string> {
  const drawn = { name, secret: randomBytes(32).toString('hex') };
  await db
    .insertInto('serviceSecrets')
    .values(drawn)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { secret } = await db
    .selectFrom('serviceSecrets')
    .select('secret')
    .where('name', '=', name)
    .executeTakeFirstOrThrow();
  return secret;
}
