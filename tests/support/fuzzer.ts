/** Seeded values that fit a published schema, and values that are spoilt. `FUZZ_SEED` and `FUZZ_SCALE` give a longer round. */
import { createHash } from 'node:crypto';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { resolved } from './published.js';

export const rounds = (usual) => Math.ceil(usual * Number(process.env.FUZZ_SCALE ?? 1));

const TEXTS = [
  'a',
  ' ',
  'Team 1',
  'Zoë 🏈',
  '__proto__',
  'constructor',
  'toString',
  "'; --",
  '<b>&"',
  '=1+1',
  '%',
  '\\',
  '\uFFFF',
  '0',
];
const BAD_TEXTS = [
  '',
  '\0',
  'a\0b',
  '\uD800',
  '\n',
  'x'.repeat(300),
  'x'.repeat(5000),
  '-1',
  '1e9',
  'home-99',
  '99999999999999_x',
];
const NUMBERS = [0, -1, 1, 2, 7, 0.5, 100, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e308];
const ODDITIES = [null, true, false, [], {}, [[]], [null], { type: {} }, { toString: 1, valueOf: 1 }, { length: 1e9 }];
const TIMES = [
  '2026-03-01T12:00:00Z',
  '0000-01-01T00:00:00+23:59',
  '9999-12-31T23:59:59-23:59',
  '2016-12-31T23:59:60Z',
];
const WORDS = {
  race: Object.keys(sevens.presets),
  preset: Object.keys(sevens.presets),
  position: ['lineman', 'blitzer', 'thrower', 'catcher'],
  play: sevens.plays.map(({ id }) => id),
  measure: sevens.measures.map(({ id }) => id),
  for: ['dodge', 'block', 'armour', 'injury', 'pick-up', 'scatter'],
};
const SKILLS = sevens.skills.all.map(({ id }) => id);

export function fuzzer(name) {
  let count = 0;
  const seed = `${process.env.FUZZ_SEED ?? 1} ${name}`;
  const below = (bound) => createHash('md5').update(`${seed} ${count++}`).digest().readUInt32BE() % bound;
  const anyOf = (list) => list[below(list.length)];
  const oneIn = (odds) => below(odds) === 0;
  const ids = [];

  function text({ format, pattern, maxLength = 100 }, field) {
    if (format === 'uuid') return anyOf(ids);
    if (format === 'date-time') return anyOf(TIMES);
    if (pattern?.includes('home|away')) return `${anyOf(['home', 'away'])}-${below(9)}`;
    if (pattern?.includes('{64}')) return 'ab'.repeat(32);
    if (WORDS[field] && !oneIn(10)) return anyOf(WORDS[field]);
    if (pattern) return anyOf(oneIn(4) ? ['constructor', 'ma', ...WORDS.play] : SKILLS);
    return oneIn(8) ? 'é'.repeat(Math.min(maxLength, 2000)) : anyOf(TEXTS);
  }

  function number({ minimum = -(2 ** 53), maximum = 2 ** 53 }) {
    const small = Math.min(maximum, Math.max(Math.ceil(minimum), 0) + below(8));
    return oneIn(5) ? anyOf([minimum, maximum]) : small;
  }

  function fitting(given, field = '') {
    const shape = resolved(given);
    const { type, properties = {}, required = [], minItems = 0, maxItems = 9 } = shape;
    if ('const' in shape) return shape.const;
    if (shape.enum) return anyOf(shape.enum);
    if (shape.oneOf ?? shape.anyOf) return fitting(anyOf(shape.oneOf ?? shape.anyOf), field);
    if (type === 'string') return text(shape, field);
    if (type === 'integer' || type === 'number') return number(shape);
    if (type === 'boolean') return oneIn(2);
    if (type === 'array')
      return Array.from({ length: Math.min(maxItems, minItems + below(3)) }, () => fitting(shape.items, field));
    if (type !== 'object') return null;
    const choices = shape['x-exactly-one'] ?? [];
    const wanted = [...required, ...(choices.length > 0 ? [anyOf(choices)] : [])];
    const fields = Object.keys(properties).filter(
      (key) => wanted.includes(key) || (!choices.includes(key) && oneIn(3)),
    );
    return Object.fromEntries(fields.map((key) => [key, fitting(properties[key], key)]));
  }

  /** The value with one part made anew, so that the rest still gets it past the first checks. */
  function varied(given, value, field = '') {
    const shape = resolved(given);
    const { properties, items } =
      shape.oneOf?.map(resolved).find((it) => it.properties?.type?.const === value?.type) ?? shape;
    if (properties && value && !oneIn(10)) {
      const key = anyOf(Object.keys(properties));
      return { ...value, [key]: varied(properties[key], value[key], key) };
    }
    if (!items || !Array.isArray(value) || oneIn(10)) return fitting(shape, field);
    const at = below(value.length + 1);
    return value.toSpliced(at, 1, varied(items, value[at], field));
  }

  const junk = () =>
    structuredClone(anyOf(anyOf([TEXTS, BAD_TEXTS, BAD_TEXTS, NUMBERS, ODDITIES, ids.length > 0 ? ids : NUMBERS])));

  /** The value with one part replaced, dropped, repeated or added. */
  function spoilt(value) {
    if (typeof value === 'number' && oneIn(2)) return anyOf(NUMBERS);
    const keys = typeof value === 'object' && value ? Object.keys(value) : [];
    if (keys.length === 0 || oneIn(15)) return junk();
    const key = anyOf(keys);
    if (Array.isArray(value)) {
      const item = value[key];
      return value.toSpliced(Number(key), 1, ...(oneIn(6) ? anyOf([[], [item, item]]) : [spoilt(item)]));
    }
    return {
      ...value,
      ...(oneIn(6) ? anyOf([{ [key]: undefined }, { [anyOf(TEXTS)]: junk() }]) : { [key]: spoilt(value[key]) }),
    };
  }

  function garbled(original, pieces) {
    let result = original;
    for (let cuts = 1 + below(3); cuts > 0; cuts--) {
      const at = below(result.length + 1);
      result = result.slice(0, at) + anyOf(pieces).repeat(oneIn(8) ? 300 : 1) + result.slice(at + below(4));
    }
    return result;
  }

  return { ids, below, anyOf, oneIn, fitting, varied, junk, spoilt, garbled };
}
