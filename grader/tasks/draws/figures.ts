import { autocorrelation } from "../../../reference/diagnostics/autocorrelation.ts";
import { quantileOfSorted } from "../../../reference/diagnostics/chains.ts";
import { countBelow, linspace, mean, range } from "../../../reference/numerics/arrays.ts";
import type { Figure, Layer } from "../../../schemas/figure.ts";
import { gridOfDraws, sigmaContours } from "../figures/contours.ts";
import { curve, histogram, series } from "../figures/layers.ts";
import type { Mixing } from "./mixing.ts";
import type { Joint, Posterior } from "./posterior.ts";
import { columnOf, lengthOf } from "./sample.ts";

/** The true side of the figures, drawn when the course is compiled. */
export interface TrueLayers {
  marginals: Layer[];
  pair?: { columns: [number, number]; contours: Layer };
}

const TRACES_SHOWN = 4;
const POINTS_IN_A_TRACE = 300;
const LAGS_SHOWN = 50;

/** The joint table at any point, linear between its own. */
function densityAt({ x, y, density }: Joint, atX: number, atY: number): number {
  const [i, j] = [countBelow(x, atX) - 1, countBelow(y, atY) - 1];
  if (i < 0 || j < 0 || i === x.length - 1 || j === y.length - 1) return 0;
  const [u, v] = [(atX - x[i]) / (x[i + 1] - x[i]), (atY - y[j]) / (y[j + 1] - y[j])];
  const alongY = (row: number): number => (1 - v) * density[row][j] + v * density[row][j + 1];
  return (1 - u) * alongY(i) + u * alongY(i + 1);
}

export function trueLayers({ marginals, joint }: Posterior): TrueLayers {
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

/** Where nearly all the draws are, so that a wrong posterior shows and a stray draw does not set the scale. */
function extentOf({ columns }: Mixing, column: number, margin: number): [number, number] {
  const [from, to] = [0.001, 0.999].map((p) => quantileOfSorted(columns[column].sorted, p));
  return [from - margin * (to - from), to + margin * (to - from)];
}

function columnFigures(name: string, column: number, truth: Layer, mixing: Mixing): Figure[] {
  const chains = columnOf(mixing.even, column);
  const length = lengthOf(mixing.even[0]);
  const { thinning } = mixing;
  const rows = linspace(0, length - 1, Math.min(length, POINTS_IN_A_TRACE)).map(Math.round);
  const traces = chains.slice(0, TRACES_SHOWN).map((draws, chain) =>
    series(
      "line",
      "student",
      `chain ${chain + 1}`,
      rows.map((row) => thinning * row + 1),
      rows.map((row) => draws[row]),
    ),
  );
  const lags = range(Math.min(length, LAGS_SHOWN + 1));
  const byChain = chains.map(autocorrelation);
  const rho = lags.map((lag) => mean(byChain.map((values) => values[lag])));
  const bars = histogram("student", "your draws", mixing.draws[column], ...extentOf(mixing, column, 0));
  return [
    { title: `Posterior of ${name}`, x: { label: name }, y: { label: "density" }, layers: [bars, truth] },
    { title: `Trace of ${name}`, x: { label: "draw" }, y: { label: name }, layers: traces },
    {
      title: `Autocorrelation of ${name}`,
      x: { label: "lag" },
      y: { label: "autocorrelation" },
      layers: [
        series(
          "bars",
          "student",
          "your draws",
          lags.map((lag) => thinning * lag),
          rho,
        ),
      ],
    },
  ];
}

function pairFigure(
  names: string[],
  { columns, contours }: NonNullable<TrueLayers["pair"]>,
  mixing: Mixing,
): Figure {
  const [a, b] = columns;
  // Finer cells than the draws can fill would break the outer contours into specks.
  const ess = Math.min(mixing.columns[a].ess, mixing.columns[b].ess);
  const points = Math.max(12, Math.round(3.5 * ess ** 0.2));
  const [x, y] = columns.map((column) => linspace(...extentOf(mixing, column, 0.25), points));
  const grid = gridOfDraws(mixing.draws[a], mixing.draws[b], x, y);
  return {
    title: `Joint posterior of ${names[a]} and ${names[b]}`,
    x: { label: names[a] },
    y: { label: names[b] },
    layers: [contours, sigmaContours("student", "your draws", grid)],
  };
}

/** Nothing is drawn of a column that is nearly constant, or whose spread overflows. */
function isDrawable(mixing: Mixing, column: number): boolean {
  const [from, to] = extentOf(mixing, column, 0);
  return to > from && Number.isFinite((to - from) ** 2);
}

export function drawsFigures(names: string[], { marginals, pair }: TrueLayers, mixing: Mixing): Figure[] {
  return [
    ...names.flatMap((name, i) =>
      isDrawable(mixing, i) ? columnFigures(name, i, marginals[i], mixing) : [],
    ),
    ...(pair?.columns.every((i) => isDrawable(mixing, i)) ? [pairFigure(names, pair, mixing)] : []),
  ];
}
