import { createHmac, timingSafeEqual } from 'node:crypto';

/** Makes tokens that any replica can check and that need no storing: `<prefix>_<claim>.<HMAC of both>`. */
export class Signer {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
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
