import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** The text of a saved spreadsheet, without its byte-order mark. */
export function decodeSheet(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), encodingOf(bytes));
}

function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16' | 'windows-1252' {
  const start = Buffer.from(bytes.subarray(0, 3)).toString('hex');
  if (start === 'efbbbf') return 'utf-8';
  // Without a mark, UTF-16 shows by the zero half of its Latin letters. The decoder works out the byte order.
  const sample = bytes.subarray(0, 200);
  if (/^(fffe|feff)/.test(start) || sample.filter((byte) => byte === 0).length > sample.length / 8) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
