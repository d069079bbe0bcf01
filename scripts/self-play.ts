// Plays seeded matches, checks the invariants at every decision, and reports what happened.
// Usage: npm run self-play -- [matches] [first seed]
import { frequencies, MOST_DEVIATIONS } from '../tests/self-play/frequencies.js';
import { MUST_FIRE, tally } from '../tests/self-play/tally.js';

const [matches = 2000, first = 0] = process.argv.slice(2).map(Number);
const counts = tally(first, matches);
const percent = (share: number) => `${(100 * share).toFixed(2)}%`.padStart(7);

for (const key of [...new Set([...MUST_FIRE, ...Object.keys(counts)])].sort()) {
  if (!key.startsWith('dice ')) console.log(`${String(counts[key] ?? 0).padStart(10)}  ${key}`);
}
const faults = MUST_FIRE.filter((key) => !counts[key]).map((key) => `${key} never fired`);

console.log('\n     rolls     seen expected  sigma');
for (const { name, rolls, share, chance, deviations } of frequencies(counts)) {
  console.log(
    `${String(rolls).padStart(10)}  ${percent(share)}  ${percent(chance)}  ${deviations.toFixed(2).padStart(5)}  ${name}`,
  );
  if (!(deviations < MOST_DEVIATIONS)) faults.push(`${name} is too far from its expectation`);
}

console.log(`\n${matches} matches ended, and every invariant held.`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
