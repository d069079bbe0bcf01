/** What each rule id means, for those who meet one in an event or a refusal. */
import { type Static, Type } from '@sinclair/typebox';
import { Nullable, noted, Shape } from '../../shapes/define.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import { RuleId } from '../state/words.js';
import base from './base.json' with { type: 'json' };
import plays from './plays.json' with { type: 'json' };
import skills from './skills.json' with { type: 'json' };
import teams from './teams.json' with { type: 'json' };
import wizards from './wizards.json' with { type: 'json' };

export const RuleText = Shape('RuleText', 'One rule, explained.', {
  id: RuleId,
  title: Type.String(),
  text: Type.String(),
  ruling: Type.Boolean({ description: 'Whether part of it settles something that the printed rules leave open.' }),
  uncertain: Type.Boolean({ description: 'Whether the sources for it are thin, or disagree.' }),
  amendedBy: noted(Nullable(RuleId), 'The rule that changes it in this ruleset, and wins where the two differ.'),
});
export type RuleText = Static<typeof RuleText>;

export type Chapter = Readonly<Record<string, { title: string; text: string; ruling?: boolean; uncertain?: boolean }>>;

export const BASE_CHAPTERS: readonly Chapter[] = [base, wizards, skills, teams, plays];

export function rulebookOf({ chapters, skills: book, plays: playbook, measures, amends }: Ruleset): RuleText[] {
  const ofCards: Chapter = Object.fromEntries(
    [...playbook, ...measures].map(({ rule, name, summary }) => [rule, { title: name, text: summary }]),
  );
  const ofSkills: Chapter = Object.fromEntries(
    book.all.map(({ id, name, summary, uncertain }) => [
      `SK-${id.toUpperCase()}`,
      { title: name, text: summary, uncertain },
    ]),
  );
  // A later chapter's text replaces an earlier one's.
  const all: Chapter = Object.assign({}, ...chapters, ofSkills, ofCards);
  return Object.entries(all).map(([id, { title, text, ruling = false, uncertain = false }]) => ({
    id,
    title,
    text,
    ruling,
    uncertain,
    amendedBy: amends[id] ?? null,
  }));
}
