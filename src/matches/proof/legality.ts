/** Whether today's rules give every entry its events. */

import { isDeepStrictEqual } from 'node:util';
import { compare, mannerOf, RulesDiffer, replay, resume, startsStep } from '../../rules/referee/checkpoint.js';
import { byFace } from '../../rules/referee/dice.js';
import type { Dice, Referee } from '../../rules/referee/referee.js';
import { restart, restores } from '../../rules/referee/restore.js';
import { RULES_VERSION } from '../../rules/rulesets/rulesets.js';
import type { Event } from '../../rules/state/events.js';
import { isOverdue } from '../clock.js';
import { isPlay, isRuling, type StoredEntry } from '../entry.js';
import { hasTableDice, type Match } from '../match.js';
import { eventsOfRuling, refuseRuling } from '../rulings.js';
import { hideInEntry, type Sight } from '../secrets.js';
import { eventsOfUndo } from '../undo.js';
import { type Finding, firstFinding } from './finding.js';
import { History } from './history.js';
import { withStandIns } from './stand-ins.js';

export function checkRules(matchId: string, logged: readonly StoredEntry[]): Finding | undefined {
  let entries = logged;
  const history = new History(matchId);
  const asOf = (seq: number): Match => history.at(seq);
  let match: Match | undefined;
  // One referee lasts a step. The next starts from the log's own state, as in live play.
  let referee: Referee | undefined;

  // Folding runs no rule, so an entry that cannot be folded is not one that any release wrote.
  return firstFinding(logged, 'unreadable-entry', (_, seq) => {
    if (seq === 1) entries = withStandIns(logged);
    const entry = byFace(entries, seq);
    const { by, action, events } = entry;
    const before = match;
    match = history.add(entry);
    try {
      if (before) checkTime(before, entry);
      if (before && isPlay(action)) {
        if (!by.side) throw new RulesDiffer('no side took its action');
        referee ??= resume(before.checkpoint);
        checkManner(before, entry, referee);
        replay(referee, { side: by.side, action, events });
      } else if (before) checkBesideTheGame(before, entry, asOf);
      if (events.some(startsStep)) referee = undefined;
      if (!before || restores(events)) referee = resume(match.checkpoint);
      return undefined;
    } catch (error) {
      const why = error instanceof RulesDiffer ? error.message : 'it names something that they do not have';
      return {
        code: 'rules-differ',
        detail: `Today's rules would not give entry ${seq}: ${why}. ${whyRulesMayDiffer(entry)}`,
      };
    }
  });
}

function whyRulesMayDiffer({ rulesVersion }: StoredEntry): string {
  if (rulesVersion === RULES_VERSION) {
    return `It was played under rules version ${RULES_VERSION}, which is also this release's. So either a rule was changed without a new version, or it was misapplied then.`;
  }
  return `It was played under rules version ${rulesVersion}, and this is version ${RULES_VERSION}. A release with that version can check it.`;
}

/** The clock plays when the deadline has passed, and nobody else does. */
function checkTime(before: Match, { at, by, action }: StoredEntry): void {
  const late = isOverdue(before, new Date(at));
  if (by.kind === 'clock' && !late) throw new RulesDiffer('the clock plays before any deadline has passed');
  if (by.kind !== 'clock' && late && action.type !== 'restart-step')
    throw new RulesDiffer('it was accepted after the deadline');
}

/** A replay takes its manner from the events, so here they are held to the match's terms. */
function checkManner(before: Match, { by, action, events, seals = [] }: StoredEntry, referee: Referee): void {
  const { tableDice, expired } = mannerOf(events);
  if (tableDice && !hasTableDice(before)) throw new RulesDiffer('it asks for table dice in a match without them');
  if (expired !== (by.kind === 'clock' ? before.clock?.per : undefined))
    throw new RulesDiffer("the time that runs out is not the clock's");
  const isStandIn = action.type === 'pick-play' && seals.some(({ salt }) => salt === undefined);
  if (!expired || isStandIn || !referee.question) return;
  // Through JSON, as the logged action has been.
  const due: unknown = JSON.parse(JSON.stringify(referee.resolve(referee.question.default)));
  if (!isDeepStrictEqual(action, due)) throw new RulesDiffer('the clock plays something other than the default');
}

/** An entry that the rules did not play: a ruling, an undo, a restart or a new token. */
function checkBesideTheGame(before: Match, entry: StoredEntry, asOf: (seq: number) => Match): void {
  const { by, action, events } = entry;
  if (isRuling(action)) {
    if (by.kind !== 'commissioner') throw new RulesDiffer('only a commissioner makes a ruling');
    const fault = refuseRuling(before, action);
    if (fault) throw new RulesDiffer(fault.replace(/\.$/, ''));
    compareWith(entry, eventsOfRuling(before, action, action.type === 'rewind' ? asOf(action.seq) : undefined));
  } else if (action.type === 'undo') {
    const { undoable } = before;
    if (by.kind !== 'coach' || undoable?.side !== by.side) throw new RulesDiffer('its side has no action to take back');
    compareWith(entry, eventsOfUndo(undoable.side, asOf(undoable.seq - 1)));
  } else if (action.type === 'restart-step')
    compareWith(entry, restart(before.checkpoint, newDiceIn(events), hasTableDice(before)).events);
  else if (action.type !== 'reissue-token' || events.length > 0)
    throw new RulesDiffer(`a ${action.type} cannot do this here`);
}

/** A hand that is still sealed is only a stand-in, so it is left out of the comparison. */
function compareWith(entry: StoredEntry, due: Event[]): void {
  const isOpen: Sight = (side) => !entry.seals?.some((seal) => seal.side === side && seal.salt === undefined);
  const [ours, theirs] = [hideInEntry({ ...entry, events: due }, isOpen).events, hideInEntry(entry, isOpen).events];
  compare(ours, theirs);
  // `compare` lets a log lack a field that was added since, but what goes back must bring back the whole hand and every die.
  const kept = (events: Event[]): string =>
    events
      .map((it) => (it.type === 'hand-restored' ? [it.plays, it.measure] : it.type === 'rolled' && it.reused === true))
      .join(';');
  if (kept(ours) !== kept(theirs)) throw new RulesDiffer('it goes back to other secrets or dice than there were');
}

function newDiceIn(events: readonly Event[]): Dice {
  const rolls = events.filter((event) => event.type === 'rolled').filter(({ reused }) => !reused);
  return (call) => {
    const roll = rolls.shift();
    if (roll?.for === call.for && roll.values.length === call.count) return roll.values;
    throw new RulesDiffer(`the log has no ${call.for} roll where the rules ask for one`);
  };
}
