/** Whether chains agree: near 1 if so, and above it if not. Each is NaN where nothing varies. */
import { requireCount } from "../domain.ts";
import { halvesOf, packDraws, ranksOf } from "./block.ts";
import { gelmanRubinOf, rankRHatOf } from "./block-diagnostics.ts";
import { type Chains, requireChains, sortDraws } from "./chains.ts";

/**
 * Gelman and Rubin's (1992) √(((n − 1) W / n + B / n) / W), for at least two chains of n ≥ 2 draws.
 * W is the mean of the chains' variances, and B / n the variance of their means.
 */
export function gelmanRubin(chains: Chains): number {
  requireCount("the number of chains", chains.length, 2);
  requireChains(chains, 2);
  return gelmanRubinOf({ draws: packDraws(chains), length: chains[0].length });
}

/**
 * Rank-normalised split R-hat, for one chain or more of at least 4 draws. It is the greater of two: that of
 * the draws, which sees chains in different places, and that of their distances from the median, which sees
 * chains of different widths.
 */
export function rankRHat(chains: Chains): number {
  requireChains(chains, 4);
  const halves = halvesOf(chains);
  return rankRHatOf(halves, ranksOf(halves), sortDraws(chains));
}
