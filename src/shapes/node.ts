/** The parts of JSON Schema that the shapes use, for the code that walks them. */
export interface Node {
  readonly title?: string;
  readonly description?: string;
  readonly $comment?: string;
  readonly type?: string;
  readonly const?: string;
  readonly enum?: readonly string[];
  readonly properties?: Readonly<Record<string, Node>>;
  readonly required?: readonly string[];
  readonly items?: Node;
  readonly anyOf?: readonly Node[];
  readonly oneOf?: readonly Node[];
  readonly discriminator?: { readonly propertyName: string };
  readonly 'x-marker'?: string;
  /** The operation checks it, and the schema is only documentation. */
  readonly 'x-checked-later'?: boolean;
  readonly 'x-extensible'?: boolean;
  readonly [keyword: string]: unknown;
}

export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  change: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** A copy of a node with each of its children changed. */
export function mapChildren(node: Node, change: (child: Node) => Node): Node {
  const { properties, items, anyOf, oneOf } = node;
  return {
    ...node,
    ...(properties && { properties: mapValues(properties, (child) => change(child)) }),
    ...(items && { items: change(items) }),
    ...(anyOf && { anyOf: anyOf.map((child) => change(child)) }),
    ...(oneOf && { oneOf: oneOf.map((child) => change(child)) }),
  };
}

/** A shape as a request must fit it: no field and no word but those defined. */
export function closed(node: Node): Node {
  return {
    ...mapChildren(node, closed),
    ...(node.title && { title: `${node.title}Input` }),
    ...(node.properties && { additionalProperties: false }),
    ...(node['x-extensible'] && { 'x-extensible': false }),
  };
}

/** The `type` that tells a member of a tagged union from the others. */
export function tagOf(member: Node): string {
  return member.properties?.type?.const ?? '';
}
