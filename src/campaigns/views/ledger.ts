import { type Static, Type } from '@sinclair/typebox';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import { RuleId } from '../../rules/state/words.js';
import { Nullable, noted, Shape, Time } from '../../shapes/define.js';
import { tell } from '../log/commentary.js';
import type { StoredEntry } from '../log/entry.js';
import { evolve } from '../season/evolve.js';
import { worthOf } from '../season/roster.js';
import { newSeason, type Season, sideOf, teamOf } from '../season/season.js';
import { Actor } from '../shapes/actions.js';
import type { CampaignEvent } from '../shapes/events.js';
import { FixtureId } from '../shapes/settings.js';

export const LedgerLine = Shape('LedgerLine', 'One change to a team, and its cause.', {
  seq: Type.Integer({ description: "The campaign's entry. Read the team `at` it to see the roster then." }),
  at: Time('When.'),
  by: Actor,
  type: Type.String({ description: 'The type of the event.' }),
  cause: noted(Nullable(Type.String()), 'What the money, the coming or going, or the roll was for.'),
  text: Type.String(),
  rule: Nullable(RuleId),
  fixtureId: Nullable(FixtureId),
  amount: Type.Integer({ description: 'What it added to the treasury.' }),
  treasury: Type.Integer({ description: 'After it.' }),
  rating: Type.Integer({ description: 'After it.' }),
});
export type LedgerLine = Static<typeof LedgerLine>;

const UNLISTED: readonly CampaignEvent['type'][] = ['team-entered', 'step-owed', 'step-closed'];

function concerns(event: CampaignEvent, season: Season, teamId: string): boolean {
  if (UNLISTED.includes(event.type)) return false;
  if ('teamId' in event) return event.teamId === teamId;
  const fixture = event.type === 'result-recorded' && season.fixtures.get(event.fixtureId);
  return Boolean(fixture && sideOf(fixture, teamId));
}

export function ledgerOf(latest: Season, entries: readonly StoredEntry[], teamId: string): LedgerLine[] {
  const ruleset = rulesetOf(latest.settings.ruleset);
  const season = newSeason(latest.settings);
  const lines: LedgerLine[] = [];
  for (const { seq, at, by, events } of entries) {
    for (const event of events) {
      evolve(season, event, seq);
      if (!concerns(event, season, teamId)) continue;
      const team = teamOf(season, teamId);
      const [rule, fixtureId] = [
        ('rule' in event && event.rule) || null,
        ('fixtureId' in event && event.fixtureId) || null,
      ];
      lines.push({
        ...{ seq, at, by, type: event.type, text: tell(event, season), rule, fixtureId },
        cause: 'cause' in event ? event.cause : 'for' in event ? event.for : null,
        amount: event.type === 'treasury-changed' ? event.amount : 0,
        treasury: team.treasury,
        rating: worthOf(ruleset, team).rating,
      });
    }
  }
  return lines;
}
