import type { EventOf } from './events.js';
import type { Lineup, PlayerProfile } from './lineup.js';
import type { Player, State, Team } from './state.js';
import type { Side } from './words.js';

/** PRE-3: the state that a match's first event describes. */
export function newState({ ruleset, options, home, away }: EventOf<'match-created'>): State {
  return {
    ruleset,
    options,
    phase: 'pre-match',
    step: 'ready',
    half: 1,
    active: null,
    kicking: null,
    firstKicker: null,
    weather: 'nice',
    gate: null,
    ball: { at: null, carrier: null, landing: null, bouncing: false },
    activation: null,
    lastActor: null,
    bonusTurn: false,
    turnover: false,
    scored: null,
    effects: [],
    home: newTeam('home', home),
    away: newTeam('away', away),
    result: null,
  };
}

// Fields are named one by one, so that every team and player has one shape whatever order the log holds them in.
function newTeam(side: Side, lineup: Lineup): Team {
  return {
    name: lineup.name,
    race: lineup.race,
    rating: lineup.rating,
    fanFactor: lineup.fanFactor,
    assistantCoaches: lineup.assistantCoaches,
    cheerleaders: lineup.cheerleaders,
    absent: lineup.absent ?? [],
    score: 0,
    turn: 0,
    rerolls: lineup.rerolls,
    rosterRerolls: lineup.rerolls,
    rerollUsed: false,
    apothecary: lineup.apothecary,
    wizard: lineup.wizard,
    spells: lineup.wizard ? 1 : 0,
    playsHeld: 0,
    specialPlays: [],
    measureHeld: false,
    desperateMeasure: null,
    standingAnswers: [],
    declared: [],
    conditions: [],
    players: lineup.players.map((profile) => newPlayer(side, profile)),
  };
}

export function newPlayer(side: Side, { number, name, position, ma, st, ag, av, skills }: PlayerProfile): Player {
  return {
    id: `${side}-${number}`,
    side,
    number,
    name,
    position,
    status: 'reserve',
    at: null,
    ma,
    st,
    ag,
    av,
    skills,
    base: { ma, st, ag, av, skills },
    conditions: [],
    acted: false,
    skillsUsed: [],
    played: false,
  };
}
