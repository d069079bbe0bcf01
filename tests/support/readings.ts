/** Things to read off the outcome of `given(...).when(...)`. */

/** The rule behind each turnover. */
export const turnovers = (after) => after.happened('turnover').map(({ rule }) => rule);
/** The lowest successful total of each roll for one purpose. */
export const needed = (after, purpose) => after.rolls(purpose).map((roll) => roll.needed);
/** The purpose of every roll, in order. */
export const rollOrder = (after) => after.happened('rolled').map((roll) => roll.for);
/** Both turn markers, home's first. */
export const markers = ({ state }) => [state.home.turn, state.away.turn];
/** The open decision, as 'away push'. */
export const waitingFor = ({ decision }) => decision && `${decision.side} ${decision.kind}`;
/** The actions that the open decision lists. */
export const offered = ({ decision }) => decision.options.map(({ action }) => action);
/** The squares that the open decision lists, sorted. */
export const offeredSquares = (after) =>
  offered(after)
    .map(({ to }) => `${to.x},${to.y}`)
    .sort();
