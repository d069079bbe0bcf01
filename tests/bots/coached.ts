import { coachAnswer } from '../../src/analysis/coach/coach.js';
import { stateFrom } from '../../src/rules/position.js';
import { Referee } from '../../src/rules/referee/referee.js';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { playerOf } from '../../src/rules/state/board.js';
import { positionFrom } from '../support/given.js';

/**
 * The coach plays both sides from a position (written as for `given`) until home's turn ends, after any `first`
 * actions. A die is a 6 unless `dice` lists it by purpose, but armour holds.
 */
export function coached(position, dice = {}, first = []) {
  const referee = new Referee(stateFrom(rulesetOf(), undefined, positionFrom(position)));
  const roll = ({ for: purpose, count, sides }) =>
    Array.from({ length: count }, () => dice[purpose]?.shift() ?? (purpose === 'armour' ? 1 : Math.min(6, sides)));
  const events = [...referee.start(roll)];
  const actions = [];
  while (!events.some(({ type }) => type === 'turn-ended')) {
    const { side } = referee.question;
    const action = first[actions.length] ?? coachAnswer(referee.state, referee.question);
    actions.push(action);
    events.push(...referee.apply(side, referee.resolve(action), roll));
  }
  return {
    state: referee.state,
    actions,
    sent: (type) => actions.filter((action) => action.type === type),
    rolls: (purpose) => events.filter((event) => event.type === 'rolled' && event.for === purpose),
    player: (id) => playerOf(referee.state, id),
  };
}
