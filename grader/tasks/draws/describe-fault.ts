/**
 * How draws differ from the posterior. Sizes are given only roughly: with the student's own draws, an exact one
 * would give away a true quantile, which another task of the exercise may ask for.
 */

import { quantileOfSorted } from "../../../reference/diagnostics/chains.ts";
import { countBelow, mean } from "../../../reference/numerics/arrays.ts";
import { pairsOf } from "../../core/numbers.ts";
import type { ColumnMixing, Mixing } from "./mixing.ts";
import type { Discrepancy } from "./statistics/compare.ts";
import { correlationsOf } from "./statistics/joint.ts";
import { leavesSupport } from "./statistics/marginal.ts";
import { type ColumnSummary, type Posteriors, quantileAt, scaleOf } from "./summary.ts";

function roughly(sds: number): string {
  if (sds < 0.5) return "by less than half a posterior sd";
  return sds < 3 ? "by about a posterior sd or two" : "by several posterior sds or more";
}

/** An offset in sds, or the log of a ratio of widths, that is large enough to be the fault. */
const NOTABLE = 0.08;

function describeMarginal(name: string, { sorted }: ColumnMixing, truth: ColumnSummary): string {
  const own = (p: number): number => quantileOfSorted(sorted, p);
  const due = (p: number): number => quantileAt(truth, p);
  const offsets = [0.15, 0.5, 0.85].map((p) => (own(p) - due(p)) / scaleOf(truth));
  const offset = mean(offsets);
  const width = Math.log((own(0.85) - own(0.15)) / (due(0.85) - due(0.15)));
  if (Math.abs(offset) > Math.max(NOTABLE, Math.abs(width)) && offsets[1] * offset > 0) {
    return `the draws of ${name} are too ${offset > 0 ? "high" : "low"}, ${roughly(Math.abs(offset))}.`;
  }
  if (Math.abs(width) > NOTABLE) {
    return `the draws of ${name} are ${Math.abs(width) > Math.LN2 ? "far " : ""}too ${width > 0 ? "wide" : "narrow"}.`;
  }
  return `the draws of ${name} have about the right centre and width, but the wrong shape. Look at their peaks and tails.`;
}

const outside = (name: string): string =>
  `draws of ${name} lie where the posterior has no mass. Check the bounds of the prior.`;

function describePair([a, b]: number[], mixing: Mixing, { names, truth: { joint } }: Posteriors): string {
  const [found] = correlationsOf([mixing.draws[a], mixing.draws[b]]);
  const pair = pairsOf(joint?.columns.length ?? 0).findIndex(
    ([i, j]) => joint?.columns[i] === a && joint.columns[j] === b,
  );
  const due = Math.round(10 * (joint?.correlations[pair] ?? 0)) / 10 + 0;
  return `${names[a]} and ${names[b]} do not vary together as they should. Their correlation is ${found.toFixed(2)} in your draws, and about ${due.toFixed(1)} in the posterior. Each row must be one joint draw.`;
}

/** A sentence or two, starting in lower case. */
export function describeFault(
  { aspect, columns }: Discrepancy,
  mixing: Mixing,
  posteriors: Posteriors,
): string {
  const [column] = columns;
  const [name, other] = columns.map((each) => posteriors.names[each]);
  const truth = posteriors.truth.columns[column];
  switch (aspect) {
    case "marginal": {
      const fault = describeMarginal(name, mixing.columns[column], truth);
      const { sorted } = mixing.columns[column];
      const isPartly =
        sorted[0] < quantileAt(truth, 0.5) && quantileAt(truth, 0.5) < sorted[sorted.length - 1];
      return isPartly && leavesSupport(mixing, column, truth) ? `${fault} Some ${outside(name)}` : fault;
    }
    case "support":
      return `some ${outside(name)}`;
    case "correlation":
      return describePair(columns, mixing, posteriors);
    case "spread":
      return `${name} and ${other} do not vary together as they should: how widely one spreads depends on the other in a different way. Each row must be one joint draw.`;
    case "residual":
      return `each column looks right alone, but ${name} does not follow the others as closely, or as loosely, as it should. Each row must be one joint draw, saved without rounding.`;
    case "radius":
      return "each column looks right alone, but whole rows lie too near the centre of the posterior, or too far from it. Each row must be one joint draw.";
  }
}

/** A scale whose 5% quantile is below this share of its median has much of its mass near zero. */
const NEAR_ZERO = 0.25;

/** A positive column whose draws are about right, but seldom come as near to zero as the posterior does. */
export function missedFunnel({ columns }: Mixing, truths: ColumnSummary[]): number | undefined {
  const column = truths.findIndex((truth, i) => {
    const [neck, median] = [0.05, 0.5].map((p) => quantileAt(truth, p));
    const shareBelow = (x: number): number => countBelow(columns[i].sorted, x) / columns[i].sorted.length;
    const isScale = truth.lower !== undefined && truth.lower >= 0 && neck < NEAR_ZERO * median;
    return isScale && shareBelow(neck) < 0.02 && Math.abs(shareBelow(median) - 0.5) < 0.25;
  });
  // A funnel takes a scale and something that it is the scale of.
  return column < 0 || truths.length < 2 ? undefined : column;
}
