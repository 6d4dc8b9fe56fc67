/** A key that is draws. */

import { quantileOfSorted } from "../../../../reference/diagnostics/chains.ts";
import { requireThat } from "../../../../reference/domain.ts";
import { maximum, mean, sum } from "../../../../reference/numerics/arrays.ts";
import { once } from "../../../core/memo.ts";
import { pairsOf } from "../../../core/numbers.ts";
import { histogram } from "../../figures/layers.ts";
import { extentOf, pairContours } from "../figures.ts";
import type { Table } from "../input/table.ts";
import { type ColumnMixing, type Mixing, mixingOf } from "../mixing.ts";
import { readingsOf } from "../readings.ts";
import { lengthOf, rowsIn, type Sample } from "../sample.ts";
import { sharesBelow } from "../statistics/marginal.ts";
import { type ColumnSummary, PROBABILITIES } from "../summary.ts";
import type { Key, Quality } from "./key.ts";
import { type JointDraws, summariseJoint } from "./summarise-joint.ts";

export const MAX_COLUMNS = 200;
const LEAST_ROWS = 100;

/** A key's draws, arranged as a student's are. */
export interface KeyDraws {
  names: string[];
  sample: Sample;
  mixing: Mixing;
  quality: Quality;
}

export function keyDraws(tables: Table[]): KeyDraws {
  const [{ names }] = tables;
  requireThat(names.length <= MAX_COLUMNS, `it has ${names.length} columns, and the limit is ${MAX_COLUMNS}`);
  requireThat(
    tables.every((table) => `${table.names}` === `${names}`),
    "its chains have different columns",
  );
  const { sample } = readingsOf(tables).main();
  requireThat(rowsIn(sample) >= LEAST_ROWS, `it has only ${rowsIn(sample)} draws. Run it longer`);
  const mixing = mixingOf(sample);
  const fixed = mixing.columns.findIndex(({ sorted }) => sorted[0] === sorted[sorted.length - 1]);
  requireThat(fixed < 0, `${names[fixed]} never moves. Leave it out of the columns`);
  const sizes = mixing.columns.map(({ ess }) => ess);
  const quality = {
    column: names[sizes.indexOf(Math.min(...sizes))],
    ess: Math.min(...sizes),
    rHat: maximum(mixing.columns.map(({ rHat }) => rHat)),
    chains: sample.length,
    divergentShare: sum(tables.map(({ divergences }) => divergences)) / sum(tables.map(({ rows }) => rows)),
  };
  return { names, sample, mixing, quality };
}

export const jointDrawsOf = ({ mixing, quality }: KeyDraws): JointDraws => ({
  columns: [...mixing.columns.keys()],
  chain: mixing.draws,
  ess: quality.ess,
  steps: mixing.columns.map(({ resolution }) => resolution),
});

/** Draws show a bound only by piling up against it, and only 0 and 1 are looked for. */
function boundsOf({ sorted }: ColumnMixing): Pick<ColumnSummary, "lower" | "upper"> {
  const at = (p: number): number => quantileOfSorted(sorted, p);
  const near = (at(0.75) - at(0.25)) / 20;
  return {
    lower: at(0) >= 0 && at(0.005) < near ? 0 : undefined,
    upper: at(1) <= 1 && at(0.995) > 1 - near ? 1 : undefined,
  };
}

function columnSummary(column: ColumnMixing): ColumnSummary {
  const { sorted, sd, ess } = column;
  const quantiles = PROBABILITIES.map((p) => quantileOfSorted(sorted, p));
  const kurtosis = mean(sorted.map((x) => ((x - column.mean) / sd) ** 4));
  const shares = sharesBelow(column, { quantiles, sd });
  return { mean: column.mean, sd, kurtosis, quantiles, shares, ess, ...boundsOf(column) };
}

export function keyFromDraws(draws: KeyDraws): Key {
  const { names, sample, mixing, quality } = draws;
  const summary = once(() => {
    const columns = mixing.columns.map(columnSummary);
    return { columns, joint: names.length > 1 ? summariseJoint(jointDrawsOf(draws), columns) : undefined };
  });
  /** The position of the most correlated pair. */
  const closest = (): number => {
    const sizes = summary().joint?.correlations.map(Math.abs) ?? [];
    return sizes.indexOf(maximum(sizes));
  };
  return {
    names,
    quality,
    summary,
    quantile: (column, p) => quantileOfSorted(mixing.columns[column].sorted, p),
    correlation: () => summary().joint?.correlations[closest()],
    layers() {
      const marginals = mixing.draws.map((values, column) => {
        const bins = Math.min(40, Math.ceil(lengthOf(mixing.draws) / 100));
        const bars = histogram("true", "posterior", values, ...extentOf(mixing, column, 0), bins);
        return { ...bars, type: "line" } as typeof bars;
      });
      const columns = pairsOf(names.length)[closest()] as [number, number] | undefined;
      return {
        marginals,
        pair: columns && { columns, contours: pairContours("true", "posterior", mixing, columns) },
      };
    },
    marginalDraws: () => mixing.draws,
    asSample: () => sample,
  };
}
