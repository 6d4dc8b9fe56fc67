import { mean, normalVariate } from "bayes-grader/reference";
import { drawRounded } from "../lib/draw.ts";
import { jumps, years } from "./model.ts";

const PER_LINE = 9;

/**
 * The real jumps, moved along another line and jittered by two centimetres. The residuals hardly change, so 1968 is
 * still the outlier, and every choice keeps its answer.
 */
export function variant(): Record<string, string> {
  const [shift, tilt] = [drawRounded(-0.6, 0.3, 3), drawRounded(-0.005, 0.005, 5)];
  const cells = jumps.map((jump, i) => {
    const moved = normalVariate(Math.random, jump + shift + tilt * (years[i] - mean(years)), 0.02);
    return `${i > 0 && i % PER_LINE === 0 ? "\n      " : " "}${moved.toFixed(3)}`;
  });
  return { origin: "altered versions of the", jumps: cells.join(",").trim() };
}
