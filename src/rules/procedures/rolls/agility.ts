import type { Square } from '../../pitch/square.js';
import type { Game } from '../../referee/game.js';
import { rollFor } from '../../skills/skill.js';
import { skillsOf } from '../../skills/skill-book.js';
import { markers, opponentsOf } from '../../state/board.js';
import type { Modifier } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import type { Band, Weather } from '../../state/words.js';
import type { Test } from './test.js';

export interface AgilityRoll {
  readonly for: 'dodge' | 'pick-up' | 'pass' | 'catch' | 'intercept' | 'landing' | 'hypnotic-gaze';
  readonly rule: string;
  readonly player: Player;
  /** The square whose tackle zones count. */
  readonly at: Square;
  /** What the kind of roll is worth by itself. */
  readonly base: { readonly value: number; readonly because: string } | null;
  /** For a dodge: the opponents whose tackle zones he is leaving. */
  readonly leaving?: readonly Player[];
  /** For a pass: the band that it counts as. */
  readonly band?: Band;
  /** An opponent whose tackle zone does not count. */
  readonly ignoring?: Player;
}

const WEATHER: Partial<Record<Weather, { rolls: readonly string[]; modifier: Modifier }>> = {
  'very-sunny': { rolls: ['pass'], modifier: { rule: 'WEA-3', value: -1, because: 'the sun' } },
  'pouring-rain': {
    rolls: ['pick-up', 'catch', 'intercept'],
    modifier: { rule: 'WEA-5', value: -1, because: 'the rain' },
  },
};

/** AG-1 */
export function agilityTarget(agility: number): number {
  return Math.max(1, 7 - agility);
}

/** AG-3: an agility roll with every modifier that applies. */
export function agilityTest(game: Game, roll: AgilityRoll): Test {
  const { player } = roll;
  const fixed = skillsOf(game, player).fixes.find((skill) => skill.fixes.roll === roll.for);
  if (fixed) return { player, ...rollFor(fixed), for: roll.for, target: fixed.fixes.needed, modifiers: [] };
  const modifiers = modifiersOf(game, roll);
  return { player, for: roll.for, rule: roll.rule, target: agilityTarget(player.ag), modifiers, against: roll.leaving };
}

function modifiersOf(game: Game, roll: AgilityRoll): Modifier[] {
  const { state } = game;
  const { player, base } = roll;
  const modifiers: Modifier[] = [];
  const add = (rule: string, value: number, because: string): void => {
    if (value !== 0) modifiers.push({ rule, value, because });
  };

  if (base) add('AG-3', base.value, base.because);
  const unbothered = skillsOf(game, player).ignoresTackleZones.find((it) => it.ignoresTackleZones.includes(roll.for));
  const zones = markers(state, player, roll.at).filter((marker) => marker !== roll.ignoring);
  for (const marker of zones) add('AG-3', -1, `the tackle zone of ${marker.id}`);
  if (unbothered) add(unbothered.rule, zones.length, unbothered.name);

  const weather = WEATHER[state.weather];
  if (weather?.rolls.includes(roll.for)) modifiers.push(weather.modifier);
  for (const skill of skillsOf(game, player).modifies) add(skill.rule, skill.modifies(roll), skill.name);
  for (const opponent of opponentsOf(state, player)) {
    if (!opponent.at) continue;
    for (const skill of skillsOf(game, opponent).hinders) {
      add(skill.rule, skill.hinders(roll, opponent), `the ${skill.name} of ${opponent.id}`);
    }
  }
  return modifiers;
}
