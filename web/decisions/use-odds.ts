import { type Option, type Schemas, type Square, unwrap } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { percent, show, titleCase } from '../common/words.js';
import type { Asked } from './answering.js';

/** The service's odds for one answer, in words. */
export interface Forecast {
  readonly chance: number;
  /** Short enough for a square. What is certain has none. */
  readonly badge: string | undefined;
  readonly path?: readonly Square[];
  readonly lines: readonly string[];
}

export type Forecasts = (option: Option, to?: Square) => Forecast | undefined;

interface Attempt {
  readonly chance: Schemas['Chance'];
  readonly rolls: readonly Schemas['RollAhead'][];
  readonly estimated?: boolean;
}

function forecastOf({ chance, rolls, estimated }: Attempt, ...more: string[]): Forecast {
  const { numerator, denominator } = chance;
  const share = numerator / denominator;
  const exact = denominator > 1 && denominator < 10_000 ? ` (${numerator}/${denominator})` : '';
  const needs = rolls.map((roll) => `${titleCase(roll.for)}${roll.needed ? ` ${roll.needed}+` : ''}`).join(', ');
  return {
    chance: share,
    badge: share < 1 ? percent(share) : undefined,
    lines: [`${estimated ? 'about ' : ''}${percent(share)}${exact}`, needs || 'no roll', ...more],
  };
}

function ofBlock(block: Schemas['BlockOdds']): Forecast {
  const { dice, chooser, attack, defence, outcomes, player } = block;
  const against = dice > 1 && !player.startsWith(chooser);
  const { chance, lines } = forecastOf(block);
  return {
    chance,
    badge: `${against ? '−' : ''}${dice}d ${percent(chance)}`,
    lines: [
      `${dice} ${dice === 1 ? 'die' : 'dice'}${against ? ', and your opponent picks' : ''}`,
      ...(attack && defence ? [`ST ${attack.total} v ${defence.total}`] : []),
      ...(block.rolls.length > 0 ? lines.slice(1) : []),
      ...outcomes
        .filter((outcome) => outcome.chance.numerator > 0)
        .map((outcome) => `${outcome.result.replaceAll('-', ' ')} ${percent(outcome.chance.decimal)}`),
    ],
  };
}

function ofPass(pass: Schemas['PassOdds']): Forecast {
  const threats = pass.interceptors.map(({ player, needed }) => `${player} intercepts on ${needed}+`);
  return forecastOf(pass, ...(pass.band ? [`range: ${pass.band.replaceAll('-', ' ')}`] : []), ...threats);
}

function find(odds: Schemas['MatchOdds'], { action }: Option, square: Square | undefined): Forecast | undefined {
  const aim = square ?? ('to' in action ? action.to : undefined);
  const there = ({ to }: { to: Square }): boolean => aim !== undefined && show(to) === show(aim);
  switch (action.type) {
    case 'move': {
      const path = odds.paths.find(there);
      return path && { ...forecastOf(path), path: path.path };
    }
    case 'leap':
      return odds.leaps.filter(there).map((leap) => forecastOf(leap))[0];
    case 'pass':
      return odds.passes.filter(there).map(ofPass)[0];
    case 'hand-off':
      return odds.handOffs.filter(({ target }) => target === action.target).map((it) => forecastOf(it))[0];
    case 'block':
      return odds.blocks
        .filter((it) => it.target === action.target && it.secondTarget === action.secondTarget)
        .map(ofBlock)[0];
    default:
      return undefined;
  }
}

export function hasOdds({ action }: Option): boolean {
  return ['move', 'leap', 'pass', 'hand-off', 'block'].includes(action.type);
}

/** The odds come a moment after the decision. It can be answered without them. */
export function useOdds({ api, view: { id, seq }, decision }: Asked): Forecasts {
  const wanted = decision?.options?.some(hasOdds) ?? false;
  const { value } = useLoad(
    async () =>
      wanted ? unwrap(api.GET('/v1/matches/{id}/odds', { params: { path: { id }, query: { at: seq } } })) : undefined,
    [id, seq, wanted],
  );
  return (option, to) => (value?.seq === seq ? find(value, option, to) : undefined);
}
