/** Whatever a reader is given, it answers or refuses with a problem. None of these has a database to change. */
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { SigningKey } from '../../src/access/signing-key.js';
import { hashOf } from '../../src/campaigns/log/entry.js';
import { exportOf, readCampaignExport, verifyCampaign } from '../../src/campaigns/log/proof.js';
import { checkCustomPlay } from '../../src/matches/custom-plays.js';
import { parseExport, parseJson } from '../../src/matches/proof/export-file.js';
import { Verification, verifyExport } from '../../src/matches/proof/verify.js';
import { Problem } from '../../src/requests/problem.js';
import { withinSeconds } from '../../src/requests/time-limit.js';
import { PlayDefinition } from '../../src/rules/plays/vocabulary.js';
import { validatorOf } from '../../src/shapes/validate.js';
import { checkedUrl } from '../../src/webhooks/guard.js';
import { expectShape } from '../support/client.js';
import { eventfulExports, forged } from '../support/exports.js';
import { fuzzer, rounds } from '../support/fuzzer.js';
import { goodRequest } from '../support/good-requests.js';
import { PUBLISHED } from '../support/published.js';
import { newKeeperOfAll, useStillReplica, venueOf } from '../support/venue.js';

const replica = useStillReplica();
const JSON_PIECES = ['"', '{', '}', '[', ']', ',', '\\', '\\ud800', '0', '1e999', 'null', ''];

/** The reader's answer, or nothing if it refused. A hang is cut off, and is a failure. */
function answerOf(read) {
  return withinSeconds(30, 'It hangs.', () => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  });
}

/** A forger can hash only what is well-formed, so the rest goes in with its old hashes. */
function fuzzFile(fuzz, file, forge, verify) {
  const verdicts = new Set();
  for (let count = rounds(60); count > 0; count--) {
    const at = fuzz.oneIn(4) ? 0 : fuzz.below(file.entries.length);
    const entries = JSON.parse(JSON.stringify(file.entries.with(at, fuzz.spoilt(file.entries[at]))));
    let text = JSON.stringify({ ...file, entries });
    if (fuzz.oneIn(8)) text = fuzz.garbled(text, JSON_PIECES);
    else if (fuzz.oneIn(7)) text = JSON.stringify(fuzz.spoilt(file));
    else if (!fuzz.oneIn(4))
      try {
        text = JSON.stringify(forge(entries));
      } catch {}
    const verification = answerOf(() => verify(text));
    if (verification) expectShape(Verification, verification);
    verdicts.add(verification?.checks.integrity);
  }
  expect(verdicts).toEqual(new Set([true, false, undefined]));
}

test("a match's export is read whatever has been done to it", async () => {
  const { finished, spectator } = await eventfulExports(replica.admin);
  for (const [name, file] of Object.entries({ finished, spectator })) {
    const forge = (entries) => forged({ ...file, entries }, () => {});
    fuzzFile(fuzzer(name), file, forge, (text) => verifyExport(parseExport(text)));
  }
});

test("a campaign's export is read whatever has been done to it", async () => {
  const venue = venueOf(await newKeeperOfAll(replica));
  await venue.round();
  const { body: file } = await goodRequest('verifyCampaign', venue);
  const key = new SigningKey(randomBytes(32).toString('hex'));
  function forge(entries) {
    let hash = file.campaignId;
    const chained = entries.map(({ hash: _, ...body }) => {
      hash = hashOf(hash, body);
      return { ...body, hash };
    });
    return exportOf({ id: file.campaignId, seq: entries.length, hash }, chained, [], key);
  }
  fuzzFile(fuzzer('campaign'), file, forge, (text) => verifyCampaign(readCampaignExport(parseJson(text))));
});

test('a custom play of the right shape is described, or its faults are listed', () => {
  const fuzz = fuzzer('plays');
  const { body: shape, example } = PUBLISHED.checkCustomPlay;
  const faultsIn = validatorOf(PlayDefinition);
  const verdicts = new Set();
  for (let count = rounds(600); count > 0; count--) {
    const made = fuzz.oneIn(2) ? fuzz.fitting(shape) : fuzz.varied(shape, example);
    const play = fuzz.oneIn(4) ? fuzz.spoilt(made) : made;
    verdicts.add(faultsIn(play).length > 0 ? 'malformed' : checkCustomPlay(play).legal);
  }
  expect(verdicts).toEqual(new Set([true, false, 'malformed']));
});

test("the check of a webhook's URL, which calls and resolves nothing, lets only http and https through", () => {
  const fuzz = fuzzer('urls');
  const pieces = [':', '/', '@', '[', ']', '%', '.', '\\', '#', ' ', '0x', '9', 'é', ''];
  const schemes = new Set();
  for (let count = rounds(300); count > 0; count--) {
    const text = fuzz.garbled(
      fuzz.anyOf(['https://league.example/hooks', 'http://[::1]:4000/', 'http://127.0.0.1/']),
      pieces,
    );
    schemes.add(answerOf(() => checkedUrl(text, []))?.split(':')[0]);
  }
  expect(schemes).toEqual(new Set(['http', 'https', undefined]));
});
