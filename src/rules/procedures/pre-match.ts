import { drawMeasures } from '../plays/dealing.js';
import { choose, insist, notAnAnswer } from '../referee/ask.js';
import { pickAtRandom, rollTotal } from '../referee/dice.js';
import type { Game, Question, Rule } from '../referee/game.js';
import { other, SIDES, type Step, type Weather } from '../state/words.js';

const READY = { type: 'ready' } as const;

/** No die is rolled until both coaches have had their chance to add a nonce. */
export function* getReady(game: Game): Rule<Step> {
  for (const side of SIDES) {
    const question: Question = {
      side,
      kind: 'ready',
      rule: 'PRE-1',
      prompt: 'Are you ready? Add a nonce of your own, and the server cannot have picked the dice.',
      offers: [{ action: READY }],
      default: READY,
      refuse: (action) => (action.type === 'ready' ? null : notAnAnswer(question, action)),
    };
    yield* insist(game, question);
  }
  return 'pre-match';
}

/** PRE-1 */
export function* preMatch(game: Game): Rule<Step> {
  let total = 0;
  for (const side of SIDES) {
    total += yield* rollTotal(game, { for: 'gate', rule: 'CAM-2', count: game.state[side].fanFactor, side });
  }
  game.emit({ type: 'gate-counted', fans: total * game.rules.fansPerPip });
  yield* rollWeather(game);
  yield* drawMeasures(game);
  return 'picks';
}

const BAD_WEATHER: Record<number, Weather> = {
  2: 'sweltering-heat',
  3: 'very-sunny',
  11: 'pouring-rain',
  12: 'blizzard',
};

/** WEA-1 */
export function* rollWeather(game: Game): Rule {
  const total = yield* rollTotal(game, { for: 'weather', rule: 'WEA-1', count: 2 });
  game.emit({ type: 'weather-set', weather: BAD_WEATHER[total] ?? 'nice' });
}

/** PRE-2. The coin is a die of two faces: 1 for home, 2 for away. */
export function* toss(game: Game): Rule<Step> {
  const side = yield* pickAtRandom(game, { for: 'toss', rule: 'PRE-2' }, SIDES);
  game.emit({ type: 'toss-won', side });
  const [kick, receive] = [
    { type: 'choose-toss', choice: 'kick' } as const,
    { type: 'choose-toss', choice: 'receive' } as const,
  ];
  const { choice } = yield* choose<typeof kick | typeof receive>(game, {
    side,
    kind: 'toss',
    rule: 'PRE-2',
    prompt: 'You won the toss. Kick or receive?',
    choices: [kick, receive],
    default: receive,
  });
  game.emit({ type: 'drive-started', kicking: choice === 'kick' ? side : other(side) });
  return 'kickers-setup';
}
