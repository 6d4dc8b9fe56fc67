import { type LinePoints, leastSquaresLine, mean, normalVariate, range } from "bayes-grader/reference";
import { drawRounded, drawUntil } from "../lib/draw.ts";
import { points } from "./solution.ts";

const POINTS = 50;

function simulatedPoints(): LinePoints {
  const [m, b, f] = [drawRounded(-1.1, -0.7, 2), drawRounded(3.5, 5, 2), 0.46];
  const x = range(POINTS)
    .map(() => drawRounded(0, 10, 4))
    .sort((one, other) => one - other);
  const yerr = x.map(() => drawRounded(0.1, 0.6, 4));
  const y = x.map((at, i) => {
    const height = m * at + b;
    return Number(normalVariate(Math.random, height, Math.hypot(yerr[i], f * height)).toFixed(4));
  });
  return { x, y, yerr };
}

/** The root mean square distance from the line of least squares with equal weights. */
function scatterOf({ x, y }: LinePoints): number {
  const [m, b] = leastSquaresLine({ x, y, yerr: x.map(() => 1) }).mean;
  return Math.sqrt(mean(y.map((height, i) => (height - m * x[i] - b) ** 2)));
}

/**
 * The posterior must be several times as wide as that of least squares, as the last choice says, and no wider than
 * the stated tolerances allow for. So the points scatter nearly as much as the plain ones, and no more.
 */
function hasUsualScatter(drawn: LinePoints): boolean {
  const share = scatterOf(drawn) / scatterOf(points());
  return share > 0.8 && share < 1;
}

export const variant = (): Record<string, unknown> => ({
  origin: "simulated afresh, in the manner of",
  "emcee_line.csv": drawUntil(simulatedPoints, hasUsualScatter),
});
