/** `npm run bench -- [homework] [student] [class] [wide] [loops] [models] [live] [variants] [--rounds N] [--peer-class N] [--variants-class N]`: times the built grader, and prints a table. */
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { homeworkTargets } from "./homework.ts";
import { liveTargets } from "./live.ts";
import { loopTargets } from "./loops.ts";
import { type Row, run } from "./measure.ts";
import { modelTargets } from "./models.ts";
import { findNbgrader, preparePeer } from "./nbgrader.ts";
import { type Bench, classTargets, studentTargets } from "./targets.ts";
import { variantTargets } from "./variants.ts";
import { wideSurvey } from "./wide.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "7" },
    "peer-class": { type: "string", default: "20" },
    "variants-class": { type: "string", default: "300" },
  },
});
const parts: Record<string, (bench: Bench) => Promise<Row[]> | AsyncIterable<Row>> = {
  homework: homeworkTargets,
  student: studentTargets,
  class: (bench) => classTargets(bench, Number(values["peer-class"])),
  wide: wideSurvey,
  loops: loopTargets,
  models: modelTargets,
  live: liveTargets,
  variants: (bench) => variantTargets(bench, Number(values["variants-class"])),
};
const chosen = positionals.length > 0 ? positionals : Object.keys(parts);
if (!chosen.every((name) => name in parts))
  throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);

const folder = mkdtempSync(join(tmpdir(), "bayes-grader-bench-"));
try {
  const programs = findNbgrader();
  const report =
    "import sys, scipy; print(sys.executable, sys.version.split()[0], scipy.__version__, sep='\\n')";
  const { stdout } = await run({ words: [programs ? join(programs, "python") : "python3", "-c", report] });
  const [python, pythonVersion, scipyVersion] = stdout.trim().split("\n");
  console.log(
    `${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}, Python ${pythonVersion}, SciPy ${scipyVersion}`,
  );
  if (!programs)
    console.log(
      "nbgrader is not on PATH and NBGRADER is not set, so times are set against the floors alone.",
    );
  const peer = programs ? await preparePeer(programs, folder) : undefined;
  console.log("\n| Work | Measured | Against | Target |\n|---|--:|---|---|");
  for (const name of chosen) {
    for await (const { work, measured, against, target, met } of await parts[name]({
      folder,
      python,
      peer,
      rounds: Number(values.rounds),
    })) {
      console.log(
        `| ${work} | ${measured} | ${against} | ${target ? `${target}: ${met ? "met" : "**missed**"}` : ""} |`,
      );
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
