import { fitScatteredLine, type LinePoints, normalVariate, range } from "bayes-grader/reference";
import { drawRounded, drawUntil } from "../lib/draw.ts";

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

/**
 * The posterior's width goes with f times the slope. It must be several times that of least squares, as the last
 * choice says, and no more than the stated tolerances allow for.
 */
function hasUsualScatter(points: LinePoints): boolean {
  const [m, , logF] = fitScatteredLine(points);
  const scatter = -m * Math.exp(logF);
  return scatter > 0.37 && scatter < 0.48;
}

export const variant = (): Record<string, unknown> => ({
  origin: "simulated afresh, in the manner of",
  "emcee_line.csv": drawUntil(simulatedPoints, hasUsualScatter),
});
