/** The statistics of how columns vary together. Every term is bounded and smooth, so heavy tails and grids do no harm. */

import { LEAST_DRAWS_FOR_ESS } from "../../../../reference/diagnostics/effective-sample-size.ts";
import { mean, range } from "../../../../reference/numerics/arrays.ts";
import { pairsOf } from "../../../core/numbers.ts";
import type { Mixing } from "../mixing.ts";
import { type Chain, cut, everyNth, lengthOf, rowsIn, stack } from "../sample.ts";
import {
  type ColumnSummary,
  type Moments,
  quantileAt,
  type Summary,
  scaleOf,
  type Whitening,
} from "../summary.ts";
import type { Aspect, Statistic } from "./statistic.ts";

/** A quantity that each row gives, as the product of two factors, which many terms share. */
export interface Term {
  aspect: Aspect;
  /** Positions among the joint columns. */
  columns: number[];
  factors: [Float64Array, Float64Array];
}

export function meanProduct([a, b]: Float64Array[]): number {
  let total = 0;
  for (let row = 0; row < a.length; row++) total += a[row] * b[row];
  return total / a.length;
}

/** `Float64Array.from` with a function is several times slower. */
export function mapped(values: ArrayLike<number>, f: (x: number) => number): Float64Array {
  const result = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++) result[row] = f(values[row]);
  return result;
}

/** The correlation of each pair of columns, in the order of `pairsOf`. */
export function correlationsOf(chain: Chain): number[] {
  const offsets = chain.map((draws) => {
    const centre = mean(draws);
    return mapped(draws, (x) => x - centre);
  });
  const sds = offsets.map((offset) => Math.sqrt(meanProduct([offset, offset])));
  return pairsOf(chain.length).map(([i, j]) => meanProduct([offsets[i], offsets[j]]) / sds[i] / sds[j]);
}

export function standardised(draws: number[], column: ColumnSummary): Float64Array {
  const [median, scale] = [quantileAt(column, 0.5), scaleOf(column)];
  return mapped(draws, (x) => (x - median) / scale);
}

/** The mean of tanh² over a standard normal. */
const USUAL_SPREAD = 0.394;

/** For each pair: whether the two lie on the same side of their medians, and whether they lie far out together. */
export function pairTerms(chain: Chain, columns: ColumnSummary[]): Term[] {
  const sides = chain.map((draws, i) => mapped(standardised(draws, columns[i]), Math.tanh));
  const spreads = sides.map((side) => mapped(side, (x) => x * x - USUAL_SPREAD));
  return pairsOf(chain.length).flatMap(([i, j]): Term[] => [
    { aspect: "correlation", columns: [i, j], factors: [sides[i], sides[j]] },
    { aspect: "spread", columns: [i, j], factors: [spreads[i], spreads[j]] },
  ]);
}

/** Each column's distance from where the others put it, in sds of that distance, and each row's whitened radius. */
export function whiten(chain: Chain, { centres, precision }: Omit<Whitening, "radius">) {
  const rows = lengthOf(chain);
  const offsets = chain.map((draws, j) => mapped(draws, (x) => x - centres[j]));
  const squares = new Float64Array(rows);
  const residuals = precision.map((weights, i) => {
    const pull = new Float64Array(rows);
    offsets.forEach((offset, j) => {
      const weight = weights[j];
      for (let row = 0; row < rows; row++) pull[row] += weight * offset[row];
    });
    for (let row = 0; row < rows; row++) squares[row] += pull[row] * offsets[i][row];
    const sd = Math.sqrt(weights[i]);
    return mapped(pull, (x) => x / sd);
  });
  return { residuals, radii: mapped(squares, (square) => Math.sqrt(Math.max(square, 0))) };
}

/** The centre and the width of each residual, and of the radius. They see a ridge, however thin. */
export function whitenedTerms(chain: Chain, whitening: Whitening): Term[] {
  const { residuals, radii } = whiten(chain, whitening);
  const ones = new Float64Array(radii.length).fill(1);
  const centreAndWidth = (aspect: Aspect, column: number, side: Float64Array): Term[] =>
    [ones, side].map((factor) => ({ aspect, columns: [column], factors: [side, factor] }));
  const { centre, scale } = whitening.radius;
  return [
    ...residuals.flatMap((residual, i) => centreAndWidth("residual", i, mapped(residual, Math.tanh))),
    ...centreAndWidth(
      "radius",
      0,
      mapped(radii, (radius) => Math.tanh((radius - centre) / scale)),
    ),
  ];
}

/** The sd of the rounding in a residual, as a share of its own, that widens it by 4%. */
const BLUR_ALLOWED = 0.3;

/** Whether columns that come in these steps are too coarse to show the thinnest direction. */
export const isBlurred = ({ precision }: Whitening, steps: number[]): boolean =>
  precision.some(
    (weights, i) =>
      Math.hypot(...weights.map((w, j) => w * steps[j])) > BLUR_ALLOWED * Math.sqrt(12 * weights[i]),
  );

/** This many rows give a twentieth of the error that a task allows. */
export const JOINT_ROWS = 10_000;
/** A term that hardly varies, as when one column follows from others, would magnify rounding. */
const LEAST_SD = 0.1;

export function jointStatistics(mixing: Mixing, { joint, columns: truths }: Summary): Statistic[] {
  if (!joint) return [];
  const { even } = mixing;
  const step = Math.min(
    Math.ceil(rowsIn(even) / JOINT_ROWS),
    Math.floor(lengthOf(even[0]) / LEAST_DRAWS_FOR_ESS),
  );
  const chain = stack(
    even.map((whole) =>
      everyNth(
        joint.columns.map((column) => whole[column]),
        step,
      ),
    ),
  );
  const found = joint.columns.map((column) => mixing.columns[column]);
  const leastEss = (positions: number[]): number =>
    Math.min(lengthOf(chain), ...positions.map((i) => found[i].ess));

  const scored = (terms: Term[], { means, sds, ess: keyEss }: Moments, ess?: number): Statistic[] =>
    terms.map(({ aspect, columns, factors }, k) => ({
      aspect,
      columns: columns.map((i) => joint.columns[i]),
      error: (meanProduct(factors) - means[k]) / Math.max(sds[k], LEAST_SD),
      ess: ess ?? leastEss(columns),
      keyEss,
      terms: () => cut([Array.from(factors[0], (x, row) => x * factors[1][row] || 0)], even.length).flat(),
    }));
  const pairs = scored(
    pairTerms(
      chain,
      joint.columns.map((column) => truths[column]),
    ),
    joint.pairs,
  );
  const { whitened } = joint;
  if (
    !whitened ||
    isBlurred(
      whitened,
      found.map(({ resolution }) => resolution),
    )
  )
    return pairs;
  return [...pairs, ...scored(whitenedTerms(chain, whitened), whitened, leastEss(range(found.length)))];
}
