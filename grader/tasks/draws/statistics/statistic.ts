/** In the order in which feedback leads with them, since an earlier fault also upsets the later statistics. */
export const ASPECTS = ["marginal", "support", "correlation", "spread", "residual", "radius"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** A mean over the draws, beside its value under a posterior. */
export interface Statistic {
  aspect: Aspect;
  /** The one that it is about, or the two of a pair. */
  columns: number[];
  /** In sds of a single draw, so that its standard error is one over the root of the effective sample size. */
  error: number;
  /** Of the columns that it draws on. */
  ess: number;
  /** Of the key, or Infinity. */
  keyEss: number;
  /** What it is the mean of, bounded, chain by chain, for estimating its own effective sample size. */
  terms(): number[][];
}
