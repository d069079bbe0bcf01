/** `sheet('human', { lineman: 3 })` */
export function sheet(race, squad, extras = {}) {
  const positions = Object.entries(squad).flatMap(([position, count]) => Array(count).fill(position));
  const players = positions.map((position, index) => ({ number: index + 1, position }));
  return { name: 'Trialists', race, players, ...extras };
}

/** Each problem of a check, as 'TEAM-1 over-budget'. */
export const faultsOf = ({ problems }) => problems.map(({ rule, code }) => `${rule} ${code}`);
