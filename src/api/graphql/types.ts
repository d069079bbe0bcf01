/** GraphQL types, made from the same shapes as validation and OpenAPI. */
import {
  GraphQLBoolean,
  GraphQLEnumType,
  type GraphQLFieldConfigMap,
  GraphQLFloat,
  GraphQLID,
  GraphQLInputObjectType,
  type GraphQLInputType,
  GraphQLInt,
  GraphQLInterfaceType,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLScalarType,
  GraphQLString,
  GraphQLUnionType,
} from 'graphql';
import { pascalCase } from '../../shapes/define.js';
import { mapValues, type Node, tagOf } from '../../shapes/node.js';

const SCALARS: Record<string, GraphQLScalarType> = {
  string: GraphQLString,
  integer: GraphQLInt,
  number: GraphQLFloat,
  boolean: GraphQLBoolean,
};

export function fieldName(tag: string): string {
  return tag.charAt(0) + pascalCase(tag).slice(1);
}

export function describe(node: Node): string | undefined {
  return node.$comment ?? (node.title ? undefined : node.description);
}

/** The fields of an object, or of both forms of an `Either`. */
export function fieldsOf(node: Node): Record<string, Node> {
  return node.properties ?? Object.assign({}, ...(node.oneOf ?? []).map(fieldsOf));
}

export class Types {
  readonly #named = new Map<string, GraphQLNamedType>();
  /** The members of each tagged union are reached through no field, so the schema must be told of them. */
  readonly members: GraphQLObjectType[] = [];
  /** The interfaces of each member, by its title. */
  readonly #interfaces = new Map<string, GraphQLInterfaceType[]>();

  output(node: Node, required = true): GraphQLOutputType {
    const [nullable] = node.anyOf ?? [];
    if (nullable) return this.output(nullable, false);
    const type = node.items ? new GraphQLList(this.output(node.items)) : (this.#leaf(node) ?? this.#composite(node));
    return required ? new GraphQLNonNull(type) : type;
  }

  input(node: Node, required = true): GraphQLInputType {
    const [nullable] = node.anyOf ?? [];
    if (nullable) return this.input(nullable, false);
    const type = node.items ? new GraphQLList(this.input(node.items)) : (this.#leaf(node) ?? this.#inputObject(node));
    return required ? new GraphQLNonNull(type) : type;
  }

  #once<T extends GraphQLNamedType>(name: string | undefined, make: (name: string) => T): T {
    if (!name) throw new Error('an object in a public shape has no title');
    const type = (this.#named.get(name) as T | undefined) ?? make(name);
    this.#named.set(name, type);
    return type;
  }

  #leaf(node: Node): GraphQLScalarType | GraphQLEnumType | undefined {
    if (node.format === 'uuid' || node['x-id']) return GraphQLID;
    if (!node.enum || !node.title) return SCALARS[node.type ?? ''];
    const values = Object.fromEntries(node.enum.map((value) => [value.toUpperCase().replaceAll('-', '_'), { value }]));
    const description = `${node.description}${node['x-extensible'] ? ' A later release may add values.' : ''}`;
    return this.#once(node.title, (name) => new GraphQLEnumType({ name, description, values }));
  }

  #composite(node: Node): GraphQLObjectType | GraphQLInterfaceType | GraphQLUnionType {
    return node.discriminator
      ? this.#once(node.title, (name) => this.#tagged(name, node))
      : this.#object(node, node.required ?? []);
  }

  #object(node: Node, required: readonly string[]): GraphQLObjectType {
    const { description } = node;
    return this.#once(node.title, (name) => {
      const interfaces = (): GraphQLInterfaceType[] => this.#interfaces.get(name) ?? [];
      return new GraphQLObjectType({ name, description, interfaces, fields: this.#fields(fieldsOf(node), required) });
    });
  }

  #fields(fields: Record<string, Node>, required: readonly string[]): GraphQLFieldConfigMap<unknown, unknown> {
    return mapValues(fields, (field, name) => ({
      type: this.output(field, required.includes(name)),
      description: describe(field),
    }));
  }

  /** An interface where the members share more than their tag, else a union whose members have the interface `Tagged`. */
  #tagged(name: string, node: Node): GraphQLInterfaceType | GraphQLUnionType {
    const { description, oneOf: members = [] } = node;
    const titles = new Map(members.map((member) => [tagOf(member), member.title]));
    const resolveType = ({ type }: { type: string }): string | undefined => titles.get(type);
    const shared = Object.entries(members[0]?.properties ?? {}).filter(([field]) =>
      members.every((it) => it.required?.includes(field)),
    );
    const fields = this.#fields(
      Object.fromEntries(shared),
      shared.map(([field]) => field),
    );
    const common =
      shared.length > 1
        ? new GraphQLInterfaceType({ name, description, fields, resolveType })
        : this.#once(
            'Tagged',
            (it) =>
              new GraphQLInterfaceType({
                name: it,
                description: 'A member of a union, with its kebab-case tag.',
                fields,
              }),
          );

    // One query may select a field on several members only if it has one type in all. So only the shared are non-null.
    const types = members.map((member) => {
      this.#interfaces.set(member.title ?? '', [common]);
      return this.#object(member, Object.keys(fields));
    });
    this.members.push(...types);
    return shared.length > 1 ? common : new GraphQLUnionType({ name, description, types, resolveType });
  }

  #inputObject(node: Node): GraphQLInputObjectType {
    const { description } = node;
    return this.#once(`${node.title}Input`, (name) => {
      if (node.discriminator) {
        const choices = (node.oneOf ?? []).map((member) => [
          fieldName(tagOf(member)),
          { type: this.input(member, false), description: member.description },
        ]);
        return new GraphQLInputObjectType({ name, description, isOneOf: true, fields: Object.fromEntries(choices) });
      }
      // An input must have a field, so a member keeps its tag, though it need never be given.
      const fields = mapValues(fieldsOf(node), (field, key) => ({
        type: this.input(field, field.const === undefined && (node.required ?? []).includes(key)),
        description: field.const === undefined ? describe(field) : `Always "${field.const}", and may be left out.`,
      }));
      return new GraphQLInputObjectType({ name, description, fields });
    });
  }
}
