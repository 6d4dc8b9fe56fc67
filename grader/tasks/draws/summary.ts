/** What marking knows of a posterior, as plain data. */

/** The quantiles that are checked. Those further out are visited too seldom for their error to be known. */
export const PROBABILITIES = [0.05, 0.15, 0.25, 0.375, 0.5, 0.625, 0.75, 0.85, 0.95];

export interface ColumnSummary {
  mean: number;
  sd: number;
  kurtosis: number;
  /** At `PROBABILITIES`. */
  quantiles: number[];
  /** The probability below each quantile. Ties make it differ from `PROBABILITIES`. */
  shares: number[];
  /** Bounds that no right draw passes, where they are known. */
  lower?: number;
  upper?: number;
  /** What the key's draws are worth. Absent where it is exact. */
  ess?: number;
}

/** The mean and sd of each of a list of terms, and what the draws that gave them are worth. */
export interface Moments {
  means: number[];
  sds: number[];
  ess: number;
}

/** The linear map under which the posterior's columns are uncorrelated, and the radius that it gives. */
export interface Whitening {
  centres: number[];
  /** The inverse of the covariance matrix. */
  precision: number[][];
  radius: { centre: number; scale: number };
}

/** How some of the columns, or all, vary together. */
export interface JointSummary {
  columns: number[];
  pairs: Moments;
  /** Of each pair, in the order of `pairsOf`. */
  correlations: number[];
  whitened?: Whitening & Moments;
}

export interface Summary {
  columns: ColumnSummary[];
  joint?: JointSummary;
}

/** The marginal statistic that best tells a named mistake from the posterior, and its error under that mistake. */
export interface Telltale {
  statistic: number;
  error: number;
}

export interface Mistake extends Summary {
  telltale: Telltale;
}

/** All that draws are judged against. */
export interface Posteriors {
  /** The task's columns, with each vector as its elements. */
  names: string[];
  truth: Summary;
  mistakes: Record<string, Mistake>;
}

export const quantileAt = ({ quantiles }: ColumnSummary, p: number): number =>
  quantiles[PROBABILITIES.indexOf(p)];

/** The interquartile range of a normal distribution, in sds. */
const NORMAL_QUARTILES_APART = 1.349;

/** The sd of a normal with the column's quartiles, which heavy tails leave alone. */
export const scaleOf = (column: ColumnSummary): number =>
  (quantileAt(column, 0.75) - quantileAt(column, 0.25)) / NORMAL_QUARTILES_APART || column.sd;
