// What a program that was written against one OpenAPI file would trip over in another. It is written here because the
// promise is not the usual one: a response may gain union members and the values of an open enum.

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const EXACT = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'x-exactly-one'];

export function breakingChanges(before, after) {
  const resolve = (document, node) => (node?.$ref ? document.components.schemas[node.$ref.split('/').pop()] : node);
  const compared = new Map();

  /** `way` is request or response. */
  function schemas(oldNode, newNode, way, at) {
    const key = oldNode.$ref && newNode?.$ref && [oldNode.$ref, newNode.$ref, way].join();
    if (compared.has(key)) return compared.get(key);
    if (key) compared.set(key, []);
    const [was, now] = [resolve(before, oldNode), resolve(after, newNode)];
    const faults = now ? [...differences(was, now, way, oldNode.$ref?.split('/').pop() ?? at)] : [`${at} is gone`];
    if (key) compared.set(key, faults);
    return faults;
  }

  function* differences(was, now, way, at) {
    if (was.type !== now.type || was.const !== now.const) return yield `${at} has another type`;
    for (const value of was.enum ?? []) if (now.enum && !now.enum.includes(value)) yield `${at} has lost ${value}`;
    if (was.items) yield* schemas(was.items, now.items, way, `${at}[]`);
    for (const [name, field] of Object.entries(was.properties ?? {}))
      yield* schemas(field, now.properties?.[name], way, `${at}.${name}`);
    yield* members(was, now, way, at);
    yield* (way === 'request' ? tightened : loosened)(was, now, at);
  }

  function* members(was, now, way, at) {
    for (const [tag, $ref] of Object.entries(was.discriminator?.mapping ?? {})) {
      const twin = now.discriminator?.mapping[tag];
      yield* schemas({ $ref }, twin && { $ref: twin }, way, `${at} of type ${tag}`);
    }
    if (was.discriminator) return;
    const [olds, news] = [was, now].map((node) => node.anyOf ?? node.oneOf ?? []);
    for (const [index, member] of olds.entries())
      yield* schemas(member, news[index], was.type === 'string' ? 'request' : way, at);
    if (way === 'response' && news.length > olds.length) yield `${at} may have a new form`;
  }

  function* tightened(was, now, at) {
    for (const name of now.required ?? []) if (!was.required?.includes(name)) yield `${at}.${name} is now required`;
    if (now.enum && !was.enum) yield `${at} takes fewer values`;
    for (const bound of LOWER_BOUNDS) if (now[bound] > (was[bound] ?? -Infinity)) yield `${at} has a higher ${bound}`;
    for (const bound of UPPER_BOUNDS) if (now[bound] < (was[bound] ?? Infinity)) yield `${at} has a lower ${bound}`;
    for (const rule of EXACT) if (now[rule] && String(now[rule]) !== String(was[rule])) yield `${at} has a new ${rule}`;
  }

  function* loosened(was, now, at) {
    for (const name of was.required ?? []) if (!now.required?.includes(name)) yield `${at}.${name} may now be missing`;
    if (was.enum && (now.enum?.length ?? Infinity) > was.enum.length) yield `${at} was closed, and has new values`;
  }

  function* contents(was, now, way, at) {
    for (const [type, { schema }] of Object.entries(was?.content ?? {}))
      yield* schemas(schema, now?.content?.[type]?.schema, way, `${at} as ${type}`);
  }

  function* operation(was, now, at) {
    if (!now) return yield `${at} is gone`;
    if (was.operationId !== now.operationId) yield `${at} has another operationId`;
    const isOpen = ({ security }) => security.length === 0 || security.some((way) => Object.keys(way).length === 0);
    if (isOpen(was) && !isOpen(now)) yield `${at} now needs a credential`;
    const twinOf = ({ name }, { parameters = [] }) => parameters.find((each) => each.name === name);
    for (const each of was.parameters ?? [])
      yield* schemas(each.schema, twinOf(each, now)?.schema, 'request', `${at} ${each.name}`);
    for (const each of now.parameters ?? [])
      if (each.required && !twinOf(each, was)?.required) yield `${at} ${each.name} is now required`;
    if (now.requestBody?.required && !was.requestBody?.required) yield `${at} now needs a body`;
    yield* contents(was.requestBody, now.requestBody, 'request', `the body of ${at}`);
    for (const [status, response] of Object.entries(was.responses)) {
      if (now.responses[status]) yield* contents(response, now.responses[status], 'response', `the ${status} of ${at}`);
      else if (Number(status) < 300) yield `${at} no longer answers ${status}`;
    }
  }

  const faults = Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) => [
      ...operation(was, after.paths[path]?.[method], `${method} ${path}`),
    ]),
  );
  return [...new Set(faults)];
}
