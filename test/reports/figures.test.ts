import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { axisOf } from "../../grader/reports/plots/axis.ts";
import { drawFigure, drawFigures } from "../../grader/reports/plots/figure.ts";
import { figureOf, TRUE_LINE } from "./support.ts";

const mark = (from, to = from, role = "student") => ({ type: "interval", role, label: "mark", from, to });
const drawn = (layers, axes) => drawFigure(figureOf(layers, axes)).markup;
const labels = (figure, direction) => axisOf(figure, direction).ticks.map(({ label }) => label);

const number = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer({ min: -5, max: 5 }));
const numbers = fc.array(number, { maxLength: 6 });
const series = fc.record({ x: numbers, y: numbers });
const anyLayer = fc
  .oneof(
    fc.record({ type: fc.constantFrom("line", "bars", "points"), x: numbers, y: numbers }),
    fc.record({ type: fc.constant("points"), x: numbers, y: numbers, error: numbers }),
    fc.record({ type: fc.constant("interval"), from: number, to: number }),
    fc.record({
      type: fc.constant("contours"),
      levels: fc.array(fc.record({ label: fc.constant("1σ"), rings: fc.array(series, { maxLength: 2 }) }), {
        maxLength: 2,
      }),
    }),
  )
  .map((layer) => ({ ...layer, role: "student", label: "yours" }));
const anyLayers = fc.array(anyLayer, { maxLength: 3 });
const anyAxis = fc.record({ label: fc.constant("axis"), scale: fc.constantFrom("linear", "log") });
const anyAxes = fc.record({ x: anyAxis, y: anyAxis });

describe("whatever a student gives", () => {
  test("the drawing holds only finite numbers, with or without a true layer", () => {
    fc.assert(
      fc.property(anyLayers, fc.subarray([TRUE_LINE]), anyAxes, (layers, truth, axes) => {
        expect(drawn([...truth, ...layers], axes)).not.toMatch(/NaN|Infinity|undefined/);
      }),
      { numRuns: 500 },
    );
  });

  test("the true layer stays on the chart and fills at least three tenths of each axis", () => {
    fc.assert(
      fc.property(anyLayers, anyAxes, (layers, axes) => {
        for (const direction of ["x", "y"]) {
          const shares = TRUE_LINE[direction].map(
            axisOf(figureOf([TRUE_LINE, ...layers], axes), direction).share,
          );
          expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
          expect(Math.max(...shares)).toBeLessThanOrEqual(1);
          expect(Math.max(...shares) - Math.min(...shares)).toBeGreaterThan(0.3);
        }
      }),
      { numRuns: 500 },
    );
  });
});

test.each([
  ["a near miss", mark(4), "mark: 4</li>"],
  ["a far miss", mark(4e20), "mark: 4e20 (off the chart)"],
  ["one far end", mark(2, 500), "mark: 2 to 500 (partly off the chart)"],
  ["reversed ends", mark(2.5, 1.5), "mark: 2.5 to 1.5 (ends reversed)"],
  [
    "an empty line",
    { ...TRUE_LINE, role: "student", label: "yours", x: [], y: [] },
    "yours (nothing to draw)",
  ],
])("the legend tells of %s", (_, layer, legend) => {
  expect(drawn([TRUE_LINE, layer])).toContain(legend);
});

test("a negative mark on a log axis is pointed to at the left edge", () => {
  const svg = drawn([TRUE_LINE, mark(-2)], { x: { label: "x", scale: "log" } });
  expect(svg).toContain("mark: −2 (off the chart)");
  expect(svg).toMatch(/<svg x="0%"[^>]*><path[^>]*rotate\(180\)/);
});

test("the ends of a true interval are not printed", () => {
  expect(drawn([TRUE_LINE, mark(1.234, 2.345, "true")])).not.toMatch(/1\.234|2\.345/);
});

test("the student's line is dashed and the true one solid", () => {
  const svg = drawn([TRUE_LINE, { ...TRUE_LINE, role: "student" }]);
  expect(svg).toMatch(/class="stroke true" stroke-dasharray="none"/);
  expect(svg).toMatch(/class="stroke student" stroke-dasharray="\d/);
});

test("ticks are years without commas, decades on a log axis, and whole numbers under counts", () => {
  expect(labels(figureOf([{ ...TRUE_LINE, x: [1900, 1950, 2000] }]), "x")).toContain("1900");
  const decades = figureOf([{ ...TRUE_LINE, y: [0.01, 1, 100] }], { y: { label: "y", scale: "log" } });
  expect(labels(decades, "y")).toEqual(["0.01", "0.1", "1", "10", "100"]);
  expect(labels(figureOf([{ ...TRUE_LINE, type: "bars" }]), "x")).toEqual(["1", "2", "3"]);
});

test("contours are grouped with their two marginals, and every figure appears once", () => {
  const over = (title, label) => figureOf([TRUE_LINE], { title, x: { label } });
  const joint = figureOf([{ type: "contours", role: "true", label: "c", levels: [] }], { title: "joint" });
  const { markup } = drawFigures([
    over("data", "t"),
    over("of x", "x"),
    over("trace", "draw"),
    over("of y", "y"),
    joint,
  ]);
  const blocks = markup.split('<div class="plots').slice(1);
  const titles = blocks.map((block) => [...block.matchAll(/<figcaption>(.*?)</g)].map((match) => match[1]));
  expect(titles).toEqual([["data"], ["joint", "of x", "of y"], ["trace"]]);
});
