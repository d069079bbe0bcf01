/** Secrets that are declared, taken back and declared again are where a live export and a fork have most to guess. */
import { expect, test } from 'vitest';
import { isDeclaration } from '../../src/rules/plays/declarations.js';
import { exportAs, rule, UNEVEN } from '../support/exports.js';
import { useReplica } from '../support/replica.js';
import { brawler, matchAt, openMatch, seeded } from '../support/served-match.js';

const replica = useReplica();

function declarer(view) {
  const { action, squares } = view.decision.options.find((option) => isDeclaration(option.action)) ?? {};
  if (!action) return brawler(view);
  return squares ? { ...action, to: squares[0] } : action;
}

const CASES = [
  ['x2', { count: 3 }],
  ['x1', { allowance: 'half', count: 2 }],
  ['three', { allowance: 'open' }],
];

test.each(CASES)(
  'every view of a live match verifies, and so does a fork at a declaration (%s: %j)',
  async (seed, plays) => {
    const options = { turnsPerHalf: 2, specialPlays: { cost: 'free', ...plays } };
    const match = await openMatch(replica.admin, { ...UNEVEN, ...seeded(seed), options });
    const declarations = async () =>
      (await match.log()).filter(({ action }) => isDeclaration(action)).map(({ seq }) => seq);
    const problemsOf = async (client, of) =>
      (await replica.admin.post('/v1/verify', await exportAs(client, of))).problems;
    const inLastTurns = ({ state }) => state.half === 2 && state.home.turn + state.away.turn > 2;

    await match.playUntil(({ state }) => state.half === 2, declarer);
    const [first] = await declarations();
    await rule(replica.admin, match, { type: 'rewind', seq: first });
    await match.playUntil(inLastTurns, declarer);
    for (const seat of ['home', 'away', 'spectator']) expect(await problemsOf(match[seat], match), seat).toEqual([]);

    for (const seq of (await declarations()).slice(0, 3)) {
      const fork = matchAt(replica.admin, await replica.admin.post(`${match.path}/forks`, { seq, ...seeded(seed) }));
      await fork.step(declarer);
      expect((await fork.log()).map(({ by }) => by.kind)).toEqual(['organiser', 'coach']);
      expect(await problemsOf(fork.spectator, fork), `a fork at ${seq}`).toEqual([]);
    }
  },
);
