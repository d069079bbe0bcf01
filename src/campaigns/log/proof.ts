/** A whole campaign as one signed file, and its checking, which needs no server. */
import { isDeepStrictEqual } from 'node:util';
import { type Static, Type } from '@sinclair/typebox';
import { isSignedBy, type SigningKey } from '../../access/signing-key.js';
import { ANCHORS, Mark, MOST_ENTRIES, Signature } from '../../matches/proof/export-file.js';
import { type Finding, firstFinding } from '../../matches/proof/finding.js';
import { anchorVerdict, checkAnchors, type Verification } from '../../matches/proof/verify.js';
import { malformed, Problem } from '../../requests/problem.js';
import { Shape } from '../../shapes/define.js';
import { validatorOf } from '../../shapes/validate.js';
import { decide } from '../season/decide.js';
import type { Season } from '../season/season.js';
import { MOST_TEAMS } from '../shapes/settings.js';
import { type Campaign, seasonAfter } from './campaign.js';
import { commitmentTo, diceFor, FORMAT_VERSION, hashOf, idsFor, type StoredEntry } from './entry.js';

export const CAMPAIGN_FORMAT = 'bb7-campaign';

export const CampaignExport = Shape('CampaignExport', 'A whole campaign, which can be checked with no server.', {
  format: Mark(`Always ${CAMPAIGN_FORMAT}.`),
  formatVersion: Type.Integer(),
  campaignId: Mark(),
  signature: Signature,
  coaches: Type.Array(Type.Unknown(), {
    maxItems: MOST_TEAMS,
    description: "Each team's coach. They are outside the log, and unsigned.",
  }),
  entries: Type.Array(Type.Unknown(), {
    maxItems: MOST_ENTRIES,
    description: "The log's entries as they were written, with no `text`.",
  }),
});
export type CampaignExport = Static<typeof CampaignExport>;

export const AnchoredCampaign = Shape('AnchoredCampaignExport', "A campaign's export, with what to hold it to.", {
  ...CampaignExport.properties,
  ...ANCHORS,
});
export type AnchoredCampaign = Static<typeof AnchoredCampaign>;

const faultsIn = validatorOf(AnchoredCampaign);

const signedText = (id: string, seq: number, hash: string): string => [CAMPAIGN_FORMAT, id, seq, hash].join('\n');

export function exportOf(
  { id, seq, hash }: Campaign,
  entries: StoredEntry[],
  coaches: object[],
  key: SigningKey,
): CampaignExport {
  const { id: keyId, publicKey } = key.public;
  const signature = { keyId, publicKey, seq, hash, value: key.sign(signedText(id, seq, hash)) };
  return { format: CAMPAIGN_FORMAT, formatVersion: FORMAT_VERSION, campaignId: id, signature, coaches, entries };
}

/** The format is looked at first, since a newer one may differ in anything. */
export function readCampaignExport(value: unknown): AnchoredCampaign {
  const { format, formatVersion } = (value ?? {}) as Partial<CampaignExport>;
  if (format !== CAMPAIGN_FORMAT)
    throw malformed({
      pointer: '/format',
      detail: `must be "${CAMPAIGN_FORMAT}". Get one from /v1/campaigns/{id}/export`,
    });
  if (typeof formatVersion === 'number' && formatVersion > FORMAT_VERSION)
    throw new Problem(
      'newer-format',
      `This release reads up to format ${FORMAT_VERSION}. Verify it with a newer release.`,
    );
  const faults = faultsIn(value);
  if (faults.length > 0) throw malformed(...faults);
  return value as AnchoredCampaign;
}

function checkChain({ campaignId, signature, entries }: AnchoredCampaign): Finding | undefined {
  let previous = campaignId;
  const broken = firstFinding(entries as StoredEntry[], 'entry-changed', ({ hash, ...body }, seq) => {
    if (body.seq !== seq) return { code: 'out-of-order', detail: `Entry ${seq} was dropped, repeated or moved.` };
    if (hashOf(previous, body) !== hash) return `Entry ${seq} does not fit its hash, so it was changed.`;
    previous = hash;
    return undefined;
  });
  const last = entries.length;
  if (broken || isSignedBy(signature.publicKey, signedText(campaignId, last, previous), signature.value)) return broken;
  return { seq: last, code: 'bad-signature', detail: `The signature is not for these ${last} entries.` };
}

function checkDice(entries: readonly StoredEntry[]): Finding | undefined {
  let commitment = entries[0]?.dice?.commitment;
  return firstFinding(entries, 'die-changed', ({ action, events, dice }, seq) => {
    const rolls = events.filter((event) => event.type === 'rolled');
    if (rolls.length === 0)
      return seq > 1 && dice ? `Entry ${seq} rolls nothing, and throws a secret away.` : undefined;
    if (!dice?.secret || commitmentTo(dice.secret) !== commitment)
      return `The secret of entry ${seq} is not the one that was committed to.`;
    commitment = dice.commitment;
    const die = diceFor(dice.secret, action);
    const wrong = rolls.find(({ values, sides }) => values.some((value) => value !== die(sides)));
    return wrong && `In entry ${seq}, the dice for the ${wrong.for} do not come from the secret.`;
  });
}

function checkRules(id: string, entries: readonly StoredEntry[]): Finding | undefined {
  let season: Season | undefined;
  return firstFinding(entries, 'rules-differ', (entry, seq) => {
    const { action, at, by, dice } = entry;
    const occasion = { seq, at, by, die: diceFor(dice?.secret ?? '', action), newId: idsFor(id, seq) };
    const { events } = decide(season, action, occasion);
    season = seasonAfter(season, [entry]);
    const agree = isDeepStrictEqual(JSON.parse(JSON.stringify(events)), entry.events);
    return agree ? undefined : `Today's rules give other events for entry ${seq}.`;
  });
}

/** `knownKeys` anchor a file that they signed. Unlike the file's `trustedKeys`, they do not condemn one that they did not. */
export function verifyCampaign(file: AnchoredCampaign, knownKeys: readonly string[] = []): Verification {
  const entries = file.entries as StoredEntry[];
  const broken = checkChain(file);
  const [dice, rules] = broken ? [] : [checkDice(entries), checkRules(file.campaignId, entries)];
  const anchors = checkAnchors(file, knownKeys);
  const problems = [broken ?? dice ?? rules ?? [], anchors.problems].flat().sort((a, b) => a.seq - b.seq);
  const anchoredUpTo = broken || anchors.problems.length > 0 ? 0 : anchors.upTo;
  const checks = {
    integrity: !broken,
    dice: broken ? null : !dice,
    rules: !broken && !rules,
    anchored: anchoredUpTo > 0,
  };
  const tampering = problems.find(({ code }) => code !== 'rules-differ');
  const findings = [
    `All ${entries.length} entries fit together, and every die is the one that was fixed before it was asked for.`,
    entries[0]?.dice?.mode === 'seeded' && 'They were seeded, so whoever chose the seed could foresee them.',
    rules ? `${rules.detail} This alone is no sign of tampering.` : 'Every entry follows the rules.',
    anchorVerdict(anchoredUpTo, entries.length),
  ];
  const summary = tampering ? `This file cannot be relied on. ${tampering.detail}` : findings.filter(Boolean).join(' ');
  return { valid: problems.length === 0, checks, anchoredUpTo, problems, summary };
}
