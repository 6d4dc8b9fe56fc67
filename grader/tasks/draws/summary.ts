/** The quantiles that are checked. Those further out are visited too seldom for their error to be known. */
export const PROBABILITIES = [0.05, 0.25, 0.5, 0.75, 0.95];

export interface ColumnSummary {
  mean: number;
  sd: number;
  kurtosis: number;
  /** At `PROBABILITIES`. */
  quantiles: number[];
}

/** What marking knows of a posterior. */
export interface Summary {
  columns: ColumnSummary[];
  /** Two columns with a joint table: their correlation, and the mean and sd of their `concordance`. */
  pair?: { columns: [number, number]; correlation: number; mean: number; sd: number };
}

/** Positive where x and y lie on the same side of their means. Unlike a correlation's terms, it is bounded. */
export const concordance = (a: ColumnSummary, b: ColumnSummary, x: number, y: number): number =>
  Math.tanh((x - a.mean) / a.sd) * Math.tanh((y - b.mean) / b.sd);
