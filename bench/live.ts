/** `check()` in a running Jupyter kernel, from the wheel, on the work that nbgrader validates. */
import { delimiter, dirname, join } from "node:path";
import { packageRoot } from "../grader/core/package-files.ts";
import { writeEntries } from "../grader/workflows/entries.ts";
import { wheel } from "../grader/workflows/packages.ts";
import { range } from "../reference/index.ts";
import { duration, median, type Row, race, run, times } from "./measure.ts";
import type { Bench } from "./targets.ts";
import { pythonWork } from "./work.ts";

const LEAST_RATIO = 40;
const TASKS = ["normal_mean_hpd", "predictive_tail"];

/** A cell that shows a task's report, and raises unless it has full marks. */
const checkCell = (task: string): string =>
  `result = check("${task}")\nassert result.score == result.max_score > 0, result.text`;

export async function liveTargets({ folder: parent, python, peer, rounds }: Bench): Promise<Row[]> {
  const probe = await run({ words: [python, "-c", "import ipykernel, jupyter_client, pip"] }).catch(() => {});
  if (!probe) {
    console.log("The live kernel is skipped, as Python lacks ipykernel or pip.");
    return [];
  }
  const folder = join(parent, "live");
  const built = await wheel();
  writeEntries(folder, [built]);
  const site = join(folder, "site");
  await run({
    words: [python, "-m", "pip", "install", "--no-index", "--target", site, built.path],
    cwd: folder,
  });

  // The functions are defined anew before each round, as after an edit.
  const cells = range(1 + 3 * rounds).flatMap((round) => [pythonWork(round), ...TASKS.map(checkCell)]);
  const { stdout } = await run({
    words: [python, join(packageRoot, "bench", "live.py"), "from bayes_grader import check", ...cells],
    cwd: folder,
    env: { PYTHONPATH: site, PATH: [dirname(python), process.env.PATH].join(delimiter) },
  });
  const seconds = stdout.trim().split("\n").slice(1).map(Number);
  const validate = peer && (await race({ validate: peer.validate }, rounds)).validate;
  const row = (work: string, ours: number, least?: number): Row => ({
    work,
    measured: duration(ours),
    against: validate
      ? `${times(validate / ours)} faster than nbgrader validate (${duration(validate)})`
      : "",
    ...(validate && least && { target: `${least}x`, met: validate / ours >= least }),
  });
  const cellsPerRound = 1 + TASKS.length;
  const later = (position: number): number =>
    median(seconds.filter((_, at) => at >= cellsPerRound && at % cellsPerRound === position));
  return [
    row("The first `check()` in a live kernel", seconds[1]),
    ...TASKS.map((task, at) => row(`\`check("${task}")\` after that`, later(1 + at), LEAST_RATIO)),
  ];
}
