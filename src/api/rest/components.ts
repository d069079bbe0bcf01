import { mapChildren, type Node, tagOf } from '../../shapes/node.js';

const refTo = (title: string | undefined): string => `#/components/schemas/${title}`;

/** Gathers the named shapes of an OpenAPI document, each once. */
export class Components {
  readonly schemas: Record<string, Node> = {};

  /** The schema for one use of a shape: a reference if the shape has a name. */
  use(node: Node): Node {
    const { $comment: note, title, ...rest } = node;
    const schema = this.#translate(rest);
    const described = note ? { description: note } : {};
    if (!title) return { ...schema, ...described };
    const known = this.schemas[title];
    if (known && JSON.stringify(known) !== JSON.stringify(schema))
      throw new Error(`two different shapes are named ${title}`);
    this.schemas[title] = schema;
    return { $ref: refTo(title), ...described };
  }

  #translate(node: Node): Node {
    const {
      'x-extensible': mayGrow,
      'x-marker': _marker,
      'x-id': isId,
      'x-checked-later': _later,
      ...schema
    } = mapChildren(node, (child) => this.use(child));
    if (isId) return { ...schema, format: 'uuid' };
    if (mayGrow) {
      const description = `${node.description} A later release may add values.`;
      return { description, type: 'string', anyOf: [{ enum: node.enum }, { type: 'string' }] };
    }
    if (!node.discriminator) return schema;
    // Without a mapping, code generators take each member's name for its tag.
    const mapping = Object.fromEntries((node.oneOf ?? []).map((member) => [tagOf(member), refTo(member.title)]));
    return { ...schema, discriminator: { ...node.discriminator, ...{ mapping } } };
  }
}
