import { beforeAll, describe, expect, test } from 'vitest';
import { audit } from '../../scripts/chaos/audit.js';
import { FAULTS } from '../../scripts/chaos/faults.js';
import { runChaos } from '../../scripts/chaos/run.js';
import { onPostgres } from '../support/databases.js';
import { postgresBinaries } from '../support/local-postgres.js';

const binaries = onPostgres && postgresBinaries();

describe.runIf(binaries)('a short chaos run', () => {
  let outcome = null;
  beforeAll(async () => {
    outcome = await runChaos(binaries, { matches: 8, faults: Object.keys(FAULTS).length, atOnce: 4, teams: 2 });
  });

  test('meets every kind of fault, and loses nothing', () => {
    expect(outcome.findings).toEqual([]);
    expect(new Set(outcome.faults)).toEqual(new Set(Object.keys(FAULTS)));
    expect(outcome.retries).toBeGreaterThan(0);
    expect(outcome.evidence.campaign.fixtures).not.toEqual([]);
  });

  const winnings = ({ campaign }) =>
    campaign.teams[0].ledger.find(({ cause, amount }) => cause === 'winnings' && amount);

  test.each([
    ['a lost action', 'exactly once', ({ matches: [it] }) => it.acknowledged.push({ seq: 9999, hash: 'a' })],
    ['a doubled action', 'exactly once', ({ matches: [it] }) => it.acknowledged.pop()],
    ['a replaced action', 'exactly once', ({ matches: [it] }) => Object.assign(it.acknowledged[0], { hash: 'a' })],
    ['a gap in a stream', 'its stream', ({ matches: [it] }) => it.streamed.splice(1, 1)],
    ['a stream out of order', 'its stream', ({ matches: [it] }) => it.streamed.reverse()],
    ['a match made twice', 'are listed', ({ listedMatchIds }) => listedMatchIds.push('another')],
    ['a match that is not valid', 'not verify', ({ matches: [it] }) => Object.assign(it.verdict, { valid: false })],
    ['a campaign that is not valid', 'not verify', ({ campaign }) => Object.assign(campaign.verdict, { valid: false })],
    ["a campaign's doubled write", 'campaign logged', ({ campaign }) => campaign.writes--],
    ["a campaign's lost entry", 'has lost', ({ campaign }) => campaign.acknowledged.push({ seq: 1, hash: 'a' })],
    ['money from nowhere', 'not balance', ({ campaign }) => campaign.teams[0].treasury++],
    ['winnings paid twice', 'winnings exactly once', (all) => all.campaign.teams[0].ledger.push(winnings(all))],
    ['winnings never paid', 'winnings exactly once', (all) => Object.assign(winnings(all), { cause: 'adjustment' })],
    ['the wrong winnings', 'winnings exactly once', (all) => winnings(all).amount++],
  ])('would have found %s', (_, finding, spoil) => {
    const evidence = structuredClone(outcome.evidence);
    spoil(evidence);
    expect(audit(evidence)).toContainEqual(expect.stringContaining(finding));
  });
});
