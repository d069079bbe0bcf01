/** What the tests of blocking and harming skills read off an outcome. */

/** The two strengths of each block, the attacker's first, as '4 v 3'. */
export const strengths = (after) =>
  after.happened('strengths-compared').map(({ attack, defence }) => `${attack.total} v ${defence.total}`);
/** What the modifiers of each roll for one purpose add up to. */
export const bonuses = (after, purpose) =>
  after.rolls(purpose).map(({ modifiers }) => modifiers.reduce((total, { value }) => total + value, 0));
/** Where home-1 and away-1 are. */
export const duellists = (after) => ['home-1', 'away-1'].map(after.where);
