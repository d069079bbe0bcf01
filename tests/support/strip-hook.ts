/** Loaded before the tests by scripts/strip-skills.ts, to take one hook off one skill. */
import { inject } from 'vitest';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { SkillBook } from '../../src/rules/skills/skill-book.js';

const cut = inject('cut');

for (const ruleset of (cut?.rulesets ?? []).map((id) => rulesetOf(id))) {
  // From the skill itself and not a copy, since its own file refers to it too.
  delete ruleset.skills.get(cut.skill)[cut.hook];
  ruleset.skills = new SkillBook(ruleset.skills.all);
}
