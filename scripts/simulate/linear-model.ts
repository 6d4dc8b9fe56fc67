/** Writes the simulated points of exercise 1.6: `npx tsx scripts/simulate/linear-model.ts`. */
import { writeFileSync } from "node:fs";
import { normalVariate, range, seededRandom } from "../../reference/index.ts";

const SEED = 16;
const POINTS = 10;
const [INTERCEPT, SLOPE] = [0.1, 1.2];
const NOISE_SD = 0.1;

const random = seededRandom(SEED);
const lines = range(POINTS).map(() => {
  const x = random();
  return `${x.toFixed(4)} ${normalVariate(random, INTERCEPT + SLOPE * x, NOISE_SD).toFixed(4)}\n`;
});

writeFileSync(new URL("../../exercises/1.6-linear-model/LinearModel.txt", import.meta.url), lines.join(""));
