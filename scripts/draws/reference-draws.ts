/** Calibration on posteriordb's reference draws, with some chains as the key and others as the student's. */
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pairsOf } from "../../grader/core/numbers.ts";
import { keyDraws, keyFromDraws } from "../../grader/tasks/draws/key/from-draws.ts";
import { type Sample, shuffled } from "../../grader/tasks/draws/sample.ts";
import type { Summary } from "../../grader/tasks/draws/summary.ts";
import { type Random, range } from "../../reference/index.ts";
import { countCaught, countFindings, printRow, RIGHT_HEADINGS } from "./report.ts";
import { findingOn, tableOf } from "./settings.ts";

const KEY_CHAINS = 5;

const withColumn = (sample: Sample, column: number, change: (draws: number[]) => number[]): Sample =>
  sample.map((chain) => chain.with(column, change(chain[column])));

/** The student's chains with one column shifted, one widened, and one of the most correlated pair shuffled. */
function spoilt(sample: Sample, { columns, joint }: Summary, random: Random): Sample[] {
  const column = Math.floor(random() * columns.length);
  const { mean, sd } = columns[column];
  const shift = (random() < 0.5 ? -0.3 : 0.3) * sd;
  const sizes = joint?.correlations.map(Math.abs) ?? [];
  const [unpaired] = pairsOf(columns.length)[sizes.indexOf(Math.max(...sizes))];
  return [
    withColumn(sample, column, (draws) => draws.map((x) => x + shift)),
    withColumn(sample, column, (draws) => draws.map((x) => mean + 1.4 * (x - mean))),
    withColumn(sample, unpaired, (draws) => shuffled([draws], random)[0]),
  ];
}

/** Each zip in `folder` holds a JSON list of chains, and each chain maps names to draws. Needs `unzip`. */
export function calibrateOnReferenceDraws(
  folder: string,
  splits: number,
  studentChains: number,
  random: Random,
): void {
  printRow("Posterior", "Columns", ...RIGHT_HEADINGS, "0.3 sd off", "40% wide", "Unpaired");
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".zip"))) {
    const json = execFileSync("unzip", ["-p", join(folder, file)], { encoding: "utf8", maxBuffer: 2 ** 30 });
    const records: Record<string, number[]>[] = JSON.parse(json);
    const names = Object.keys(records[0]);
    const findings = range(splits).map(() => {
      const [order] = shuffled([range(records.length)], random);
      const chains = order.map((chain) => names.map((name) => records[chain][name]));
      const truth = keyFromDraws(keyDraws([tableOf(names, chains.slice(0, KEY_CHAINS))])).summary();
      const student = chains.slice(KEY_CHAINS, KEY_CHAINS + studentChains);
      return [student, ...spoilt(student, truth, random)].map((sample) =>
        findingOn({ names, truth, mistakes: {} }, sample),
      );
    });
    const [right, ...wrong] = range(4).map((kind) => findings.map((each) => each[kind]));
    printRow(file.replace(/\..*/, ""), names.length, ...countFindings(right), ...wrong.map(countCaught));
  }
}
