import { scaleLinear, scaleLog } from "d3-scale";
import type { Figure, Layer } from "../../../schemas/figure.ts";
import { toFigures } from "../../core/numbers.ts";

export interface Axis {
  /** How far along the axis a value lies: 0 to 1 on the chart, and beyond that off it. Never NaN. */
  share(value: number): number;
  ticks: { share: number; label: string }[];
}

type Direction = "x" | "y";
type Extent = [low: number, high: number];

/** Differences of larger numbers could overflow. */
const LARGEST = 1e150;
const MARGIN = 0.04;

export const isOnChart = (share: number): boolean => share >= 0 && share <= 1;

/** Many times quicker than `flat` on long lists. */
export const joined = <Item>(lists: Item[][]): Item[] => ([] as Item[]).concat(...lists);

/** The least distance between neighbouring positions, if there are two. */
export function spacingOf(positions: number[]): number | undefined {
  const sorted = positions.toSorted((a, b) => a - b);
  const least = sorted.reduce(
    (gap, at, i) => (at > sorted[i - 1] ? Math.min(gap, at - sorted[i - 1]) : gap),
    Infinity,
  );
  return Number.isFinite(least) ? least : undefined;
}

/** The values that a layer needs room for. */
function valuesOf(layer: Layer, direction: Direction): number[] {
  if (layer.type === "interval") return direction === "x" ? [layer.from, layer.to] : [];
  if (layer.type === "contours")
    return joined(layer.levels.flatMap(({ rings }) => rings).map((ring) => ring[direction]));
  if (layer.type === "bars") {
    const half = (spacingOf(layer.x) ?? 1) / 2;
    return direction === "x" ? layer.x.flatMap((x) => [x - half, x + half]) : [0, ...layer.y];
  }
  const error = layer.type === "points" && direction === "y" && layer.error;
  return error ? layer.y.flatMap((y, i) => [y, y - (error[i] ?? 0), y + (error[i] ?? 0)]) : layer[direction];
}

function widened([low, high]: Extent, values: number[], [least, most]: Extent = [-LARGEST, LARGEST]): Extent {
  for (const value of values) {
    if (value >= least && value <= most) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  return [low, high];
}

const hasWidth = ([low, high]: Extent): boolean => high - low > Math.max(1 / LARGEST, 1e-9 * Math.abs(high));

/** The student's values may widen the course's extent by its own width each way, so the truth keeps a third. */
function extentOf(course: number[], student: number[]): Extent {
  const fixed = widened([Infinity, -Infinity], course);
  const width = fixed[1] - fixed[0];
  const extent = widened(fixed, student, hasWidth(fixed) ? [fixed[0] - width, fixed[1] + width] : undefined);
  if (hasWidth(extent)) return extent;
  const centre = Number.isFinite(extent[0]) ? extent[0] : 0;
  const half = Math.max(1, Math.abs(centre) / 10);
  return [centre - half, centre + half];
}

export function formatTick(value: number, figures = 12): string {
  const isExtreme = value !== 0 && (Math.abs(value) >= 1e6 || Math.abs(value) < 1e-4);
  const text = isExtreme
    ? value.toExponential(figures - 1).replace(/\.?0*e\+?/, "e")
    : String(toFigures(value, figures));
  return text.replaceAll("-", "−");
}

/** As many ticks as the smallest chart has room for: stacked on y, and side by side on x. */
function linearTicks(extent: Extent, direction: Direction): number[] {
  const scale = scaleLinear().domain(extent);
  const fits = (ticks: number[]): boolean =>
    direction === "y" ? ticks.length <= 6 : ticks.map((tick) => formatTick(tick)).join("  ").length <= 36;
  return [6, 5, 4, 3, 2].map((count) => scale.ticks(count)).find(fits) ?? scale.ticks(1);
}

function logTicks([low, high]: Extent, direction: Direction): number[] {
  const scale = scaleLog().domain([10 ** Math.max(low, -300), 10 ** Math.min(high, 300)]);
  if (high - low < 1) return linearTicks(scale.domain() as Extent, direction);
  const label = scale.tickFormat(5);
  return scale.ticks(5).filter((tick) => label(tick) !== "");
}

const hasHeights = ({ type }: Layer): boolean => type === "line" || type === "bars";

/** A landmark, such as a theory's prediction, says nothing of how wide the chart should be. */
const setsScale = ({ role, type }: Layer): boolean =>
  role === "true" || (role === "context" && type !== "interval");

export function axisOf(figure: Figure, direction: Direction): Axis {
  const { layers } = figure;
  const isLog = figure[direction].scale === "log";
  const place = isLog
    ? (value: number) => (value > 0 ? Math.log10(value) : -Infinity)
    : (value: number) => value;
  const [fixed, loose] = [true, false].map((wanted) =>
    joined(layers.filter((layer) => setsScale(layer) === wanted).map((layer) => valuesOf(layer, direction))),
  );
  const [least, most] = isLog ? extentOf(fixed.map(place), loose.map(place)) : extentOf(fixed, loose);
  const margin = MARGIN * (most - least);
  // Heights that come near zero, as a density's do, stand on the x axis.
  const standsOnZero =
    direction === "y" && !isLog && least >= 0 && least < 0.3 * most && layers.some(hasHeights);
  const [low, high] = [standsOnZero ? 0 : least - margin, most + margin];
  const share = (value: number): number =>
    Number.isNaN(value) ? -Infinity : (place(value) - low) / (high - low);
  if (fixed.length + loose.length === 0) return { share, ticks: [] };
  const ticks = (isLog ? logTicks : linearTicks)([low, high], direction);
  const isCount =
    direction === "x" && layers.some((layer) => layer.type === "bars" && layer.x.every(Number.isInteger));
  const shown = isCount && ticks.some(Number.isInteger) ? ticks.filter(Number.isInteger) : ticks;
  return { share, ticks: shown.map((tick) => ({ share: share(tick), label: formatTick(tick) })) };
}
