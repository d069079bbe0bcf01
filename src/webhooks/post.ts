import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { codeOf } from '../store/database.js';
import { guardedLookup, isBarred, type Network, NOT_PUBLIC } from './guard.js';

const MOST_BYTES_READ = 1000;

export interface Letter {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

export interface Bounds {
  readonly allowed: readonly Network[];
  /** For the whole exchange, from the look-up on. */
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
}

export type Reply =
  | { readonly status: number; readonly text: string; readonly retryAfter: string | undefined }
  | { readonly status: null; readonly error: string };

/** One POST, on a connection of its own. It follows no redirect and never throws. */
export async function post({ url, headers, body }: Letter, { allowed, timeoutMs, signal }: Bounds): Promise<Reply> {
  let timer: NodeJS.Timeout | undefined;
  try {
    const target = new URL(url);
    if (isBarred(target, allowed)) return { status: null, error: NOT_PUBLIC };
    const request = (target.protocol === 'https:' ? httpsRequest : httpRequest)(target, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'bb7-referee', ...headers },
      agent: false,
      lookup: guardedLookup(allowed),
      signal,
    });
    timer = setTimeout(() => request.destroy(new Error(`No answer came within ${timeoutMs / 1000} s.`)), timeoutMs);
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      // After a 101 the request closes with neither an answer nor an error.
      request.on('close', () => reject(new Error('The connection closed with no answer.')));
      request.on('response', resolve).on('error', reject).end(body);
    });
    const { statusCode = 0, headers: answered } = response;
    return { status: statusCode, text: await startOf(response), retryAfter: answered['retry-after'] };
  } catch (error) {
    return { status: null, error: reasonOf(error) };
  } finally {
    clearTimeout(timer);
  }
}

async function startOf(response: IncomingMessage): Promise<string> {
  let read = Buffer.alloc(0);
  try {
    for await (const chunk of response) {
      read = Buffer.concat([read, chunk]);
      if (read.length >= MOST_BYTES_READ) break;
    }
  } catch {
    // The status is the verdict, whatever becomes of the body.
  }
  return read.toString('utf8', 0, MOST_BYTES_READ).replace(/\p{Cc}/gu, ' ');
}

/** Node's own message may quote a private address or a certificate, so only its code is shown. */
function reasonOf(error: unknown): string {
  const code = codeOf(error);
  if (code) return `The connection failed (${code}).`;
  return error instanceof Error ? error.message : String(error);
}
