import { line } from "d3-shape";
import type { Layer } from "../../../schemas/figure.ts";
import { clamp } from "../../core/numbers.ts";
import { type Html, html } from "../html/html.ts";
import { type Axis, formatTick, isOnChart, joined, spacingOf } from "./axis.ts";
import type { Pen } from "./pens.ts";

/** Paths are drawn in a square of this side, which is stretched over the chart. */
export const SIDE = 4000;

export interface Axes {
  x: Axis;
  y: Axis;
}

/** Shares of the two axes. */
type Point = [x: number, y: number];

export interface Drawing {
  /** Stretched with the chart, and cut off at its edges. */
  paths?: Html;
  /** Of a fixed size, above all paths. */
  markers?: Html[];
  /** The sample in the legend, 28 by 12 pixels around the origin. */
  key: Html;
  /** What the legend says after the label. */
  detail?: string;
  points: Point[];
}

type Of<Type> = Extract<Layer, { type: Type }>;

/** Browsers drop or crawl over paths that reach very far. */
const across = (share: number): number => Math.round(SIDE * clamp(share, -20, 21));
const down = (share: number): number => SIDE - across(share);

export const cssPercent = (share: number): string => `${Math.round(1e4 * clamp(share, 0, 1)) / 100}%`;

const pathThrough = line<Point>(
  ([x]) => across(x),
  ([, y]) => down(y),
).digits(null);

const pointsOf = ({ x, y }: { x: number[]; y: number[] }, axes: Axes): Point[] =>
  x.slice(0, y.length).map((value, i) => [axes.x.share(value), axes.y.share(y[i])]);

const isVisible = ([x, y]: Point): boolean => isOnChart(x) && isOnChart(y);

const marker = ([x, y]: Point, shape: Html): Html =>
  html`<svg x="${cssPercent(x)}" y="${cssPercent(1 - y)}">${shape}</svg>`;

const symbol = ({ shape }: Pen): Html => html`<path class="symbol" d="${shape}"/>`;
const stroke = (path: string, { dash }: Pen, kind = ""): Html =>
  html`<path class="stroke ${kind}" stroke-dasharray="${dash}" d="${path}"/>`;
const KEY_LINE = "M-14 0h28";

function drawLine(layer: Of<"line">, axes: Axes, pen: Pen): Drawing {
  const points = pointsOf(layer, axes);
  if (points.length === 1) return drawPoints({ ...layer, type: "points" }, axes, pen);
  const kind = layer.role === "student" && pen.dash === "none" ? "thin" : layer.role;
  return { paths: stroke(pathThrough(points) ?? "", pen, kind), key: stroke(KEY_LINE, pen, kind), points };
}

/** Each further layer of bars is narrower and darker, so that none hides another. */
function drawBars(layer: Of<"bars">, axes: Axes, { rank }: Pen): Drawing {
  const points = pointsOf(layer, axes);
  const slimming = 0.88 * 0.5 ** rank;
  const half = (slimming * Math.min(0.25, spacingOf(points.map(([x]) => x)) ?? 1)) / 2;
  const base = down(axes.y.share(0));
  const bars = points.map(([x, y]) => `M${across(x - half)} ${base}V${down(y)}H${across(x + half)}V${base}`);
  const filled = (path: string): Html =>
    html`<path class="bars" fill-opacity="${rank ? 0.85 : 0.4}" d="${path}"/>`;
  return { paths: filled(bars.join("")), key: filled(`M${-7 * slimming} 6v-12h${14 * slimming}v12`), points };
}

/** A cloud of data is drawn as small dots, in one path. */
function drawPoints(layer: Of<"points">, axes: Axes, pen: Pen): Drawing {
  const points = pointsOf(layer, axes);
  const whiskers = layer.error?.slice(0, points.length).map((error, i) => {
    const [low, high] = [-error, error].map((offset) => down(axes.y.share(layer.y[i] + offset)));
    return `M${across(points[i][0])} ${low}V${high}`;
  });
  const errors = html`${whiskers && html`<path class="stroke thin" d="${whiskers.join("")}"/>`}`;
  const visible = points.filter(isVisible);
  if (layer.role === "student" || pen.rank > 0 || points.length <= 30)
    return {
      paths: errors,
      markers: visible.map((point) => marker(point, symbol(pen))),
      key: symbol(pen),
      points,
    };
  const dots = (path: string): Html => html`<path class="stroke dots" d="${path}"/>`;
  const cloud = dots(visible.map(([x, y]) => `M${across(x)} ${down(y)}h.1`).join(""));
  return { paths: html`${errors}${cloud}`, key: dots("M0 0h.1"), points };
}

