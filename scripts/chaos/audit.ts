import type { Evidence, Receipt } from './evidence.js';

/** CAM-5: a D6, and 1 more for the winner, in tens of thousands. */
const WINNINGS_PER_PIP = 10;

const spelt = (receipts: readonly Receipt[]): string => receipts.map(({ seq, hash }) => `${seq} ${hash}`).join();

/** Everything that is wrong, in words. */
export function audit(evidence: Evidence): string[] {
  return [...auditMatches(evidence), ...auditCampaign(evidence), ...auditMoney(evidence)];
}

function* auditMatches({ matches, listedMatchIds }: Evidence): Generator<string> {
  for (const { id, log, acknowledged, streamed, verdict } of matches) {
    if (spelt(log.filter(({ requested }) => requested)) !== spelt(acknowledged))
      yield `match ${id}: its log does not hold each acknowledged action exactly once`;
    if (spelt(streamed) !== spelt(log)) yield `match ${id}: its stream did not see every entry once and in order`;
    if (!verdict.valid) yield `match ${id} does not verify: ${verdict.summary}`;
  }
  const made = matches.map(({ id }) => id);
  if (made.toSorted().join() !== listedMatchIds.toSorted().join())
    yield `the ${listedMatchIds.length} matches that are listed are not the ${made.length} that were made`;
}

function* auditCampaign({ campaign: { log, writes, acknowledged, verdict } }: Evidence): Generator<string> {
  const requested = log.filter(({ by }) => by.kind === 'organiser' || by.kind === 'commissioner').length;
  if (requested !== writes) yield `the campaign logged ${requested} writes, and acknowledged ${writes}`;
  for (const { seq, hash } of acknowledged)
    if (log[seq - 1]?.hash !== hash) yield `the campaign has lost its acknowledged entry ${seq}`;
  if (!verdict.valid) yield `the campaign does not verify: ${verdict.summary}`;
}

function* auditMoney({ campaign: { teams, fixtures, log } }: Evidence): Generator<string> {
  const rolls = log.flatMap(({ events }) => events).flatMap((event) => (event.type === 'rolled' ? event : []));
  for (const { id, treasury, ledger } of teams) {
    let balance = 0;
    const adds = ledger.every((line) => {
      balance += line.amount;
      return line.treasury === balance;
    });
    if (!adds || balance !== treasury) yield `team ${id}: its ledger does not balance`;

    for (const fixture of fixtures.filter(({ home, away }) => home === id || away === id)) {
      const dice = rolls.filter(
        (roll) => roll.for === 'winnings' && roll.fixtureId === fixture.id && roll.teamId === id,
      );
      const paid = ledger.filter(
        ({ type, cause, fixtureId }) => type === 'treasury-changed' && cause === 'winnings' && fixtureId === fixture.id,
      );
      const won = fixture.result?.winner === (fixture.home === id ? 'home' : 'away');
      const due = ((dice[0]?.values[0] ?? 0) + Number(won)) * WINNINGS_PER_PIP;
      if (dice.length !== 1 || paid.length !== 1 || paid[0]?.amount !== due)
        yield `fixture ${fixture.id} did not pay team ${id} its winnings exactly once`;
    }
  }
}
