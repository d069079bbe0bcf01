/** Pairs of dice, named for what they do to a player with AV 8. None is a double. */
export const HOLDS = [1, 2];
export const BREAKS = [5, 6];
export const STUN = [1, 2];
export const KNOCK_OUT = [4, 5];
