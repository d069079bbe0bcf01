/** Kept between calls. It holds any but the rarest answer. */
const room = Buffer.allocUnsafeSlow(64 * 1024);
/** Of UTF-8, for each UTF-16 unit. */
const MOST_BYTES = 3;

/** A copy of the pieces, one after the other. `Buffer.from` would count a text's bytes before it wrote them. */
export function bytesOf(pieces: readonly (string | Uint8Array)[]): Buffer {
  let size = 0;
  for (const piece of pieces) {
    if (size + MOST_BYTES * piece.length > room.length) return Buffer.concat(pieces.map((each) => Buffer.from(each)));
    if (typeof piece !== 'string') room.set(piece, size);
    size += typeof piece === 'string' ? room.write(piece, size) : piece.length;
  }
  const bytes = Buffer.allocUnsafe(size);
  room.copy(bytes, 0, 0, size);
  return bytes;
}
