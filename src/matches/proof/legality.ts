/** Whether today's rules give every entry its events. */

import { isDeepStrictEqual } from 'node:util';
import { compare, RulesDiffer, replay, resume } from '../../rules/referee/checkpoint.js';
import { byFace } from '../../rules/referee/dice.js';
import { restoration, restores } from '../../rules/referee/restore.js';
import { RULES_VERSION } from '../../rules/rulesets/rulesets.js';
import type { Event } from '../../rules/state/events.js';
import { isPlay, isRuling, type StoredEntry } from '../entry.js';
import { extend, foldLog, type Match } from '../match.js';
import { eventsOfRuling, refuseRuling } from '../rulings.js';
import { isSecret, withoutSecret } from '../secrets.js';
import { type Finding, firstFinding } from './finding.js';
import { withStandIns } from './stand-ins.js';

const NO_SECRET = { organisationId: '', externalId: null, diceSecret: '', diceSalt: '' };

export function checkRules(matchId: string, logged: readonly StoredEntry[]): Finding | undefined {
  const history: Match[] = [];
  let entries = logged;
  return firstFinding(logged, 'rules-differ', (_, seq) => {
    if (seq === 1) entries = withStandIns(logged);
    const entry = byFace(entries, seq);
    const before = history.at(-1);
    const after = before ? extend(before, [entry]) : foldLog({ id: matchId, ...NO_SECRET }, [entry]);
    history.push(after);
    try {
      if (before) checkEntry(before, entry, history);
      if (!before || restores(entry.events)) resume(after.checkpoint);
      return undefined;
    } catch (error) {
      if (!(error instanceof RulesDiffer)) throw error;
      const versions = `It was played under rules version ${entry.rulesVersion}, and this is version ${RULES_VERSION}.`;
      return `Today's rules would not give entry ${seq}: ${error.message}. ${versions} This alone is no sign of tampering.`;
    }
  });
}

function checkEntry(before: Match, { by, action, events }: StoredEntry, history: readonly Match[]): void {
  if (isPlay(action)) {
    if (!by.side) throw new RulesDiffer('no side took its action');
    replay(resume(before.checkpoint), { side: by.side, action, events });
  } else if (isRuling(action)) {
    const fault = refuseRuling(before, action);
    if (fault) throw new RulesDiffer(fault.replace(/\.$/, ''));
    compare(
      eventsOfRuling(before, action, action.type === 'rewind' ? history[action.seq - 1] : undefined).map(shapeOfHand),
      events.map(shapeOfHand),
    );
  } else if (action.type === 'restart-step') {
    if (!isDeepStrictEqual(restoration(before.checkpoint)[0], events[0]))
      throw new RulesDiffer('it restores another state than the start of the step');
  } else if (action.type !== 'reissue-token' || events.length > 0)
    throw new RulesDiffer(`a ${action.type} cannot do this here`);
}

/** A hand is left out of the comparison: in a live match it may be only a stand-in. */
function shapeOfHand(event: Event): Event {
  if (event.type === 'replayed' && event.action.type === 'pick-play')
    return { ...event, action: { type: 'pick-play', plays: [] } };
  return isSecret(event) ? withoutSecret(event) : event;
}
