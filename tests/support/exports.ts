/** Exports with something of everything in them, and a forger to rebuild them. */
import { randomBytes } from 'node:crypto';
import { SigningKey } from '../../src/access/signing-key.js';
import { hashOf } from '../../src/matches/entry.js';
import { exportOf } from '../../src/matches/proof/export-file.js';
import { commitmentOf, isSecret } from '../../src/matches/secrets.js';
import { brawler, finished, openMatch, rollsOf, seeded, sheetOf } from './served-match.js';

/** Home is the underdog, and so draws a measure. */
export const UNEVEN = {
  home: { team: sheetOf(8, { name: 'Tännery Lads 🏈' }) },
  away: { team: sheetOf(8, { veteran: true, treasury: 780 }) },
};

export const rule = (client, match, ruling) =>
  client.post(`${match.path}/rulings`, { reason: 'The coaches agree.', ...ruling });

export const exportAs = (client, match) => client.get(`${match.path}/export`);

/** Plays on to a decision that comes after a roll of its own step, so that going back to it reuses that roll. */
export function playToMidStep(match, after = 0) {
  return match.playUntil(
    ({ seq, decision }) => seq > after && ['block-die', 'push', 'follow-up'].includes(decision.kind),
    brawler,
  );
}

/** A short match with nonces, secrets, a new token, two rewinds, a release and an award after the whistle. */
export async function eventfulExports(admin) {
  const match = await openMatch(admin, { ...UNEVEN, ...seeded('evéntful'), options: { turnsPerHalf: 2 } });
  for (const nonce of ['höme "1"\\', 'away']) await match.step(() => ({ type: 'ready', nonce }));
  await match.playUntil(({ seq }) => seq >= 6);
  await rule(admin, match, { type: 'rewind', seq: 4 });
  const { seq } = await playToMidStep(match);
  await match.playUntil((view) => view.seq >= seq + 3, brawler);
  await rule(admin, match, { type: 'rewind', seq });
  await rule(admin, match, { type: 'release' });
  await admin.post(`${match.path}/seats/spectator/token`);
  await match.step(brawler);
  const live = { spectator: await exportAs(admin, match), home: await exportAs(match.home, match) };
  await match.playUntil(finished, brawler);
  await rule(admin, match, { type: 'award', outcome: 'away', score: { home: 0, away: 2 } });
  return { ...live, finished: await exportAs(admin, match) };
}

export const firstRoll = ({ entries }, wanted = (roll) => roll.sides === 6 && !roll.reused) => {
  const roll = rollsOf(entries).find(wanted);
  return { roll, seq: entries.find(({ events }) => events.includes(roll)).seq };
};

/** Makes every number, commitment and hash fit again, and signs the result with a key of the forger's own. */
export function forged(file, change) {
  const { matchId, entries } = structuredClone(file);
  change({ entries });
  let previous = matchId;
  const chained = entries.map(({ hash: _, ...body }, index) => {
    body.seq = index + 1;
    const secrets = body.events.filter(isSecret);
    for (const [at, seal] of body.seals?.entries() ?? []) seal.commitment = commitmentOf(seal.salt, secrets[at]);
    previous = hashOf(previous, body);
    return { ...body, hash: previous };
  });
  return exportOf(matchId, chained, chained.at(-1), new SigningKey(randomBytes(32).toString('hex')));
}
