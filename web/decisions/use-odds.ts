import type { Option, Square } from '../common/api.js';
import type { Asked } from './answering.js';

/** The service's odds for one answer, in words. */
export interface Forecast {
  readonly chance?: number;
  /** Short enough for a square. */
  readonly badge?: string;
  readonly path?: readonly Square[];
  readonly lines: readonly string[];
}

export type Forecasts = (option: Option, to?: Square) => Forecast | undefined;

export function useOdds(_asked: Asked): Forecasts {
  return () => undefined;
}
