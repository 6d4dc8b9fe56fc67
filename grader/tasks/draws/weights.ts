/** Weighted draws become plain ones by systematic resampling, which keeps their order and adds next to no noise. */
import { maximum, range, sum } from "../../../reference/numerics/arrays.ts";
import type { ChainFile, Table } from "./input/table.ts";
import { UnreadableDraws } from "./input/unreadable.ts";
import { pickRows, rowsIn, type Sample } from "./sample.ts";

/** With fewer, rounding each weight to whole copies would add noise. */
const LEAST_RESAMPLED_ROWS = 20_000;

/** A table's chains with their weights as a last column. Those average 1, so each table counts by its rows. */
export function withWeightColumn({ runs, rows }: Table): ChainFile[] {
  const logs = runs.map(({ columns, logWeights }) => logWeights ?? columns[0].map(() => 0));
  const peak = maximum(logs.map(maximum));
  if (!Number.isFinite(peak)) {
    throw new UnreadableDraws("The weights must be finite numbers, none negative and not all zero.");
  }
  const weights = logs.map((values) => values.map((log) => Math.exp(log - peak)));
  const average = sum(weights.map(sum)) / rows;
  return runs.map((run, i) => ({
    ...run,
    columns: [...run.columns, weights[i].map((weight) => weight / average)],
  }));
}

/** Repeats each row in proportion to its last column, and drops that. */
export function resample(sample: Sample): Sample {
  const total = sum(sample.map((chain) => sum(chain[chain.length - 1])));
  const copiesPerWeight = Math.max(rowsIn(sample), LEAST_RESAMPLED_ROWS) / total;
  let owed = 0.5;
  return sample.flatMap((chain) => {
    const rows: number[] = [];
    const weights = chain[chain.length - 1];
    for (const row of range(weights.length)) {
      for (owed += weights[row] * copiesPerWeight; owed >= 1; owed--) rows.push(row);
    }
    return rows.length > 0 ? [pickRows(chain.slice(0, -1), rows)] : [];
  });
}
