/** Dice that anyone can check once the match is over. docs/export.md gives the derivation. */
import { createHmac, hash, randomBytes } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { malformed } from '../requests/problem.js';
import type { Side } from '../rules/state/words.js';
import { Shape, Text, Words } from '../shapes/define.js';

const DiceMode = Words('DiceMode', 'Where the dice come from.', ['fair', 'seeded', 'table']);

export const DiceChoice = Shape(
  'DiceChoice',
  "Fair dice come from a secret that the server draws. Seeded ones come from the caller's seed, and repeat. Table dice are rolled by the coaches, and entered.",
  {
    mode: DiceMode,
    seed: Type.Optional(Text(200, 'For seeded dice only. It is hidden until the match ends.')),
  },
);
export type DiceChoice = Static<typeof DiceChoice>;

export const DiceProof = Shape('DiceProof', 'What binds the server to its dice.', {
  mode: DiceMode,
  commitment: Type.String({ description: 'SHA-256, in hex, of the salt followed by the secret.' }),
  secret: Type.Optional(Type.String({ description: 'The secret or seed, once the match has ended.' })),
  salt: Type.Optional(Type.String({ description: 'Revealed with the secret. Empty for fair dice.' })),
});
export type DiceProof = Static<typeof DiceProof>;

export interface DiceSecret {
  readonly secret: string;
  readonly salt: string;
}

export type Nonces = Readonly<Record<Side, string>>;

/** A seed may be easy to guess, so its commitment is salted. A drawn secret needs no salt. */
export function drawSecret({ mode, seed }: DiceChoice): DiceSecret {
  if ((mode === 'seeded') !== (seed !== undefined)) {
    throw malformed({ pointer: '/dice/seed', detail: 'must be given for seeded dice, and only for them' });
  }
  if (seed === undefined) return { secret: randomBytes(32).toString('hex'), salt: '' };
  return { secret: seed, salt: randomBytes(16).toString('hex') };
}

export function commitmentTo({ secret, salt }: DiceSecret): string {
  return hash('sha256', salt + secret);
}

/** Each text after its length, then the epoch, and room for a die's number. */
function messageOf(texts: readonly string[], epoch: number): Buffer {
  const message = Buffer.allocUnsafe(texts.reduce((size, text) => size + 4 + Buffer.byteLength(text), 8));
  let place = 0;
  for (const text of texts) {
    const length = message.write(text, place + 4);
    place = message.writeUInt32BE(length, place) + length;
  }
  message.writeUInt32BE(epoch, place);
  return message;
}

/** A die that gives the values of one stream in order, from die number `first` on. */
export function dieStream(
  secret: string,
  nonces: Nonces,
  stream: string,
  first: number,
  epoch = 0,
): (sides: number) => number {
  const message = messageOf([nonces.home, nonces.away, stream], epoch);
  let number = first;
  return (sides) => {
    message.writeUInt32BE(number++, message.length - 4);
    const digest = createHmac('sha256', secret).update(message).digest();
    // Words at or above the last whole multiple of `sides` would favour the low faces.
    const unbiased = 2 ** 32 - (2 ** 32 % sides);
    for (let offset = 0; offset < digest.length; offset += 4) {
      const word = digest.readUInt32BE(offset);
      if (word < unbiased) return (word % sides) + 1;
    }
    throw new Error('every word of a digest was biased');
  };
}
