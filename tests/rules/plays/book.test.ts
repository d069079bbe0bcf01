import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import slingshot from '../../../examples/slingshot.json' with { type: 'json' };
import { PLAY_INDEX, playIndex } from '../../../scripts/play-index.js';
import { checkPlay } from '../../../src/rules/plays/check-play.js';
import { PlayDefinition } from '../../../src/rules/plays/vocabulary.js';
import { classic } from '../../../src/rules/rulesets/classic.js';
import { sevens } from '../../../src/rules/rulesets/sevens.js';
import { validatorOf } from '../../../src/shapes/validate.js';

const ROOT = new URL('../../../', import.meta.url);
const BOOK = new URL('src/rules/plays/book/', ROOT);
const faultsOf = validatorOf(PlayDefinition);

test.each(readdirSync(BOOK).filter((name) => name.endsWith('.json')))(
  'SP-7: %s is written in the public vocabulary',
  (name) => {
    const { rule, ...definition } = JSON.parse(readFileSync(new URL(name, BOOK), 'utf8'));
    expect([`${definition.id}.json`, rule]).toEqual([name, expect.stringMatching(/^SP-\d+$/)]);
    expect(faultsOf(definition)).toEqual([]);
    for (const ruleset of [sevens, classic])
      expect(checkPlay(ruleset, definition).map(({ pointer }) => pointer)).toEqual(['/id']);
  },
);

test('SP-40: the worked example is a sound custom play', () => {
  expect([...faultsOf(slingshot), ...checkPlay(sevens, slingshot)]).toEqual([]);
});

test('SP-7: an effect has exactly one verb', () => {
  for (const verbs of [{}, { grant: 'dodge', impose: 'no-dodges' }])
    expect(faultsOf({ ...slingshot, effects: [{ ...verbs, who: 'player' }] })).toMatchObject([
      { pointer: '/effects/0' },
    ]);
});

test("the book's index is the one that `npm run generate` makes", () => {
  expect(readFileSync(new URL(PLAY_INDEX, ROOT), 'utf8')).toBe(playIndex());
});
