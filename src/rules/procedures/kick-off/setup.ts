import { inOwnZone, lineOf, onLineOfScrimmage, wideZoneOf } from '../../pitch/pitch.js';
import { same, show } from '../../pitch/square.js';
import { insist, notAnAnswer, refusal } from '../../referee/ask.js';
import type { Game, Offer, Question, Refusal, Rule } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import type { ActionOf, Placement } from '../../state/actions.js';
import { fielded, reserves, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import type { Side } from '../../state/words.js';
import { arrange, FORMATIONS } from './formations.js';

type Setup = ActionOf<'setup'>;

/** SET-4 */
export const ON_THE_LINE = 3;

export function setUp(game: Game, side: Side): Rule {
  return askForSetup(game, side, reserves(game.state, side), 'Set up your team.', []);
}

/** KO-4: the same players, in any legal formation. */
export function setUpAgain(game: Game, side: Side): Rule {
  const players = fielded(game.state, side);
  const placements = players.map((player) => ({ player: player.id, at: squareOf(player) }));
  const stay = { action: { type: 'setup', placements } as const, name: { id: 'setup:stay', label: 'Stay as you are' } };
  return askForSetup(game, side, players, 'Perfect Defence: you may set the same players up again.', [stay]);
}

function* askForSetup(game: Game, side: Side, available: Player[], prompt: string, first: Offer<Setup>[]): Rule {
  const { pitch } = game.rules;
  const { wideZoneLimit } = game.state.options;
  const chosen = available.slice(0, game.rules.playersFielded);
  const samples = FORMATIONS.map((formation) => ({
    action: { type: 'setup', placements: arrange(formation, pitch, side, chosen, wideZoneLimit > 0) } as const,
    name: { id: `setup:${formation.id}`, label: formation.label },
  }));
  const offers = [...first, ...samples];
  const [usual] = offers;
  if (!usual) throw new Error('there is no formation');

  const question: Question<Setup> = {
    side,
    kind: 'setup',
    rule: cite(game, 'SET-2'),
    prompt,
    accepts:
      `Any ${chosen.length} of ${available.map(({ id }) => id).join(', ')}, each on a square of his own in ${zoneOf(game, side)}, ` +
      `with at least ${Math.min(ON_THE_LINE, chosen.length)} on ${lineText(game, side)} and at most ${wideZoneLimit} in each wide zone.`,
    offers,
    default: usual.action,
    refuse: (action) =>
      action.type === 'setup'
        ? (refusePlayers(game, available, chosen.length, action.placements) ??
          refuseSquares(game, side, action.placements))
        : notAnAnswer(question, action),
  };
  const { placements } = yield* insist(game, question);
  game.emit({ type: 'set-up', side, placements });
}

function refusePlayers(game: Game, available: Player[], count: number, placements: Placement[]): Refusal | null {
  const rule = cite(game, 'SET-2');
  for (const [index, { player }] of placements.entries()) {
    if (!available.some(({ id }) => id === player)) {
      return refusal(rule, `${player} is not available. Choose from ${available.map(({ id }) => id).join(', ')}.`);
    }
    if (placements.findIndex((each) => each.player === player) < index)
      return refusal(rule, `${player} is placed twice.`);
  }
  return placements.length === count
    ? null
    : refusal(rule, `The team must field ${count} players, not ${placements.length}.`);
}

function refuseSquares(game: Game, side: Side, placements: Placement[]): Refusal | null {
  const { pitch } = game.rules;
  const { wideZoneLimit } = game.state.options;
  for (const [index, { player, at }] of placements.entries()) {
    if (!inOwnZone(pitch, side, at)) {
      return refusal(cite(game, 'SET-1'), `${player} is at ${show(at)}, but ${side} sets up in ${zoneOf(game, side)}.`);
    }
    if (placements.findIndex((each) => same(each.at, at)) < index)
      return refusal('GEN-2', `Two players are in ${show(at)}.`);
  }
  for (const zone of ['top', 'bottom']) {
    const count = placements.filter(({ at }) => wideZoneOf(pitch, at) === zone).length;
    if (count > wideZoneLimit) {
      return refusal(cite(game, 'SET-3'), `${count} players are in one wide zone, and the limit is ${wideZoneLimit}.`);
    }
  }
  const needed = Math.min(ON_THE_LINE, placements.length);
  const onLine = placements.filter(({ at }) => onLineOfScrimmage(pitch, side, at)).length;
  return onLine >= needed
    ? null
    : refusal(cite(game, 'SET-4'), `${needed} players must be on ${lineText(game, side)}, not ${onLine}.`);
}

function zoneOf({ rules: { pitch } }: Game, side: Side): string {
  const [low, high] = side === 'home' ? [0, pitch.homeLine] : [pitch.awayLine, pitch.length - 1];
  return `x ${low}-${high}, y 0-${pitch.width - 1}`;
}

function lineText({ rules: { pitch } }: Game, side: Side): string {
  return `the line of scrimmage (x ${lineOf(pitch, side)}, y ${pitch.wideZone}-${pitch.width - pitch.wideZone - 1})`;
}
