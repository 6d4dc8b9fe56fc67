/** Writes the simulated points of exercise 1.6: `npx tsx scripts/simulate/linear-model.ts`. */
import { writeFileSync } from "node:fs";
import { simulatedLine } from "../../exercises/1.6-linear-model/variant.ts";
import { seededRandom } from "../../reference/index.ts";

const SEED = 16;
const [INTERCEPT, SLOPE] = [0.1, 1.2];

writeFileSync(
  new URL("../../exercises/1.6-linear-model/LinearModel.txt", import.meta.url),
  simulatedLine(seededRandom(SEED), INTERCEPT, SLOPE),
);
