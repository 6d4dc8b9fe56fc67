/** Tables may be meant in more than one way. Draws are right if they are right in any of them. */
import { seededRandom } from "../../../reference/random.ts";
import { perObject } from "../../core/memo.ts";
import { type Arranged, arrange } from "./arrange.ts";
import type { ChainFile, Table } from "./input/table.ts";
import { rowsIn, secondHalves, shuffled, stack } from "./sample.ts";
import { resample, withWeightColumn } from "./weights.ts";

export interface Reading extends Arranged {
  /** The number of weighted rows that the sample was resampled from. */
  weightedRows?: number;
  note?: string;
}

export interface Readings {
  /** What the tables most likely mean. Feedback is about this. */
  main(): Reading;
  others: (() => Reading)[];
}

const runsOf = (tables: Table[]): ChainFile[] => tables.flatMap(({ runs }) => runs);
const arrangedAlone = perObject((table: Table) => arrange(table.runs));

/** The tables as they stand. */
export const plainReading = (tables: Table[]): Reading =>
  tables.length === 1 ? arrangedAlone(tables[0]) : arrange(runsOf(tables));

export function readingsOf(tables: Table[]): Readings {
  const plain = (): Reading => plainReading(tables);
  if (tables.some(({ holdsBurnIn }) => holdsBurnIn)) {
    const whole = arrange(
      runsOf(tables),
      tables.every(({ holdsBurnIn }) => holdsBurnIn),
    );
    const note = "The first half of the sampler's steps was left out as burn-in.";
    return { main: () => ({ ...whole, sample: secondHalves(whole.sample), note }), others: [() => whole] };
  }
  if (!tables.some(({ runs }) => runs[0].logWeights)) return { main: plain, others: [] };

  const weighted = (isOrdered: boolean) => (): Reading => {
    const { sample, ...arranged } = arrange(tables.flatMap(withWeightColumn));
    const ordered = isOrdered ? sample : [shuffled(stack(sample), seededRandom(1))];
    return { ...arranged, sample: resample(ordered), weightedRows: rowsIn(sample) };
  };
  // Rows may have been resampled already, or `weight` may be a parameter of the model.
  const unweighted = (): Reading => ({
    ...plain(),
    note: "The rows are right as they stand, so the column of weights was not applied.",
  });
  // Nested sampling and grids give their rows in an order that is no chain's.
  const areChains = tables.some(({ runs }) => runs.length > 1);
  return { main: weighted(areChains), others: areChains ? [unweighted] : [weighted(true), unweighted] };
}
