/** Writes the simulated plate measurements of exercise 3.4: `npx tsx scripts/simulate/eclipse-plates.ts`. */
import { writeFileSync } from "node:fs";
import { simulatedPlates } from "../../exercises/3.4-eclipse/variant.ts";
import { seededRandom } from "../../reference/index.ts";

const SEED = 1919;

writeFileSync(
  new URL("../../exercises/3.4-eclipse/sobral_1919_plates.csv", import.meta.url),
  simulatedPlates(seededRandom(SEED)),
);
