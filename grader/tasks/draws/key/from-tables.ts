/** A key that is tables of densities. */
import type { TabulatedDistribution } from "../../../../reference/distributions/tabulated.ts";
import { countBelow, linspace } from "../../../../reference/numerics/arrays.ts";
import { seededRandom } from "../../../../reference/random.ts";
import { sigmaContours } from "../../figures/contours.ts";
import { curve } from "../../figures/layers.ts";
import { type ColumnSummary, PROBABILITIES, type Summary } from "../summary.ts";
import { jointDrawsOf, type KeyDraws } from "./from-draws.ts";
import type { Key, TrueLayers } from "./key.ts";
import { gridDraws, simulate } from "./simulate.ts";
import { summariseJoint } from "./summarise-joint.ts";
import { correlationOf, type Joint, type Posterior } from "./tables.ts";

/** Mass that no run of any length allowed is likely to reach. */
const NEGLIGIBLE = 1e-8;
/** A table that ends at this share of its peak has been cut off on purpose. */
const CUT_OFF = 0.1;

/** The end of a table, if it is surely a bound. A table that ends in a thin tail may just have stopped early. */
function boundAt(end: number, { pdf, mode, mean, sd }: TabulatedDistribution): number | undefined {
  const usual = [0, 1].find((bound) => Math.abs(end - bound) < 1e-4 * sd);
  const heightNear = (x: number, inwards = 1e-9): number => pdf(x + inwards * (mean - x));
  const [height, step] = [heightNear(end), 0.02];
  // The mass further out, if the density went on falling as it does at the end.
  const fall = Math.max(Math.log(heightNear(end, step) / height) || 0, step);
  const massBeyond = (height * step * Math.abs(mean - end)) / fall;
  return usual ?? (massBeyond < NEGLIGIBLE || height > CUT_OFF * heightNear(mode) ? end : undefined);
}

function columnSummary(marginal: TabulatedDistribution): ColumnSummary {
  const { mean, sd, quantile, expectation, support } = marginal;
  return {
    mean,
    sd,
    kurtosis: expectation((x) => ((x - mean) / sd) ** 4),
    quantiles: PROBABILITIES.map(quantile),
    shares: PROBABILITIES,
    lower: boundAt(support.lower, marginal),
    upper: boundAt(support.upper, marginal),
  };
}

function summarise({ marginals, joint }: Posterior, draws?: KeyDraws): Summary {
  const columns = marginals.map(columnSummary);
  const together = draws ? jointDrawsOf(draws) : joint && gridDraws(joint, seededRandom(1));
  return { columns, joint: together && summariseJoint(together, columns) };
}

/** The joint table at any point, linear between its own. */
function densityAt({ x, y, density }: Joint, atX: number, atY: number): number {
  const [i, j] = [countBelow(x, atX) - 1, countBelow(y, atY) - 1];
  if (i < 0 || j < 0 || i === x.length - 1 || j === y.length - 1) return 0;
  const [u, v] = [(atX - x[i]) / (x[i + 1] - x[i]), (atY - y[j]) / (y[j + 1] - y[j])];
  const alongY = (row: number): number => (1 - v) * density[row][j] + v * density[row][j + 1];
  return (1 - u) * alongY(i) + u * alongY(i + 1);
}

function trueLayers({ marginals, joint }: Posterior): TrueLayers {
  const curves = marginals.map(({ pdf, quantile }) =>
    curve("true", "posterior", pdf, quantile(5e-4), quantile(1 - 5e-4)),
  );
  if (!joint) return { marginals: curves };
  const [x, y] = joint.columns.map((i) =>
    linspace(marginals[i].quantile(1e-5), marginals[i].quantile(1 - 1e-5), 90),
  );
  const density = x.map((atX) => y.map((atY) => densityAt(joint, atX, atY)));
  return {
    marginals: curves,
    pair: { columns: joint.columns, contours: sigmaContours("true", "posterior", { x, y, density }) },
  };
}

/** Evenly spaced quantiles, so this many give each marginal statistic to about 0.002. */
const MARGINAL_ROWS = 1000;

/** `draws` of all the columns say how they vary together, where a table could say it of only two. */
export const keyFromTables = (names: string[], posterior: Posterior, draws?: KeyDraws): Key => ({
  names,
  quality: draws?.quality,
  summary: () => summarise(posterior, draws),
  quantile: (column, p) => posterior.marginals[column].quantile(p),
  correlation: () => correlationOf(posterior),
  layers: () => trueLayers(posterior),
  marginalDraws: (random) => simulate({ marginals: posterior.marginals }, MARGINAL_ROWS, random),
  asSample: (rows, random) => draws?.sample ?? [simulate(posterior, rows, random)],
});
