import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  findPeak,
  fitScatteredLine,
  fromPeakedLogDensity,
  leastSquaresLine,
  linspace,
  multivariateNormal,
  scatteredLineLogLikelihood,
  scatteredLinePosterior,
  sum,
  transpose,
} from "../../../reference/index.ts";
import { expectClose, expectRefusal } from "../laws/index.ts";

const file = new URL("../../../exercises/5.5-line-fit/emcee_line.csv", import.meta.url);
const [, ...lines] = readFileSync(file, "utf8").trim().split("\n");
const [x, y, yerr] = transpose(lines.map((line) => line.split(",").map(Number)));
const points = { x, y, yerr };
const boxOf = (...ranges) => ranges.map(([lower, upper]) => ({ lower, upper }));

describe("the line with extra scatter", () => {
  test("least squares", () => {
    const { mean, marginal } = leastSquaresLine(points);
    expectClose(mean, [-1.10407570109, 5.44055525023]);
    expectClose([marginal(0).sd, marginal(1).sd], [0.0162298925523, 0.090908279143]);
  });

  test("maximum likelihood", () => {
    const theta = fitScatteredLine(points);
    expectClose(
      [...theta, Math.exp(theta[2])],
      [-1.00300847207, 4.52831414739, -0.790440355395, 0.453644986275],
      1e-7,
    );
    expectClose(scatteredLineLogLikelihood(points)(theta), -12.182413948);
  });

  test("the posterior", () => {
    const { marginals, pairDensity } = scatteredLinePosterior(points, boxOf([-5, 0.5], [0, 10], [-10, 1]));
    expectClose(
      marginals.map(({ mean, sd, quantile }) => [
        mean,
        sd,
        ...[0.025, 0.16, 0.5, 0.84, 0.975].map((p) => quantile(p)),
      ]),
      [
        [
          -1.00844759702, 0.080697032724, -1.16723410457, -1.08771374654, -1.00849567893, -0.929180864057,
          -0.849389043401,
        ],
        [
          4.55174260839, 0.368265762828, 3.82657883308, 4.18979393038, 4.55177199022, 4.91368091144,
          5.27675422728,
        ],
        [
          -0.763420155772, 0.158168404808, -1.05364702198, -0.919345084947, -0.770419576407, -0.607880808178,
          -0.433069182849,
        ],
      ],
      1e-6,
    );
    const [m, b] = marginals;
    const density = pairDensity(0, 1);
    const cells = linspace(-8, 8, 41).flatMap((u) =>
      linspace(-1.2, 1.2, 31).map((offRidge) => {
        const v = offRidge - u;
        return { product: u * v, weight: density(m.mean + u * m.sd, b.mean + v * b.sd) };
      }),
    );
    const correlation = sum(cells.map((c) => c.product * c.weight)) / sum(cells.map((c) => c.weight));
    expectClose(correlation, -0.988370855466, 1e-6);
  });

  test("refusals", () => {
    const one = { x: [1], y: [1], yerr: [1] };
    expectRefusal(() => scatteredLineLogLikelihood({ ...one, x: [] }), "x and y");
    expectRefusal(() => scatteredLineLogLikelihood({ ...one, yerr: [] }), "y and yerr");
    expectRefusal(() => scatteredLineLogLikelihood({ ...one, y: [Infinity] }), "x and y");
    expectRefusal(() => scatteredLineLogLikelihood({ ...one, yerr: [0] }), "yerr");
  });
});

describe("findPeak", () => {
  test("follows a curved valley", () => {
    const { location, curvature } = findPeak(([a, b]) => -((1 - a) ** 2) - 100 * (b - a * a) ** 2, [-1.2, 1]);
    expectClose(location, [1, 1], 1e-6);
    expectClose(curvature.flat(), [802, -400, -400, 200], 1e-5);
  });

  test("climbs from where the surface curves upwards", () => {
    expectClose(findPeak(([a]) => -10 * Math.log1p((a - 2) ** 2), [5]).location, [2], 1e-7);
  });

  test("refusals", () => {
    expectRefusal(() => findPeak(() => -Infinity, [0]), "the height at the start");
    expectRefusal(() => findPeak(([a]) => a, [0]), "no peak was found");
    expectRefusal(() => findPeak(([a]) => -a * a, [1, 1]), "no peak was found");
  });
});

describe("fromPeakedLogDensity", () => {
  const ridge = multivariateNormal(
    [1, -2],
    [
      [4, 0.999],
      [0.999, 0.25],
    ],
  );
  const wide = boxOf([-99, 99], [-99, 99]);

  test("recovers a thin normal ridge", () => {
    const { mode, marginals, pairDensity } = fromPeakedLogDensity(ridge.logPdf, [0, 0], wide);
    expectClose(mode, [1, -2], 1e-6);
    expectClose(
      marginals,
      [ridge.marginal(0), ridge.marginal(1)].map(({ mean, sd }) => ({ mean, sd })),
      1e-6,
    );
    const swapped = pairDensity(1, 0);
    expectClose(swapped(-1.5, 3) / swapped(-2, 1), ridge.pdf([3, -1.5]) / ridge.pdf([1, -2]), 1e-6);
  });

  test("refuses a box that cuts the density", () => {
    const within = (range) => () => fromPeakedLogDensity(ridge.logPdf, [0, 0], boxOf([-99, 99], range));
    expectRefusal(within([-3, 99]), "parameter 1 must die away");
    expectRefusal(within([-99, -1]), "parameter 1 must die away");
    expectRefusal(within([0, 99]), "the peak must lie inside");
    expectRefusal(within([-99, -3]), "the peak must lie inside");
  });

  test("refuses other sizes", () => {
    expectRefusal(() => fromPeakedLogDensity(ridge.logPdf, [0], wide), "start and box");
    expect(() => fromPeakedLogDensity(ridge.logPdf, [0], [wide[0]])).toThrow("two or three parameters");
  });
});
