/** Measures how often right files of draws fail, and how large an error must be to show. See docs/draws.md. */
import { parseArgs } from "node:util";
import { range, seededRandom } from "../reference/index.ts";
import { calibrateOnReferenceDraws } from "./draws/reference-draws.ts";
import { countCaught, countFindings, printRow, RIGHT_HEADINGS } from "./draws/report.ts";
import { autoregressive, markOnce, rightSettings } from "./draws/settings.ts";

const { values } = parseArgs({
  options: {
    files: { type: "string", default: "1000" },
    only: { type: "string", default: "" },
    seed: { type: "string", default: "1" },
    posteriordb: { type: "string" },
    chains: { type: "string", default: "4" },
  },
});
const files = Number(values.files);
const random = seededRandom(Number(values.seed));

const ERRORS: Record<string, (x: number) => number> = {
  "0.1 sd off": (x) => x + 0.1,
  "0.2 sd off": (x) => x + 0.2,
  "0.3 sd off": (x) => x + 0.3,
  "0.5 sd off": (x) => x + 0.5,
  "10% wide": (x) => 1.1 * x,
  "25% wide": (x) => 1.25 * x,
  "40% wide": (x) => 1.4 * x,
};

function calibrateOnSimulations(): void {
  printRow("Right files", ...RIGHT_HEADINGS);
  for (const [name, setting] of Object.entries(rightSettings())) {
    if (name.includes(values.only))
      printRow(name, ...countFindings(range(files).map(() => markOnce(setting, random))));
  }
  const trials = Math.ceil(files / 10);
  console.log(`\nWrong files that are caught, of ${trials}:`);
  printRow("Independent draws", ...Object.keys(ERRORS));
  for (const draws of [400, 1000, 8000]) {
    const setting = autoregressive(0, 1, draws);
    const caught = Object.values(ERRORS).map((spoil) =>
      countCaught(range(trials).map(() => markOnce(setting, random, spoil))),
    );
    printRow(draws, ...caught);
  }
}

if (values.posteriordb) calibrateOnReferenceDraws(values.posteriordb, files, Number(values.chains), random);
else calibrateOnSimulations();
