import type { DensityTable } from "../../../../reference/distributions/tabulated.ts";
import { countBelow, cumulativeSum, range } from "../../../../reference/numerics/arrays.ts";
import type { Random } from "../../../../reference/random.ts";
import { resolutionOf } from "../repeats.ts";
import { type Chain, shuffled } from "../sample.ts";
import { JOINT_ROWS } from "../statistics/joint.ts";
import type { JointDraws } from "./summarise-joint.ts";
import type { Joint, Posterior } from "./tables.ts";

/** A point of the grid, moved at random by up to half the way to a neighbour. */
function near(grid: DensityTable["x"], index: number, random: Random): number {
  const neighbour = grid[index + (random() < 0.5 ? -1 : 1)] ?? grid[index];
  return grid[index] + (random() * (neighbour - grid[index])) / 2;
}

function jointDraws({ x, y, masses }: Joint, rows: number, random: Random): number[][] {
  const cumulative = cumulativeSum(masses);
  const points = range(rows).map(() => countBelow(cumulative, random() * cumulative[masses.length - 1]));
  return [
    points.map((point) => near(x, Math.floor(point / y.length), random)),
    points.map((point) => near(y, point % y.length, random)),
  ];
}

/** Rows in random order. Each column holds evenly spaced quantiles, ranked like draws of the joint table if it has one. */
export function simulate({ marginals, joint }: Posterior, rows: number, random: Random): Chain {
  const paired = joint ? jointDraws(joint, rows, random) : [];
  return marginals.map(({ quantile }, column) => {
    const order = paired[joint?.columns.indexOf(column) ?? -1] ?? range(rows).map(() => random());
    const sorted = new Float64Array(order).sort();
    return order.map((value) => quantile((countBelow(sorted, value) + 0.5) / rows));
  });
}

/** The points of a joint table, each about as often as its mass asks, in random order. */
export function gridDraws({ columns, x, y, masses }: Joint, random: Random): JointDraws {
  const rows = 2 * JOINT_ROWS;
  const cumulative = cumulativeSum(masses);
  const total = cumulative[masses.length - 1];
  const points = range(rows).map((row) => countBelow(cumulative, ((row + random()) / rows) * total));
  const chain = [
    points.map((point) => x[Math.floor(point / y.length)]),
    points.map((point) => y[point % y.length]),
  ];
  const steps = chain.map((draws) => resolutionOf(new Float64Array(draws).sort()));
  return { columns, chain: shuffled(chain, random), ess: rows, steps };
}
