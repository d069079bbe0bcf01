export const teams = (size) => Array.from({ length: size }, (_, place) => `t${place + 1}`);

/** Pairs written as 'a-b', and a bye as 'a'. */
export const pairsOf = (text) =>
  text.split(' ').map((pair) => ({ home: pair.split('-')[0], away: pair.split('-')[1] ?? null }));

export const everyoneIn = (pairs) => pairs.flatMap(({ home, away }) => (away === null ? [home] : [home, away])).sort();

export const meeting = ({ home, away }) => [home, away].sort().join();

/** A seeded source of whole numbers below a bound. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Every way to pair a field, with one bye if it is odd. */
export function* everyDraw(ids) {
  if (ids.length === 0) return yield [];
  const [home, ...rest] = ids;
  for (const away of ids.length % 2 === 1 ? [...rest, null] : rest) {
    for (const others of everyDraw(rest.filter((id) => id !== away))) yield [{ home, away }, ...others];
  }
}
