/** The part of docs/rulings.md that is made from the catalogue. */
import { rulebookOf } from '../src/rules/rulebook/rulebook.js';
import { RULESETS } from '../src/rules/rulesets/rulesets.js';

const MARK = '<!-- The rest is made from the catalogue by `npm run generate`. -->';

function table(flag) {
  const rows = RULESETS.flatMap(rulebookOf)
    .filter((rule) => rule[flag])
    .map(({ id, title, text }) => `| ${id} | **${title}.** ${text} |`);
  return ['| Rule | As it is played |', '| --- | --- |', ...new Set(rows)].join('\n');
}

export function withCatalogue(page) {
  return `${page.split(MARK)[0]}${MARK}

## Rules that hold a ruling

${table('ruling')}

## Uncertain rules

${table('uncertain')}
`;
}
