/** One line of the benchmark's table: a figure beside its baseline, both from the same run. */
export interface Row {
  what: string;
  baseline: string;
  measured: number;
  baselineMeasured: number;
  unit: string;
  /** `measured` over `baselineMeasured`. */
  ratio: number;
  target: string;
  met: boolean;
}
