import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Db } from '../store/database.js';

/** Makes tokens that any replica can check and that need no storing: `<prefix>_<claim>.<HMAC of both>`. */
export class Signer {
  readonly #secret: string;

  private constructor(secret: string) {
    this.#secret = secret;
  }

  /** The first replica to start draws the secret, and the others read it. */
  static async load(db: Db): Promise<Signer> {
    const drawn = { name: 'tokens', secret: randomBytes(32).toString('hex') };
    await db
      .insertInto('serviceSecrets')
      .values(drawn)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { secret } = await db
      .selectFrom('serviceSecrets')
      .select('secret')
      .where('name', '=', drawn.name)
      .executeTakeFirstOrThrow();
    return new Signer(secret);
  }

  sign(prefix: string, claim: string): string {
    const text = `${prefix}_${claim}`;
    return `${text}.${createHmac('sha256', this.#secret).update(text).digest('base64url')}`;
  }

  /** The claim of a genuine token, else null. */
  verify(prefix: string, token: string): string | null {
    const claim = token.slice(prefix.length + 1, token.lastIndexOf('.'));
    const [given, expected] = [Buffer.from(token), Buffer.from(this.sign(prefix, claim))];
    return given.length === expected.length && timingSafeEqual(given, expected) ? claim : null;
  }
}
