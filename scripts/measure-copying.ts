/** Searches generated classes for their planted copies: `npm run measure:copying -- [SEED] [SIZE...]`. */

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeFiles } from "../bench/measure.ts";
import { builtInCourse } from "../grader/course/load.ts";
import { selectExercises } from "../grader/course/select.ts";
import { findCopying } from "../grader/workflows/class/similarity/find-copying.ts";
import { classWithCopies } from "./copying-class.ts";

const [seed = 1, ...sizes] = process.argv.slice(2).map(Number);
const course = builtInCourse();
for (const size of sizes.length > 0 ? sizes : [300, 3000]) {
  const folder = mkdtempSync(join(tmpdir(), "copying-"));
  const { files, planted } = classWithCopies(size, seed);
  writeFiles(folder, files);
  const entrants = readdirSync(folder).map((id) => ({ id, folder: join(folder, id) }));
  const started = process.cpuUsage();
  const pairs = await findCopying(entrants, course, selectExercises(course, ["2.12"]));
  const { user, system } = process.cpuUsage(started);
  console.log(`${size} students, ${((user + system) / 1e6).toFixed(1)} s of CPU time`);
  const listed = new Set(pairs.map(({ student, other }) => `${student},${other}`));
  for (const copy of new Set(planted.map((one) => one.copy))) {
    const some = planted.filter((one) => one.copy === copy);
    console.log(`  ${copy}: ${some.filter(({ pair }) => listed.has(pair.join())).length} of ${some.length}`);
  }
  const wrong = pairs.filter(
    ({ student, other }) => !planted.some(({ pair }) => pair.join() === `${student},${other}`),
  );
  console.log(
    `  false pairs: ${wrong.length} of ${(size * (size - 1)) / 2}`,
    ...new Set(wrong.map(({ reason }) => `(${reason})`)),
  );
  rmSync(folder, { recursive: true });
}
