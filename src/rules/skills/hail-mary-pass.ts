import { onPitch } from '../pitch/pitch.js';
import { type Square, same, show } from '../pitch/square.js';
import { type Accuracy, passing, passOffers, refuseThrower, throwPass } from '../procedures/ball/pass.js';
import { passes } from '../procedures/rolls/test.js';
import { type Manoeuvre, wrongAction } from '../procedures/turn/manoeuvre.js';
import { offerSkill, useSkill } from '../referee/ask.js';
import type { Game, Rule } from '../referee/game.js';
import type { ActionOf } from '../state/actions.js';
import type { Player } from '../state/state.js';
import { rollFor, type Skill, skill } from './skill.js';

function inReach(game: Game, thrower: Player, to: Square): boolean {
  return game.state.weather !== 'blizzard' && onPitch(game.rules.pitch, to) && !same(to, thrower.at);
}

function* rollBlind(game: Game, player: Player): Rule<Accuracy> {
  return (yield* passes(game, { ...rollFor(hailMaryPass), for: 'pass', player, target: 2, modifiers: [] }))
    ? 'inaccurate'
    : 'fumbled';
}

const passingAnywhere: Manoeuvre<ActionOf<'pass'>> = {
  ...passing,
  candidates(game, activation) {
    const blind = passOffers(game, activation.player, (to) => inReach(game, activation.player, to));
    return blind.length > 0 ? blind : passing.candidates(game, activation);
  },
  refuse(game, activation, action) {
    if (!inReach(game, activation.player, action.to)) return passing.refuse(game, activation, action);
    return wrongAction(activation, passing, 'ACT-4') ?? refuseThrower(game, activation.player);
  },
  *perform(game, activation, action) {
    const { player: thrower } = activation;
    if (passing.refuse(game, activation, action)) useSkill(game, thrower, hailMaryPass);
    else {
      const prompt = `${show(action.to)} is in range of an ordinary pass. Throw a Hail Mary instead?`;
      const blind = inReach(game, thrower, action.to) && (yield* offerSkill(game, thrower, hailMaryPass, prompt));
      if (!blind) return yield* passing.perform(game, activation, action);
    }
    activation.over = true;
    yield* throwPass(game, { thrower, to: action.to, range: null }, rollBlind(game, thrower));
  },
};

export const hailMaryPass: Skill = skill({
  id: 'hail-mary-pass',
  category: 'passing',
  summary:
    'He may pass to any square, except in a blizzard. A 1 is a fumble and all else is inaccurate. It cannot be intercepted.',
  asked: 'used-by-default',
  manoeuvre: passingAnywhere,
});
