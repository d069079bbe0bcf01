// A search bot on the engine library. Before each action it tries a few, plays the rest of the turn out with other
// dice, and takes the one that leaves it best placed. Usage: node examples/search-bot.mjs [seed] [turns a half]
import { createMatch, matchFromView } from 'bb7-referee/engine';

const [seed = '1', turns = '8'] = process.argv.slice(2);
const SIDE = 'home';
const TRIALS = 3;

/** Touchdowns count most, then who has the ball and how far up the pitch it is. */
function worth({ home, away, ball }) {
  const possession = ball.carrier === null ? 0 : ball.carrier.startsWith(SIDE) ? 10 : -10;
  return 100 * (home.score - away.score) + possession + (ball.at?.x ?? 0);
}

function playOut(view, action, trial) {
  // Made from its own view, with a seed of its own, the copy knows neither the real dice nor the opponent's secrets.
  const copy = matchFromView(view, { seed: trial });
  let events = copy.apply(action);
  while (copy.deciding && !events.some(({ type }) => type === 'turn-ended')) events = copy.apply(copy.suggest('coach'));
  return worth(copy.view(SIDE).state);
}

/** The built-in coach's choice, against acting with the ball carrier at once. */
function search(match) {
  const view = match.view(SIDE);
  const advice = match.suggest('coach');
  if (view.decision.kind !== 'turn') return advice;
  const withBall = match
    .options()
    .filter(({ action }) => action.player === view.state.ball.carrier && action.as === 'move');
  if (withBall.length === 0) return advice;
  const scored = [advice, withBall[0].action].map((action) => {
    const trials = Array.from({ length: TRIALS }, (_, trial) => playOut(view, action, trial));
    return { action, total: trials.reduce((sum, each) => sum + each) };
  });
  return scored.sort((a, b) => b.total - a.total)[0].action;
}

const match = createMatch({
  seed,
  options: { turnsPerHalf: Number(turns) },
  home: { team: { preset: 'skaven' } },
  away: { team: { preset: 'orc' } },
});
while (match.deciding) match.apply(match.deciding === SIDE ? search(match) : match.suggest('random'));

const { score } = match.result;
console.log(`The search bot's Skaven ${score.home}, the random bot's Orcs ${score.away}.`);
