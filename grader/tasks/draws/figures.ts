import { autocovarianceByLag } from "../../../reference/diagnostics/autocorrelation.ts";
import { isConstant } from "../../../reference/diagnostics/block.ts";
import { quantileOfSorted } from "../../../reference/diagnostics/chains.ts";
import { linspace, mean, range } from "../../../reference/numerics/arrays.ts";
import type { Figure, Layer } from "../../../schemas/figure.ts";
import { gridOfDraws, sigmaContours } from "../figures/contours.ts";
import { histogram, type Role, series } from "../figures/layers.ts";
import type { Examination } from "./assess.ts";
import type { TrueLayers } from "./key/key.ts";
import type { Mixing } from "./mixing.ts";
import { columnOf, lengthOf } from "./sample.ts";

const COLUMNS_SHOWN = 8;
const TRACES_SHOWN = 4;
const POINTS_IN_A_TRACE = 300;
const LAGS_SHOWN = 50;

/** Where nearly all the draws are, so that a wrong posterior shows and a stray draw does not set the scale. */
export function extentOf({ columns }: Mixing, column: number, margin: number): [number, number] {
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
  const byChain = chains.map((draws) => (isConstant(draws) ? () => Number.NaN : autocovarianceByLag(draws)));
  const rho = lags.map((lag) => mean(byChain.map((covariance) => covariance(lag) / covariance(0))));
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

export function pairContours(role: Role, label: string, mixing: Mixing, columns: number[]): Layer {
  const [a, b] = columns;
  // Finer cells than the draws can fill would break the outer contours into specks.
  const ess = Math.min(mixing.columns[a].ess, mixing.columns[b].ess);
  const points = Math.max(12, Math.round(3.5 * ess ** 0.2));
  const [x, y] = columns.map((column) => linspace(...extentOf(mixing, column, 0.25), points));
  return sigmaContours(role, label, gridOfDraws(mixing.draws[a], mixing.draws[b], x, y));
}

function pairFigure(
  names: string[],
  { columns, contours }: NonNullable<TrueLayers["pair"]>,
  mixing: Mixing,
): Figure {
  const [x, y] = columns.map((column) => ({ label: names[column] }));
  return {
    title: `Joint posterior of ${x.label} and ${y.label}`,
    x,
    y,
    layers: [contours, pairContours("student", "your draws", mixing, columns)],
  };
}

/** Nothing is drawn of a column that is nearly constant, or whose spread overflows. */
function isDrawable(mixing: Mixing, column: number): boolean {
  const [from, to] = extentOf(mixing, column, 0);
  return to > from && Number.isFinite((to - from) ** 2);
}

/** Of many columns, only the first few are drawn, and those at fault. */
export function drawsFigures(
  names: string[],
  { marginals, pair }: TrueLayers,
  { mixing, lead, column }: Examination & { column?: number },
): Figure[] {
  const isShown = (i: number): boolean => i < COLUMNS_SHOWN || i === column || !!lead?.columns.includes(i);
  return [
    ...names.flatMap((name, i) =>
      isShown(i) && isDrawable(mixing, i) ? columnFigures(name, i, marginals[i], mixing) : [],
    ),
    ...(pair?.columns.every((i) => isDrawable(mixing, i)) ? [pairFigure(names, pair, mixing)] : []),
  ];
}
