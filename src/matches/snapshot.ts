/** A folded match, stored beside its log now and then, so that a replica which lacks it reads only the last few entries. */

import { createRequire } from 'node:module';
import { RULES_VERSION } from '../rules/rulesets/rulesets.js';
import { FORMAT_VERSION } from './entry.js';
import type { Match, MatchHeader } from './match.js';

export const ENTRIES_PER_SNAPSHOT = 24;

/** Another release may fold a log into other fields, so it makes snapshots of its own. */
export const SNAPSHOT_MAKER = [
  createRequire(import.meta.url)('../../package.json').version,
  FORMAT_VERSION,
  RULES_VERSION,
].join('/');

export function snapshotIfDue(match: Match): string | undefined {
  if (match.seq % ENTRIES_PER_SNAPSHOT !== 0) return undefined;
  const { id: _id, organisationId: _organisation, externalId: _external, secret: _secret, ...folded } = match;
  return JSON.stringify(folded);
}

export function fromSnapshot(header: MatchHeader, snapshot: string): Match {
  const { id, organisationId, externalId, diceSecret: secret, diceSalt: salt } = header;
  return { id, organisationId, externalId, secret: { secret, salt }, ...JSON.parse(snapshot) };
}
