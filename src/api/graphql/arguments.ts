import { malformed } from '../../requests/problem.js';
import { type Node, tagOf } from '../../shapes/node.js';
import { fieldName, fieldsOf } from './types.js';

const members = new WeakMap<Node, Map<string | undefined, Node>>();

/** The members of a tagged union, by their fields in its one-of input. */
function membersOf(node: Node): Map<string | undefined, Node> {
  const byField = members.get(node) ?? new Map(node.oneOf?.map((each) => [fieldName(tagOf(each)), each]));
  members.set(node, byField);
  return byField;
}

/** A GraphQL argument as the JSON that REST would have sent: no nulls, and each one-of input with its `type`. */
export function toJson(node: Node, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => toJson(node.items ?? {}, item));
  if (typeof value !== 'object' || value === null) return value ?? undefined;
  const given = Object.entries(value).filter(([, each]) => each !== null && each !== undefined);
  if (!node.discriminator) {
    const fields = fieldsOf(node);
    return Object.fromEntries(given.map(([name, each]) => [name, toJson(fields[name] ?? {}, each)]));
  }

  const [[name, inner] = []] = given;
  const member = membersOf(node).get(name) ?? {};
  const json = { type: tagOf(member), ...(toJson(member, inner) as object) };
  if (json.type !== tagOf(member))
    throw malformed({ pointer: `/${name}/type`, detail: `must be ${tagOf(member)}, or be left out` });
  return json;
}
