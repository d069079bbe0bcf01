// Usage: npm run self-play -- [matches] [first seed]
import { tally } from '../tests/self-play/tally.js';

const [matches = 2000, first = 1] = process.argv.slice(2).map(Number);
const counts = tally(first, matches);
for (const key of [...counts.keys()].sort()) console.log(`${String(counts.get(key)).padStart(10)}  ${key}`);
console.log(`${matches} matches ended, and every invariant held.`);
