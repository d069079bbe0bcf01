import { BLOCK_RESULTS, type BlockResult } from '../../rules/odds/block-results.js';
import { total } from '../../rules/odds/ratio.js';
import { Budget, TooMuchWork } from '../../rules/odds/rehearsal.js';
import { type ActionOf, DECLINE } from '../../rules/state/actions.js';
import { playerOf } from '../../rules/state/board.js';
import { type Attempt, attempt, blockResult, type Depth, felling, rollsOf, type Stage } from './attempt.js';
import { type BlockOdds, type Chance, chanceOf } from './shapes.js';

/** For the two blocks of a Frenzy, and any ball that bounces between them. */
const SECOND_BLOCK_WORK = 3000;

export function blockOdds(stage: Stage, action: ActionOf<'block'>): BlockOdds {
  const { skills } = playerOf(stage.state, stage.player);
  if (stage.rules.skills.kit(skills).pressesOn.length === 0) return oddsTo(stage, action, 'first');
  try {
    return oddsTo({ ...stage, budget: new Budget(SECOND_BLOCK_WORK) }, action, 'both');
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    return { ...oddsTo(stage, action, 'first'), estimated: true };
  }
}

function oddsTo(stage: Stage, action: ActionOf<'block'>, depth: Depth): BlockOdds {
  const { player, state } = stage;
  const aim = felling(stage, depth);
  let offered = false;
  const bare = attempt(stage, action, aim, (_, { kind }) => {
    offered ||= kind === 'reroll';
    return kind === 'reroll' ? DECLINE : undefined;
  });
  const keen = offered ? attempt(stage, action, aim) : bare;
  const [keenly, barely] = [chancesIn(keen, player), chancesIn(bare, player)];
  const compared = bare.ways[0]?.game.all('strengths-compared')[0];
  return {
    player,
    target: action.target,
    secondTarget: action.secondTarget,
    dice: compared?.dice ?? 0,
    chooser: compared?.chooser ?? playerOf(state, player).side,
    attack: compared?.attack ?? null,
    defence: compared?.defence ?? null,
    rolls: rollsOf(stage, { ...bare, worked: [] }),
    chance: chanceOf(keen.chance),
    outcomes: BLOCK_RESULTS.toReversed().map((result) => ({
      result,
      chance: keenly(result),
      withoutReroll: barely(result),
    })),
  };
}

function chancesIn({ ways }: Attempt, player: string): (result: BlockResult) => Chance {
  const results = ways.map(({ game, chance }) => ({ result: blockResult(game, player), chance }));
  return (wanted) => chanceOf(total(results.filter(({ result }) => result === wanted)));
}
