/**
 * Writes the simulated supernovae of exercises 1.7 and 1.12: `npx tsx scripts/simulate/supernovae.ts`.
 * As in Roberto Trotta's own simulation, a nearby sample anchors a larger one that reaches beyond z = 1.
 */
import { writeFileSync } from "node:fs";
import {
  distanceModulus,
  gammaVariate,
  normalVariate,
  range,
  seededRandom,
  TOY_SURVEY,
} from "../../reference/index.ts";

const SEED = 17;
const UNIVERSE = { omegaM: 0.3, omegaLambda: 0.7, h: TOY_SURVEY.h };
/** Redshifts follow gamma distributions. */
const SAMPLES = [
  { count: 60, meanRedshift: 0.075, shape: 5 },
  { count: 240, meanRedshift: 0.6, shape: 8 },
];

const random = seededRandom(SEED);
const lines = SAMPLES.flatMap(({ count, meanRedshift, shape }) =>
  range(count).map(() => {
    const z = gammaVariate(random, shape, shape / meanRedshift);
    const trueMagnitude = TOY_SURVEY.absoluteMagnitude + distanceModulus(z, UNIVERSE);
    return `${z.toFixed(6)} ${normalVariate(random, trueMagnitude, TOY_SURVEY.sigma).toFixed(4)}\n`;
  }),
);

for (const folder of ["1.7-supernovae", "1.12-flat-universe"]) {
  writeFileSync(new URL(`../../exercises/${folder}/SNe_simulated.dat`, import.meta.url), lines.join(""));
}
