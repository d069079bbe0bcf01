// Takes each hook off each skill in turn and runs that skill's own tests, which must then fail.
// Usage: npm run strip-skills -- [skill ids]
import { createVitest } from 'vitest/node';
import { RULESETS } from '../src/rules/rulesets/rulesets.js';

const FACTS = ['id', 'name', 'category', 'kind', 'rule', 'summary', 'uncertain', 'asked', 'whileDown'];
const wanted = process.argv.slice(2);

/** A hook that two rulesets share is taken off both at once. */
const cuts = RULESETS.flatMap(({ skills }) => skills.all)
  .filter(({ id }) => wanted.length === 0 || wanted.includes(id))
  .flatMap((skill) =>
    Object.keys(skill)
      .filter((key) => !FACTS.includes(key))
      .map((hook) => {
        const rulesets = RULESETS.filter(({ skills }) => skills.get(skill.id)?.[hook] === skill[hook]).map(
          ({ id }) => id,
        );
        return [`${skill.id} without ${hook} (${rulesets.join(', ')})`, { skill: skill.id, hook, rulesets }];
      }),
  );

const options = {
  config: false,
  watch: false,
  reporters: [{}],
  setupFiles: 'tests/support/strip-hook.ts',
  pool: 'threads',
};
const vitest = await createVitest('test', options);
await vitest.standalone();

async function failures(skill, cut) {
  vitest.provide('cut', cut);
  const files = await vitest.globTestSpecifications([`tests/rules/skills/${skill}.test.ts`]);
  if (files.length === 0) throw new Error(`${skill} has no test file`);
  const { testModules } = await vitest.runTestSpecifications(files);
  const own = testModules.find(({ moduleId }) => moduleId === files[0].moduleId);
  return [...own.children.allTests('failed')].length;
}

const sound = new Set();
let unnoticed = 0;
for (const [name, cut] of new Map(cuts)) {
  // A file that fails anyway would prove nothing.
  if (!sound.has(cut.skill) && (await failures(cut.skill, null)) > 0)
    throw new Error(`the tests of ${cut.skill} fail as it is`);
  sound.add(cut.skill);
  const failed = await failures(cut.skill, cut);
  if (failed === 0) unnoticed++;
  console.log(`${failed === 0 ? 'UNNOTICED' : `${failed} failed`.padStart(9)}  ${name}`);
}
await vitest.close();
console.log(`${new Map(cuts).size} hooks of ${sound.size} skills were removed, and ${unnoticed} went unnoticed.`);
process.exit(unnoticed > 0 ? 1 : 0);
