export interface Pair {
  home: string;
  /** Null is a bye. */
  away: string | null;
}
