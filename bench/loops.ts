/** What an endless loop costs: the wait for one student's report, and a class's CPU time. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../grader/execution/sandbox/host.ts";
import { range } from "../reference/index.ts";
import { LOOPS, type Sample, SLOW_BUT_RIGHT } from "./loop-samples.ts";
import { duration, grade, type Row, run, writeFiles } from "./measure.ts";
import type { Bench } from "./targets.ts";

const MOST_SECONDS = 15;
const MOST_CPU_SECONDS = 10;

const canRun = ({ needs }: Sample): boolean => !needs || findProgram(needs) !== undefined;
const fileOf = ({ file, code, slip }: Sample, isStuck: boolean): Record<string, string> => ({
  [file]: isStuck && slip ? code.replace(...slip) : code,
});

/** The seconds that a student waits for the report on one task, and that task's status. */
async function check(
  { folder, python }: Bench,
  sample: Sample,
): Promise<{ seconds: number; status: string }> {
  const cwd = writeFiles(join(folder, "loops", sample.what), fileOf(sample, true));
  const words = grade(sample.exercise, "--task", sample.task, "--json", "--python", python);
  const { seconds, stdout } = await run({ words, cwd, shows: /"tasks"/ });
  return { seconds, status: JSON.parse(stdout).exercises[0].tasks[0].status };
}

/** The CPU time that the whole machine has used. A sandbox's processes may not count among the command's children. */
function machineCpuSeconds(): number {
  const [, user, nice, system] = readFileSync("/proc/stat", "utf8").split(/\s+/, 4).map(Number);
  return (user + nice + system) / 100;
}

/** Marks a class in which each sample is handed in three times, and gives its CPU time and how many timed out. */
async function markClass({ folder, python }: Bench, samples: Sample[], hasLoops: boolean) {
  const cwd = join(folder, hasLoops ? "class-with-loops" : "class-without-loops");
  const ids = range(3 * samples.length).map((student) => {
    const sample = samples[Math.floor(student / 3)];
    const files = fileOf(
      { ...sample, code: sample.code + "\n".repeat(student) },
      hasLoops && student % 3 === 0,
    );
    writeFiles(join(cwd, "work", `s${student}`), files);
    return `s${student}`;
  });
  const only = [...new Set(samples.map(({ exercise }) => exercise))].join(",");
  const before = machineCpuSeconds();
  const words = grade(
    "batch",
    "work",
    "--only",
    only,
    "--automatic-only",
    "--out",
    "marks",
    "--python",
    python,
  );
  await run({ words, cwd, shows: /marks/ });
  const seconds = machineCpuSeconds() - before;
  const results = ids.map((id) => readFileSync(join(cwd, "marks", "results", `${id}.json`), "utf8"));
  const count = (status: string): number =>
    results.filter((text) => new RegExp(`"status":\\s*"${status}"`).test(text)).length;
  const loops = hasLoops ? samples.length : 0;
  if (count("timeout") !== loops || count("pass") !== ids.length - loops)
    throw new Error(
      `Of ${ids.length} with ${loops} loops, ${count("timeout")} timed out and ${count("pass")} passed.`,
    );
  return seconds;
}

async function classRow(bench: Bench, samples: Sample[]): Promise<Row> {
  const [without, within] = [await markClass(bench, samples, false), await markClass(bench, samples, true)];
  const each = (within - without) / samples.length;
  return {
    work: `A class of ${3 * samples.length} in which a third have those loops: more CPU time for each`,
    measured: duration(each),
    against: `${duration(within)} in all, and ${duration(without)} without loops`,
    target: `at most ${MOST_CPU_SECONDS} s`,
    met: each <= MOST_CPU_SECONDS,
  };
}

export async function loopTargets(bench: Bench): Promise<Row[]> {
  for (const { what, needs } of LOOPS.filter((sample) => !canRun(sample)))
    console.log(`Skipped, as ${needs} is not on PATH: ${what}.`);
  const loops = LOOPS.filter(canRun);
  const rows: Row[] = [];
  for (const sample of [...loops, ...SLOW_BUT_RIGHT.filter(canRun)]) {
    const { seconds, status } = await check(bench, sample);
    rows.push({
      work: sample.what,
      measured: duration(seconds),
      against: `\`${sample.task}\`: ${status}`,
      target: sample.slip ? `reported within ${MOST_SECONDS} s` : "passes",
      met: sample.slip ? status === "timeout" && seconds <= MOST_SECONDS : status === "pass",
    });
  }
  return process.platform === "linux" ? [...rows, await classRow(bench, loops)] : rows;
}
