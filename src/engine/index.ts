/**
 * The rules engine as a library: `import { createMatch } from 'bb7-referee/engine'`. It has no I/O, clock or
 * randomness of its own. What is exported here only ever grows; docs/bots.md is its manual.
 */

export type { Bot } from '../analysis/bots.js';
export type { Square } from '../rules/pitch/square.js';
export type { Decision, Option } from '../rules/referee/options.js';
export type { Action } from '../rules/state/actions.js';
export type { Event } from '../rules/state/events.js';
export type { Player, Result, State } from '../rules/state/state.js';
export type { Side } from '../rules/state/words.js';
export type { TeamSheet } from '../rules/teams/team-sheet.js';
export { EngineError, type EngineErrorCode } from './engine-error.js';
export { bots, type Match, type Seat, type View } from './match.js';
export type { Seed } from './seeded-dice.js';
export { createMatch, type MatchSetup, matchFromView, presets, rulesets, type SideSetup } from './setup.js';
