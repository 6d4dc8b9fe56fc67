/** Measures how often right files of draws fail, and how large an error must be to show. See docs/draws.md. */
import { parseArgs } from "node:util";
import { SCORE_ALLOWED } from "../grader/tasks/draws/assess.ts";
import { maximum, range, seededRandom } from "../reference/index.ts";
import { autoregressive, markOnce, rightSettings } from "./draws/settings.ts";

const { values } = parseArgs({
  options: {
    files: { type: "string", default: "1000" },
    only: { type: "string", default: "" },
    seed: { type: "string", default: "1" },
  },
});
const files = Number(values.files);
const random = seededRandom(Number(values.seed));

const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

printRow(
  "Right files",
  "Files",
  "Told to run longer",
  "Called wrong",
  "Score over 3",
  "Over 4",
  "Over 5",
  "Highest",
);
for (const [name, setting] of Object.entries(rightSettings())) {
  if (!name.includes(values.only)) continue;
  const marks = range(files).map(() => markOnce(setting, random));
  const wrong = marks.filter(({ finding }) => finding === "wrong").length;
  const failed = marks.filter(({ finding }) => finding !== "right").length;
  const scores = marks.map(({ score }) => score);
  const over = [3, 4, 5].map((limit) => scores.filter((score) => score > limit).length);
  printRow(name, files, failed - wrong, wrong, ...over, maximum(scores).toFixed(1));
}

const errors: Record<string, (x: number) => number> = {
  "0.15 sd off": (x) => x + 0.15,
  "0.3 sd off": (x) => x + 0.3,
  "0.5 sd off": (x) => x + 0.5,
  "15% wide": (x) => 1.15 * x,
  "40% wide": (x) => 1.4 * x,
};
const trials = Math.ceil(files / 10);
console.log(`\nWrong files that score over ${SCORE_ALLOWED}, of ${trials}:`);
printRow("Effective sample size", ...Object.keys(errors));
for (const ess of [600, 2000, 8000]) {
  const setting = autoregressive(0.5, 4, (3 * ess) / 4);
  const caught = Object.values(errors).map(
    (spoil) => range(trials).filter(() => markOnce(setting, random, spoil).finding === "wrong").length,
  );
  printRow(ess, ...caught);
}
