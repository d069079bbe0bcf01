/** The engine cannot read a folder, so it imports the book of plays through an index that is made from the folder. */
import { readdirSync } from 'node:fs';

export const PLAY_INDEX = 'src/rules/plays/book/index.ts';

export function playIndex() {
  const files = readdirSync(new URL('../src/rules/plays/book/', import.meta.url))
    .filter((name) => name.endsWith('.json'))
    .sort();
  const names = files.map(
    (file) => `${file.replace('.json', '').replace(/-(\w)/g, (_, letter) => letter.toUpperCase())}Play`,
  );
  return `// Made by \`npm run generate\` from the JSON files in this folder.
${files.map((file, index) => `import ${names[index]} from './${file}' with { type: 'json' };`).join('\n')}

export const WRITTEN_PLAYS: readonly unknown[] = [
${names.map((name) => `  ${name},`).join('\n')}
];
`;
}
