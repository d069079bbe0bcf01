/** Documents that are sent again and again are compiled, which makes them several times quicker to answer. */
import { type DocumentNode, Kind, type SelectionSetNode, visit } from 'graphql';

/** In this form, and not as a bare count, Mercurius still checks the variables of every request by GraphQL's own rules. */
export const JIT = { minCount: 20, eluThreshold: 1 };

/** Compiling holds up every other request, for a time that grows with the document. */
const MOST_FIELDS = 300;

const verdicts = new WeakMap<DocumentNode, boolean>();

/** A `preExecution` hook. Mercurius compiles no document that a hook hands back. */
export async function spareFromJit(
  _: unknown,
  document: DocumentNode,
): Promise<{ document: DocumentNode } | undefined> {
  const compiles = verdicts.get(document) ?? isCompilable(document);
  verdicts.set(document, compiles);
  return compiles ? undefined : { document };
}

function isCompilable({ definitions }: DocumentNode): boolean {
  const [operation, ...others] = definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION);
  // Mercurius would run the operation that it compiled, whichever one a later request names.
  if (!operation || others.length > 0) return false;
  // The compiler drops the default of a variable that may not be null.
  const variables = operation.variableDefinitions ?? [];
  if (variables.some(({ type, defaultValue }) => defaultValue && type.kind === Kind.NON_NULL_TYPE)) return false;

  const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  let fields = 0;
  const count = (set: SelectionSetNode): void =>
    void visit(set, {
      Field: () => void fields++,
      FragmentSpread({ name }) {
        const fragment = fragments.find((each) => each.name.value === name.value);
        if (fragment && fields <= MOST_FIELDS) count(fragment.selectionSet);
      },
    });
  count(operation.selectionSet);
  return fields <= MOST_FIELDS;
}
