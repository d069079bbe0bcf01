import type { Authenticator } from '../access/authenticator.js';
import type { Signer } from '../access/signer.js';
import type { SigningKey } from '../access/signing-key.js';
import type { Db } from '../store/database.js';
import type { Wakeups } from '../store/wakeups.js';
import type { OpenStreams } from './limits.js';
import type { MatchBook } from './match-book.js';

/** What the work on matches needs of the running service. */
export interface MatchContext {
  readonly db: Db;
  readonly book: MatchBook;
  readonly signer: Signer;
  readonly signingKey: SigningKey;
  readonly authenticator: Authenticator;
  readonly wakeups: Wakeups;
  readonly streams: OpenStreams;
  readonly guestPlay: boolean;
  /** Aborted when the service begins to stop. */
  readonly stopping: AbortSignal;
}
