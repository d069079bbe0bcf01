import { type Static, Type } from '@sinclair/typebox';
import { Ajv, type ErrorObject } from 'ajv';
import formats from 'ajv-formats';
import { Shape } from './define.js';
import { closed, mapChildren, type Node, tagOf } from './node.js';

export const Fault = Shape('Fault', 'One thing that is wrong with the form of a request.', {
  pointer: Type.String({ description: 'A JSON pointer into the body, or into the parameters by name.' }),
  detail: Type.String(),
});
export type Fault = Static<typeof Fault>;

const MAX_FAULTS = 50;

const ajv = new Ajv({ allErrors: true, verbose: true, discriminator: true, strictRequired: false });
formats.default(ajv, ['uuid', 'date-time']);
ajv.addFormat('plain-text', /^[^\p{Cc}\p{Cs}]*$/u);
ajv.addVocabulary(['x-extensible', 'x-id']);
ajv.addKeyword({
  keyword: 'x-exactly-one',
  type: 'object',
  validate: (fields: string[], data: Record<string, unknown>) =>
    fields.filter((it) => data[it] !== undefined).length === 1,
});

/** `Either` as if/then/else, so that faults are reported against the one form that was meant. */
function decidable(node: Node): Node {
  const { 'x-marker': marker, oneOf, ...rest } = frugal(mapChildren(node, decidable));
  if (!marker) return oneOf ? { ...rest, oneOf } : rest;
  // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
  return { ...rest, if: { required: [marker] }, then: oneOf?.[0], else: oneOf?.[1] };
}

/** A list that is too long is not gone through, so that a refusal costs no more than the longest list that is taken. */
function frugal(node: Node): Node {
  const { items, uniqueItems, ...rest } = node;
  if (!items || node.maxItems === undefined) return node;
  // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
  return { ...rest, if: { maxItems: rest.maxItems }, then: { items, uniqueItems: uniqueItems ?? false } };
}

/** Lists what is wrong with a value. Only values from a URL, which are all text, are converted, in place. */
export function validatorOf(shape: Node, source: 'json' | 'url' = 'json'): (value: unknown) => Fault[] {
  const validate = ajv.compile(decidable(closed(shape)));
  return (value) => {
    if (source === 'url') readValues(shape, value as Record<string, unknown>);
    return validate(value) ? [] : firstFaults(validate.errors ?? []);
  };
}

function firstFaults(errors: readonly ErrorObject[]): Fault[] {
  const faults: Fault[] = [];
  for (const error of errors) if (faults.push(...faultOf(error)) >= MAX_FAULTS) break;
  return faults;
}

/** Ajv's own coercion would also take 0x10, 1e1 and a blank. */
function readValues({ properties = {} }: Node, query: Record<string, unknown>): void {
  for (const [name, { type }] of Object.entries(properties)) {
    const given = query[name];
    if (type === 'integer' && typeof given === 'string' && /^-?\d+$/.test(given)) query[name] = Number(given);
    if (type === 'boolean' && (given === 'true' || given === 'false')) query[name] = given === 'true';
  }
}

function faultOf(error: ErrorObject): Fault[] {
  const { instancePath, params } = error;
  const shape: Node = error.parentSchema ?? {};
  const at = (field: string | null, detail: string): Fault[] => [
    {
      pointer: field === null ? instancePath : `${instancePath}/${field.replaceAll('~', '~0').replaceAll('/', '~1')}`,
      detail,
    },
  ];
  switch (error.keyword) {
    case 'if':
      return [];
    case 'required':
      return at(params.missingProperty, 'is required');
    case 'additionalProperties':
      return at(
        params.additionalProperty,
        `is not a known field (known: ${Object.keys(shape.properties ?? {}).join(', ') || 'none'})`,
      );
    case 'discriminator':
      return params.tagValue === undefined ? [] : at('type', `must be one of ${shape.oneOf?.map(tagOf).join(', ')}`);
    case 'enum':
      return at(null, `must be one of ${shape.enum?.join(', ')}`);
    case 'x-exactly-one':
      return at(null, `must have exactly one of ${(error.schema as string[]).join(' and ')}`);
    case 'format':
      return at(
        null,
        params.format === 'plain-text'
          ? 'must be well-formed text with no control characters'
          : `must be a ${params.format}`,
      );
    case 'pattern':
      return at(null, `must match ${params.pattern}. ${shape.description ?? ''}`.trim());
    default:
      return at(null, error.message ?? 'is not valid');
  }
}
