/** What the coach thinks things are worth, in points. Every choice that it makes compares sums of these. */

export const TOUCHDOWN = 100;
/** The least gain for which it acts at all. */
export const WORTHWHILE = 0.3;
/** One of its players goes down, and the turn ends. */
export const FALL = 9;
export const STANDING_UP = 3;

export const BALL = {
  held: 28,
  /** Added between its own end zone and the other. */
  wholePitch: 42,
  inScoringRange: 6,
  onSideline: -5,
  nearSideline: -1.5,
  marked: -4,
  /** The share of its worth that is left where there is no time to run it in, and where no turn is left at all. */
  tooLate: 0.4,
  lastTurn: 0.05,
  /** Each square that a player can still run once he has picked it up. */
  squareToSpare: 1.5,
  failedPickUp: 6,
  /** A pass or hand-off must beat keeping the ball by this much. */
  partingWithIt: 3,
} as const;

/** The share of the ball's worth that an opponent who can blitz the carrier takes away, and what scales it. */
export const THREAT = {
  blitzer: 0.22,
  perStrength: 0.05,
  eachFurther: 0.2,
  perRush: 0.75,
  ifMarked: 0.6,
  perEscort: 0.8,
  most: 0.5,
} as const;

/** Where a player without the ball should stand. */
export const STATION = {
  perSquareAway: -0.6,
  /** How many squares in front of the ball its escorts gather, and its defenders. */
  escortLead: 1,
  screenDepth: 2,
  cageCorner: 3,
  besideCarrier: 1,
  markingCarrier: 5,
  goalSide: 2,
  besideLooseBall: 3,
  markingReceiver: 3,
  assisting: 2.5,
  inContact: -1.2,
  perStrengthConceded: -1,
  onSideline: -2,
  crowding: -0.7,
  openReceiver: 5,
  besideThrall: 25,
} as const;

export const BLOCK = {
  knockDown: 6,
  /** For each point of armour below 8. */
  perSoftArmour: 0.6,
  push: 0.6,
  intoCrowd: 10,
  sack: 35,
  pushingCarrier: 2,
  /** For an opponent who marks its carrier or the loose ball, whether he falls or is pushed. */
  clearing: 5,
  /** For an opponent who stands between its carrier and the end zone. */
  inTheWay: 3,
  droppingBall: 40,
  /** The share of a change of station that counts in a Blitz, since he may move on after it. */
  stationShare: 0.4,
  perStep: -0.05,
} as const;

/** What a spell must be expected to gain. Late in the match it takes what it can get. */
export const SPELL = { early: 15, late: 2, lateTurns: 1 } as const;

/** What a Special Play must gain if it works, to be worth a team re-roll. */
export const PLAY_PRICE = 4;

export const REROLL = {
  /** What must be at stake to spend one, where they are scarce and where they would be left over. */
  scarce: 8,
  toSpare: 1,
  /** What is at stake in a failed roll. */
  ball: 30,
  roll: 5,
  perPlayerToAct: 1,
} as const;

/** Where an opponent is best pushed to. */
export const PUSH = { intoCrowd: 100, perMarker: 1, perRowInfield: -0.3, perSquareBack: 1, besideBall: -4 } as const;
