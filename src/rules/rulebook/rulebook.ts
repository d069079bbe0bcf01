/** What each rule id means, for those who meet one in an event or a refusal. */
import { type Static, Type } from '@sinclair/typebox';
import { Nullable, noted, Shape } from '../../shapes/define.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import { RuleId } from '../state/words.js';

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

export function rulebookOf({ chapters, skills, amends }: Ruleset): RuleText[] {
  const ofSkills: Chapter = Object.fromEntries(
    skills.all.map(({ id, name, summary }) => [`SK-${id.toUpperCase()}`, { title: name, text: summary }]),
  );
  return [...chapters, ofSkills]
    .flatMap((chapter) => Object.entries(chapter))
    .map(([id, { title, text, ruling = false, uncertain = false }]) => ({
      id,
      title,
      text,
      ruling,
      uncertain,
      amendedBy: amends[id] ?? null,
    }));
}
