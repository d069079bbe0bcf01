/** Kept between calls. It holds any but the rarest answer. */
const room = Buffer.allocUnsafeSlow(64 * 1024);
/** Of UTF-8, for each UTF-16 unit. */
const MOST_BYTES = 3;

/** As `Buffer.from(pieces.join(''))`, which would copy the text and count its bytes before it wrote them. */
export function bytesOf(pieces: readonly string[]): Buffer {
  let size = 0;
  for (const piece of pieces) {
    if (size + MOST_BYTES * piece.length > room.length) return Buffer.from(pieces.join(''));
    size += room.write(piece, size);
  }
  const bytes = Buffer.allocUnsafe(size);
  room.copy(bytes, 0, 0, size);
  return bytes;
}
