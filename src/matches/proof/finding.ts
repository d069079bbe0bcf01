import { type Static, Type } from '@sinclair/typebox';
import { Shape } from '../../shapes/define.js';

export const Finding = Shape('Finding', 'One thing that is wrong with an export.', {
  seq: Type.Integer({ description: 'The entry that it concerns.' }),
  code: Type.String({ description: 'docs/export.md lists them. Only rules-differ is no sign of tampering.' }),
  detail: Type.String(),
});
export type Finding = Static<typeof Finding>;

/** Runs a check on each entry in turn, and returns its first finding. An entry that trips the check up is a finding too. */
export function firstFinding<E>(
  entries: readonly E[],
  code: string,
  check: (entry: E, seq: number) => Omit<Finding, 'seq'> | string | undefined,
): Finding | undefined {
  for (const [index, entry] of entries.entries()) {
    const seq = index + 1;
    try {
      const found = check(entry, seq);
      if (found) return typeof found === 'string' ? { seq, code, detail: found } : { seq, ...found };
    } catch {
      return { seq, code, detail: `Entry ${seq} is not in a form that this release writes, so it cannot be checked.` };
    }
  }
  return undefined;
}
