import { pickAtRandom, type Roll, rollTotal } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import { fielded } from '../../state/board.js';
import { type KickOffResult, other, SIDES, type Side, type Step } from '../../state/words.js';
import { type Contest, contest, contestWithoutTies } from '../contest.js';
import { startEffect } from '../effects.js';
import { injure } from '../harm/injury.js';
import { rollWeather } from '../pre-match.js';
import { advanceMarker, halfIsOver } from '../touchdown.js';
import { startTurn } from '../turn/turn.js';
import { quickSnap } from './quick-snap.js';
import { setUpAgain } from './setup.js';

interface TableEntry {
  readonly result: KickOffResult;
  readonly distanceDice?: number;
  /** Returns the next step, unless that is the ball's landing. */
  resolve?(game: Game, kicking: Side): Step | Rule<Step | undefined>;
}

const FANS = { fanFactor: 'Fan Factor' } as const;

/** KO-2 to KO-12, in order. */
export const KICK_OFF_TABLE: readonly TableEntry[] = [
  {
    result: 'riot',
    *resolve(game) {
      const turns = yield* rollCrowdDie(game, { for: 'riot', rule: cite(game, 'KO-2') });
      for (const side of SIDES) advanceMarker(game, side, turns, 'KO-2');
      return halfIsOver(game) ? 'drive-end' : undefined;
    },
  },
  {
    result: 'get-the-ref',
    *resolve(game, kicking) {
      const winner = yield* contest(game, kicking, { for: 'get-the-ref', rule: 'KO-3', count: 2, adds: FANS });
      for (const side of winner ? [winner] : SIDES) {
        startEffect(game, { condition: 'never-penalised', side, until: 'end-of-half', rule: 'KO-3' });
      }
      return undefined;
    },
  },
  {
    result: 'perfect-defence',
    *resolve(game, kicking) {
      yield* setUpAgain(game, kicking);
      return undefined;
    },
  },
  {
    result: 'cheering-fans',
    resolve: (game, kicking) =>
      winReroll(game, kicking, { for: 'cheering-fans', rule: 'KO-5', adds: { ...FANS, cheerleaders: 'cheerleaders' } }),
  },
  { result: 'bad-kick', distanceDice: 2 },
  {
    result: 'changing-weather',
    *resolve(game) {
      yield* rollWeather(game);
      return undefined;
    },
  },
  { result: 'quick-snap', resolve: (game, kicking) => quickSnap(game, other(kicking)) },
  {
    result: 'brilliant-coaching',
    resolve: (game, kicking) =>
      winReroll(game, kicking, {
        for: 'brilliant-coaching',
        rule: 'KO-9',
        adds: { assistantCoaches: 'assistant coaches' },
      }),
  },
  { result: 'blitz', resolve: (game, kicking) => startTurn(game, kicking, true) },
  {
    result: 'throw-a-rock',
    *resolve(game, kicking) {
      const roll = { for: 'throw-a-rock', rule: 'KO-11' };
      for (const side of yield* outnumbered(game, kicking, roll)) yield* injureAtRandom(game, side, 1, roll);
      return undefined;
    },
  },
  {
    result: 'pitch-invasion',
    *resolve(game, kicking) {
      const roll = { for: 'pitch-invasion', rule: 'KO-12' };
      for (const side of yield* outnumbered(game, kicking, roll)) {
        const victims = yield* rollCrowdDie(game, { ...roll, rule: cite(game, 'KO-12'), side });
        yield* injureAtRandom(game, side, victims, roll);
      }
      return undefined;
    },
  },
];

/** A D6, or in Sevens a D3, which is a D6 halved (GEN-6). */
function* rollCrowdDie(game: Game, roll: Roll): Rule<number> {
  return Math.ceil(((yield* rollTotal(game, roll)) * game.rules.crowdDie) / 6);
}

function* winReroll(game: Game, kicking: Side, terms: Contest): Rule<undefined> {
  const side = yield* contestWithoutTies(game, kicking, terms);
  game.emit({ type: 'rerolls-set', side, rerolls: game.state[side].rerolls + 1, rule: terms.rule });
}

/** The side whose fans lose, or both on a tie. */
function* outnumbered(game: Game, kicking: Side, roll: Roll): Rule<Side[]> {
  const winner = yield* contest(game, kicking, { ...roll, count: 2, adds: FANS });
  return winner ? [other(winner)] : [kicking, other(kicking)];
}

/** KO-14: different players, with no armour roll. */
function* injureAtRandom(game: Game, side: Side, count: number, roll: Roll): Rule {
  let spared = fielded(game.state, side);
  const everyoneHit = count >= spared.length;
  for (let hit = 0; hit < count && spared.length > 0; hit++) {
    const victim = yield* pickAtRandom(
      game,
      { ...roll, rule: 'GEN-6', side },
      everyoneHit ? spared.slice(0, 1) : spared,
    );
    spared = spared.filter((player) => player !== victim);
    yield* injure(game, victim, { cause: roll.for });
  }
}
