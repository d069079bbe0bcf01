/** A seeded die of any number of sides (a Weyl sequence through MurmurHash3's finaliser). */
export function seededChance(seed) {
  let counter = Math.imul(seed + 1, 0x2545f491);
  return (sides) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return 1 + Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * sides);
  };
}

export const diceFrom = (chance) => (call) => Array.from({ length: call.count }, () => chance(call.sides));

export const pick = (chance, items) => items[chance(items.length) - 1];
