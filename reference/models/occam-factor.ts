/** H₀: θ = 0, against H₁: θ uniform over a range that includes 0, when the posterior under H₁ is normal. */
import { normal } from "../distributions/normal.ts";
import { uniform } from "../distributions/uniform.ts";
import { requirePositive, requireThat } from "../domain.ts";
import { savageDickeyLogBayesFactor } from "../inference/bayes-factors.ts";
import { findRoot } from "../numerics/roots.ts";

/** ln B₀₁ = ln(width / (sd √(2π))) − mean² / (2 sd²): the Occam factor, less the misfit. width, sd > 0. */
export function zeroValueLogBayesFactor(mean: number, sd: number, priorWidth: number): number {
  return savageDickeyLogBayesFactor(uniform(0, priorWidth), normal(mean, sd), 0);
}

/** At this many sds from zero, the misfit outweighs any ratio of doubles. */
const DECISIVE_SIGMAS = 100;

/**
 * The sd below `mean` > 0 at which B₀₁ = 1, so that any more precise measurement favours H₁.
 * It exists for priors wider than mean √(2πe); narrower ones favour H₁ whatever the sd.
 */
export function breakEvenSd(mean: number, priorWidth: number): number {
  requirePositive("mean", mean);
  const logBayesFactor = (sd: number): number => zeroValueLogBayesFactor(mean, sd, priorWidth);
  requireThat(logBayesFactor(mean) > 0, `a prior of width ${priorWidth} is favoured over zero at every sd`);
  return findRoot(logBayesFactor, mean / DECISIVE_SIGMAS, mean);
}
