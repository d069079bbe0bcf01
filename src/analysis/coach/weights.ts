/** What the coach thinks things are worth, in points. Every choice that it makes compares sums of these. */

export const TOUCHDOWN = 100;
/** The least gain for which it acts at all. */
export const WORTHWHILE = 0.3;
/** One of its players goes down, and the turn ends. */
export const FALL = 9;
export const STANDING_UP = 3;

export const BALL = {
  held: 16,
  /** Added between its own end zone and the other. */
  wholePitch: 60,
  inScoringRange: 6,
  /** The share of its worth that is lost where he must run flat out in every turn that is left. */
  haste: 0.45,
  onSideline: -3,
  nearSideline: -0.5,
  marked: -2.5,
  /** The share of its worth that is left where there is no time to run it in, and where no turn is left at all. */
  tooLate: 0.3,
  lastTurn: 0.05,
  /** The least that picking it up is worth, since it keeps it from the opponents too. */
  fetched: 30,
  /** Each square that a player can still run once he has picked it up. */
  squareToSpare: 1.5,
  failedPickUp: 6,
  /** A pass or hand-off must beat keeping the ball by this much. */
  partingWithIt: 3,
} as const;

/** The share of the ball's worth that an opponent who can blitz the carrier takes away, and what scales it. */
export const THREAT = {
  blitzer: 0.14,
  perStrength: 0.03,
  eachFurther: 0.2,
  perRush: 0.75,
  ifMarked: 0.6,
  perEscort: 0.85,
  most: 0.5,
} as const;

/** Where a player without the ball should stand. */
export const STATION = {
  perSquareAway: -0.6,
  /** How many squares in front of the ball its escorts gather, and its defenders. */
  escortLead: 3,
  screenDepth: 2,
  cageCorner: 2,
  besideCarrier: 0.5,
  markingCarrier: 5,
  goalSide: 2,
  /** An escort who marks an opponent in the carrier's way. */
  tyingUp: 2,
  besideLooseBall: 3,
  markingReceiver: 3,
  assisting: 2.5,
  inContact: -0.6,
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

/** The turns that are left in the second half when it stops saving its spell and its measure. */
export const LATE_TURNS = 2;
/** What a spell or a measure must be expected to gain, before then and after. */
export const ONE_OFF = { early: 15, late: 2 } as const;

export const CARD = {
  /** What a Special Play must be expected to gain, to be worth a team re-roll. */
  price: 4,
  /** For a measure that is never better kept. */
  atOnce: 50,
  perStrengthInBlock: 4,
  perDodgeSpared: 10,
  /** The share of a knock-down that doubled strength adds. */
  doubledShare: 0.4,
} as const;

/** How it ranks players: to field them, to give one the ball, or to aim a measure. */
export const TALENT = { st: 3, ag: 2, ma: 1, skill: 1, asCarrier: 3 } as const;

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
