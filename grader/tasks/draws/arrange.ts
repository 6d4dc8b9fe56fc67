/** From the rows of files to chains in the order drawn, which is what Monte Carlo error is estimated from. */
import { autocovarianceUpTo } from "../../../reference/diagnostics/autocorrelation.ts";
import { normalScores } from "../../../reference/diagnostics/block.ts";
import { LEAST_DRAWS_FOR_ESS } from "../../../reference/diagnostics/effective-sample-size.ts";
import { maximum, range } from "../../../reference/numerics/arrays.ts";
import type { ChainFile } from "./input/table.ts";
import { withoutCopies } from "./repeats.ts";
import { type Chain, everyNth, lengthOf, pickRows, rowsIn, type Sample, stack } from "./sample.ts";

export interface Arranged {
  sample: Sample;
  /** How many walkers took turns in rows that had no labels, if any did. */
  unlabelledWalkers?: number;
  /** Rows that were dropped as copies of an earlier stretch. */
  copiedRows: number;
}

/** Puts numbered draws in order. The second draw to bear a number belongs to a second chain, and so on. */
function byIteration({ columns, iterations }: ChainFile): Sample {
  const inOrder = iterations.every((iteration, row) => row === 0 || iteration > iterations[row - 1]);
  if (inOrder || !iterations.every(Number.isInteger)) return [columns];
  const uses = new Map<number, number>();
  const chains: number[][] = [];
  iterations.forEach((iteration, row) => {
    const chain = uses.get(iteration) ?? 0;
    uses.set(iteration, chain + 1);
    chains[chain] ??= [];
    chains[chain].push(row);
  });
  return chains.map((rows) =>
    pickRows(
      columns,
      rows.sort((a, b) => iterations[a] - iterations[b]),
    ),
  );
}

const ROWS_SEARCHED_FOR_WALKERS = 30_000;

/** A flattened ensemble of W walkers shows itself in that a row resembles the one W back, more than its neighbour. */
function walkersIn(chain: Chain): number {
  const rows = Math.min(lengthOf(chain), ROWS_SEARCHED_FOR_WALKERS);
  const mostWalkers = Math.floor(rows / LEAST_DRAWS_FOR_ESS);
  let best = { walkers: 1, excess: Math.max(0.05, 7 / Math.sqrt(rows)) };
  if (mostWalkers < 2) return 1;
  for (const draws of chain) {
    const covariances = autocovarianceUpTo(normalScores(new Float64Array(draws.slice(-rows))), mostWalkers);
    const rho = covariances.map((covariance) => covariance / covariances[0]);
    const peak = maximum(rho.slice(2));
    const excess = peak - Math.abs(rho[1]);
    if (excess > best.excess) best = { walkers: rho.indexOf(peak, 2), excess };
  }
  return best.walkers;
}

/** The runs of a sampler's own record are its walkers, so none are looked for within them. */
export function arrange(runs: ChainFile[], areWalkers = false): Arranged {
  const labelled = runs.flatMap(byIteration);
  // Chains of a few draws each, such as the last state of every walker, say nothing one by one.
  const tooShort = rowsIn(labelled) < LEAST_DRAWS_FOR_ESS * labelled.length;
  const chains = withoutCopies(tooShort ? [stack(labelled)] : labelled);
  const walkers = chains.map((chain) => (areWalkers && !tooShort ? 1 : walkersIn(chain)));
  return {
    sample: chains.flatMap((chain, i) =>
      walkers[i] === 1 ? [chain] : range(walkers[i]).map((walker) => everyNth(chain, walkers[i], walker)),
    ),
    unlabelledWalkers: walkers.find((count) => count > 1),
    copiedRows: rowsIn(labelled) - rowsIn(chains),
  };
}
