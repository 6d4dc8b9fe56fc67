import { normalVariate, type Random, range } from "bayes-grader/reference";
import { drawRounded } from "../lib/draw.ts";

const POINTS = 10;
const NOISE_SD = 0.1;

/** The text of LinearModel.txt. */
export function simulatedLine(random: Random, intercept: number, slope: number): string {
  const lines = range(POINTS).map(() => {
    const x = random();
    return `${x.toFixed(4)} ${normalVariate(random, intercept + slope * x, NOISE_SD).toFixed(4)}\n`;
  });
  return lines.join("");
}

export const variant = (): Record<string, string> => ({
  "LinearModel.txt": simulatedLine(Math.random, drawRounded(-0.5, 0.5, 2), drawRounded(0.8, 2, 2)),
});
