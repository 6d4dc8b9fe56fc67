/** From joint draws of the posterior to the true values of the joint statistics. */
import { quantileOfSorted } from "../../../../reference/diagnostics/chains.ts";
import { sum } from "../../../../reference/numerics/arrays.ts";
import { inverse } from "../../../../reference/numerics/linear-algebra.ts";
import { type Chain, cut, everyNth, lengthOf } from "../sample.ts";
import {
  correlationsOf,
  isBlurred,
  JOINT_ROWS,
  meanProduct,
  pairTerms,
  standardised,
  type Term,
  whiten,
  whitenedTerms,
} from "../statistics/joint.ts";
import type { ColumnSummary, JointSummary, Moments, Whitening } from "../summary.ts";

export interface JointDraws {
  /** Which of the task's columns the chain holds. */
  columns: number[];
  chain: Chain;
  ess: number;
  /** The step in which each column comes. */
  steps: number[];
}

/** Keeps a key of 200 columns small. */
const rounded = (x: number): number => Number(x.toFixed(4));

function momentsOf(terms: Term[], ess: number): Moments {
  const means = terms.map(({ factors }) => meanProduct(factors));
  const sds = terms.map(({ factors: [a, b] }, k) => {
    let total = 0;
    for (let row = 0; row < a.length; row++) total += (a[row] * b[row] - means[k]) ** 2;
    return Math.sqrt(total / a.length);
  });
  return { means: means.map(rounded), sds: sds.map(rounded), ess };
}

/** Rows further out than this many scales count for less, so that heavy tails do not set the covariance. */
const FAR = 4;
/** Added to the correlation matrix's diagonal, which can then be inverted even if one column follows from others. */
const NUGGET = 1e-6;

function fitWhitening(chain: Chain, columns: ColumnSummary[]): Whitening {
  const scores = chain.map((draws, i) => standardised(draws, columns[i]));
  const shrink = chain[0].map(
    (_, row) => FAR / Math.max(FAR, ...scores.map((score) => Math.abs(score[row]))),
  );
  const weights = shrink.map((factor) => factor ** 2);
  const centres = chain.map((draws) => sum(draws.map((x, row) => x * weights[row])) / sum(weights));
  const offsets = chain.map(
    (draws, i) => new Float64Array(draws.map((x, row) => (x - centres[i]) * shrink[row])),
  );
  const sds = offsets.map((offset) => Math.sqrt(meanProduct([offset, offset])));
  const correlation = offsets.map((a, i) =>
    offsets.map((b, j) => meanProduct([a, b]) / sds[i] / sds[j] + (i === j ? NUGGET : 0)),
  );
  const precision = inverse(correlation).map((row, i) => row.map((entry, j) => entry / sds[i] / sds[j]));
  const radii = whiten(chain, { centres, precision }).radii.sort();
  const [low, centre, high] = [0.16, 0.5, 0.84].map((p) => quantileOfSorted(radii, p));
  return { centres, precision, radius: { centre, scale: (high - low) / 2 || 1 } };
}

export function summariseJoint(
  { columns, steps, ...draws }: JointDraws,
  truths: ColumnSummary[],
): JointSummary {
  const chain = everyNth(draws.chain, Math.max(1, Math.floor(lengthOf(draws.chain) / (2 * JOINT_ROWS))));
  const ess = Math.min(draws.ess, lengthOf(chain));
  const summaries = columns.map((column) => truths[column]);
  // Rows look tighter under a map that was fitted to them, so half give the map and the rest its statistics.
  const [fitted, fresh] = cut(chain, 2);
  const whitening = fitWhitening(fitted, summaries);
  return {
    columns,
    pairs: momentsOf(pairTerms(chain, summaries), ess),
    correlations: correlationsOf(chain).map(rounded),
    whitened: isBlurred(whitening, steps)
      ? undefined
      : { ...whitening, ...momentsOf(whitenedTerms(fresh, whitening), ess / 2) },
  };
}
