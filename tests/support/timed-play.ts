/** Matches played straight on the log's fold, with no server, at whatever times a test gives. */
import { draftMatch } from '../../src/matches/create.js';
import { seal } from '../../src/matches/entry.js';
import { extend, foldLog } from '../../src/matches/match.js';
import { play } from '../../src/matches/submit.js';
import { tableOf } from '../../src/matches/table.js';
import { creation, newMatch } from '../../src/rules/new-match.js';
import { stateFrom } from '../../src/rules/position.js';
import { Referee } from '../../src/rules/referee/referee.js';
import { restoration } from '../../src/rules/referee/restore.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { positionFrom } from './given.js';
import { linemen } from './scripted-match.js';

async function logOf(events, terms) {
  const { header, draft } = await draftMatch('', terms, async () => ({ events }));
  // Table dice take no seed, and what the server rolls for them must repeat too.
  return foldLog({ ...header, diceSecret: 'fixed' }, [seal(draft, { seq: 0, hash: header.id }, new Date(0))]);
}

export const startLog = (fixture, terms) => logOf(newMatch(fixture).events, terms);

/** A match with table dice that starts, as a fork does, from a position in the form that `given` takes. */
export function startAt(position, terms = {}) {
  const state = () => stateFrom(sevens, undefined, positionFrom(position));
  const opening = new Referee(state()).start(() => []);
  const created = creation({ ruleset: sevens, home: linemen(), away: linemen() });
  const events = [created, ...restoration({ stepStart: state(), opening, plays: [] })];
  return logOf(events, { dice: { mode: 'table' }, ...terms });
}

/** The match after one more entry, made at a time in milliseconds. Nothing here reads the chain, so it is not hashed. */
export function after(match, { referee, ...draft }, at = 0) {
  const next = extend(match, [{ ...draft, seq: match.seq + 1, at: new Date(at).toISOString(), hash: '' }]);
  tableOf(next, referee);
  return next;
}

export const byCoach = (match, action) => play(match, { kind: 'coach', side: tableOf(match).question.side }, action);

export const roll = (...values) => ({ type: 'roll', values });

export const playAll = (match, actions, at = 0) =>
  actions.flat().reduce((each, action) => after(each, byCoach(each, action), at), match);
