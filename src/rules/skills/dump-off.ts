import type { Square } from '../pitch/square.js';
import { passOffers, refuseThrower, throwMeasuredPass } from '../procedures/ball/pass.js';
import { bandShift, type Range, rangeOf } from '../procedures/ball/reach.js';
import { ask, offerSkill, refusal } from '../referee/ask.js';
import { type Hooks, rollFor, type Skill, skill } from './skill.js';

export const dumpOff: Skill = skill({
  id: 'dump-off',
  name: 'Dump-Off',
  category: 'passing',
  summary: 'When a block is declared on him, he may first throw a Quick Pass. It is never a turnover.',
  asked: 'declined-by-default',
  whenTargeted: dumpOffBy('counted'),
});

/** The skill, for a ruleset that tells a Quick Pass by the band that it measures or the one that it counts as. */
export function dumpOffBy(band: keyof Range): Hooks['whenTargeted'] {
  return function* (game, thrower, { attacker, second }) {
    if (second || refuseThrower(game, thrower)) return;
    const inReach = (to: Square): boolean => rangeOf(game, thrower, to, bandShift(game, thrower))?.[band] === 'quick';
    const offers = passOffers(game, thrower, inReach);
    const [first] = offers;
    if (
      !first ||
      !(yield* offerSkill(
        game,
        thrower,
        dumpOff,
        `${attacker.id} is blocking ${thrower.id}. Use Dump-Off to pass first?`,
      ))
    )
      return;

    const { to } = yield* ask(game, {
      side: thrower.side,
      kind: 'dump-off',
      rule: dumpOff.rule,
      prompt: `Where does ${thrower.id} throw the ball?`,
      about: thrower.id,
      offers,
      default: first.action,
      refuse: (action) =>
        action.type === 'pass' && inReach(action.to)
          ? null
          : refusal(dumpOff.rule, 'A Dump-Off is a pass to a square within Quick range.'),
    });
    yield* throwMeasuredPass(game, thrower, to, rollFor(dumpOff).source, attacker);
  };
}
