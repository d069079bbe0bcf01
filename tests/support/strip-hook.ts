/** Loaded before the tests by scripts/strip-skills.ts, to take one hook off one skill. */
import { inject } from 'vitest';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { SkillBook } from '../../src/rules/skills/skill-book.js';

const cut = inject('cut');

for (const ruleset of (cut?.rulesets ?? []).map((id) => rulesetOf(id))) {
  const { [cut.hook]: _removed, ...rest } = ruleset.skills.get(cut.skill);
  ruleset.skills = new SkillBook([...ruleset.skills.all, rest]);
}