/** Each interval's markers have a height of their own, so that equal marks both show. */
function drawInterval({ from, to, role }: Of<"interval">, axes: Axes, pen: Pen): Drawing {
  const height = 0.1 + pen.rank * Math.min(0.14, 0.8 / pen.of);
  const ends = [...new Set([from, to])];
  const points = ends.map((end): Point => [axes.x.share(end), height]);
  const [left, right] = [from, to].map((end) => across(axes.x.share(end)));
  const uprights = stroke(points.map(([x]) => `M${across(x)} ${SIDE}V0`).join(""), pen, "upright");
  const band = from < to && html`<path class="band" d="M${left} 0H${right}V${SIDE}H${left}Z"/>`;
  const span = html`<path class="stroke" d="M${left} ${down(height)}H${right}"/>`;
  // Only the student's own numbers are printed: a true one could be the answer to a task.
  const numbers = `: ${ends.map((end) => formatTick(end, 4)).join(" to ")}${from > to ? " (ends reversed)" : ""}`;
  return {
    paths: html`${band}${uprights}${span}`,
    markers: points.filter(isVisible).map((point) => marker(point, symbol(pen))),
    key: html`${stroke(KEY_LINE, pen, "upright")}${symbol(pen)}`,
    detail: role === "student" ? numbers : undefined,
    points,
  };
}

function drawContours({ levels, role }: Of<"contours">, axes: Axes, pen: Pen): Drawing {
  const rings = levels.map((level) => level.rings.map((ring) => pointsOf(ring, axes)));
  const outline = (path: string): Html => stroke(path, pen, role === "true" ? "region" : "upright");
  const closed = (ring: Point[]): string => (ring.length > 0 ? `${pathThrough(ring)}Z` : "");
  return {
    paths: html`${rings.map((level) => outline(level.map(closed).join("")))}`,
    key: outline("M-12 0a12 5 0 1 0 24 0a12 5 0 1 0-24 0"),
    detail: levels.length > 0 ? ` (${levels.map(({ label }) => label).join(", ")})` : undefined,
    points: joined(rings.flat()),
  };
}

function drawOnChart(layer: Layer, axes: Axes, pen: Pen): Drawing {
  switch (layer.type) {
    case "line":
      return drawLine(layer, axes, pen);
    case "bars":
      return drawBars(layer, axes, pen);
    case "points":
      return drawPoints(layer, axes, pen);
    case "interval":
      return drawInterval(layer, axes, pen);
    case "contours":
      return drawContours(layer, axes, pen);
  }
}

const bearingOf = ([x, y]: Point): number => (x > 1 ? 0 : x < 0 ? 180 : y < 0 ? 90 : 270);

/** One arrowhead on each edge that the points lie beyond. */
function arrows(outside: Point[]): Html[] {
  return [0, 90, 180, 270].flatMap((bearing) => {
    const beyond = outside.filter((point) => bearingOf(point) === bearing);
    const head = html`<path class="symbol" transform="rotate(${bearing})" d="M2 0L-10-7V7Z"/>`;
    return beyond.length > 0 ? [marker(beyond[beyond.length >> 1], head)] : [];
  });
}

/** A layer's marks. Whatever of it does not fit is pointed to, and the legend says so. */
export function drawLayer(layer: Layer, axes: Axes, pen: Pen): Drawing {
  const drawing = drawOnChart(layer, axes, pen);
  const { points, markers = [], detail = "" } = drawing;
  if (points.length === 0) return { ...drawing, detail: " (nothing to draw)" };
  const outside = points.filter((point) => !isVisible(point));
  if (outside.length === 0 || layer.role !== "student") return drawing;
  return {
    ...drawing,
    markers: [...markers, ...arrows(outside)],
    detail: `${detail} (${outside.length < points.length ? "partly " : ""}off the chart)`,
  };
}
