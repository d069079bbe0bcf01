import { createPrivateKey, createPublicKey, hash, type KeyObject, sign, verify } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { Shape } from '../shapes/define.js';

export const PublicKey = Shape('SigningKey', 'A key with which the service signs its exports.', {
  id: Type.String({ description: "The first 16 digits of the SHA-256 of the key's hex text." }),
  algorithm: Type.String({ description: 'Ed25519.' }),
  publicKey: Type.String({ description: 'Its 32 bytes, in hex.' }),
});
export type PublicKey = Static<typeof PublicKey>;

/** What comes before an Ed25519 key's 32 bytes in PKCS #8 and in SPKI (RFC 8410). */
const PRIVATE_PREFIX = '302e020100300506032b657004220420';
const PUBLIC_PREFIX = '302a300506032b6570032100';

export function keyIdOf(publicKey: string): string {
  return hash('sha256', publicKey).slice(0, 16);
}

export class SigningKey {
  readonly public: PublicKey;
  readonly #key: KeyObject;

  /** From 32 random bytes, in hex. */
  constructor(seed: string) {
    this.#key = createPrivateKey({ key: Buffer.from(PRIVATE_PREFIX + seed, 'hex'), format: 'der', type: 'pkcs8' });
    const publicKey = createPublicKey(this.#key)
      .export({ format: 'der', type: 'spki' })
      .toString('hex')
      .slice(PUBLIC_PREFIX.length);
    this.public = { id: keyIdOf(publicKey), algorithm: 'Ed25519', publicKey };
  }

  sign(message: string): string {
    return sign(null, Buffer.from(message), this.#key).toString('hex');
  }
}

export function isSignedBy(publicKey: string, message: string, signature: string): boolean {
  // Buffer.from stops quietly at the first digit that is not hex.
  if (!/^[0-9a-f]{64}$/.test(publicKey) || !/^[0-9a-f]{128}$/.test(signature)) return false;
  const key = createPublicKey({ key: Buffer.from(PUBLIC_PREFIX + publicKey, 'hex'), format: 'der', type: 'spki' });
  return verify(null, Buffer.from(message), key, Buffer.from(signature, 'hex'));
}
