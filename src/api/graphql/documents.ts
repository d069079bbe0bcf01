/** Reads a GraphQL document, and refuses one that is beyond a limit before anything validates or runs it. */
import {
  type DocumentNode,
  type FragmentDefinitionNode,
  Kind,
  Lexer,
  parse,
  type SelectionSetNode,
  Source,
  TokenKind,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { MAX_NESTING } from '../../requests/json.js';
import { Problem } from '../../requests/problem.js';

export const GRAPHQL_LIMITS = {
  characters: 100_000,
  tokens: 10_000,
  depth: 25,
  aliases: 100,
  selections: 10_000,
  values: 20_000,
  cost: 1_000_000,
};

/** A document at the limit takes some megabytes once it is parsed. */
export const DOCUMENTS_CACHED = 128;

export interface Reading {
  readonly document: DocumentNode;
  readonly aliases: number;
  /** The most root fields that one of its operations has. */
  readonly roots: number;
}

export function tooLarge(limit: number, what: string): Problem {
  return new Problem('too-large', `A GraphQL request may have at most ${limit} ${what}. Ask for less at a time.`);
}

const OPENERS: readonly TokenKind[] = [TokenKind.BRACE_L, TokenKind.BRACKET_L];
const CLOSERS: readonly TokenKind[] = [TokenKind.BRACE_R, TokenKind.BRACKET_R];

/** The parser recurses, so brackets are counted first. */
function checkTokens(text: string): void {
  const { characters, tokens } = GRAPHQL_LIMITS;
  if (text.length > characters) throw tooLarge(characters, 'characters in its document, so put files in variables');
  const lexer = new Lexer(new Source(text));
  for (let count = 1, open = 0; lexer.advance().kind !== TokenKind.EOF; count++) {
    open += Number(OPENERS.includes(lexer.token.kind)) - Number(CLOSERS.includes(lexer.token.kind));
    if (open > MAX_NESTING) throw tooLarge(MAX_NESTING, 'levels of nesting');
    if (count > tokens) throw tooLarge(tokens, 'tokens');
  }
}

/** A fragment counts wherever it is spread. An unknown one, or a cycle, is for validation to name. */
function measure(document: DocumentNode): Reading {
  const limits = GRAPHQL_LIMITS;
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const each of document.definitions)
    if (each.kind === Kind.FRAGMENT_DEFINITION) fragments.set(each.name.value, each);
  let [selections, aliases, roots] = [0, 0, 0];

  /** Returns how many fields the set itself has. */
  function walk(set: SelectionSetNode | undefined, depth: number, within: readonly string[]): number {
    if (set && depth > limits.depth) throw tooLarge(limits.depth, 'levels of depth');
    if (within.length > MAX_NESTING) throw tooLarge(MAX_NESTING, 'levels of nesting');
    let fields = 0;
    for (const selection of set?.selections ?? []) {
      if (++selections > limits.selections) throw tooLarge(limits.selections, 'selections, with its fragments spread');
      if (selection.kind === Kind.FIELD) {
        if (selection.alias && ++aliases > limits.aliases) throw tooLarge(limits.aliases, 'aliases');
        walk(selection.selectionSet, depth + 1, within);
        fields += 1;
      } else if (selection.kind === Kind.INLINE_FRAGMENT)
        fields += walk(selection.selectionSet, depth, [...within, '']);
      else if (!within.includes(selection.name.value))
        fields += walk(fragments.get(selection.name.value)?.selectionSet, depth, [...within, selection.name.value]);
    }
    return fields;
  }

  for (const each of document.definitions)
    if (each.kind === Kind.OPERATION_DEFINITION) roots = Math.max(roots, walk(each.selectionSet, 1, []));
  return { document, aliases, roots };
}

const readings = new LRUCache<string, Reading>({ max: DOCUMENTS_CACHED });

export function readDocument(text: string): Reading {
  const known = readings.get(text);
  if (known) return known;
  checkTokens(text);
  const reading = measure(parse(text));
  readings.set(text, reading);
  return reading;
}
