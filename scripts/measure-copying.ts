/** Searches generated classes for their planted copies: `npm run measure:copying -- [SEED] [SIZE...]`. */

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeFiles } from "../bench/measure.ts";
import { builtInCourse } from "../grader/course/load.ts";
import { selectExercises } from "../grader/course/select.ts";
import { batch } from "../grader/workflows/class/batch.ts";
import { findCopying, type SimilarPair } from "../grader/workflows/class/similarity/find-copying.ts";
import { classWithCopies, type Planted } from "./copying-class.ts";
import { variedClassWithCopies } from "./copying-variants.ts";

function report(size: number, planted: Planted[], found: SimilarPair[]): void {
  const listed = new Map(found.map(({ student, other, reason }) => [[student, other].sort().join(), reason]));
  for (const copy of new Set(planted.map((one) => one.copy))) {
    const some = planted.filter((one) => one.copy === copy);
    console.log(`  ${copy}: ${some.filter(({ pair }) => listed.has(pair.join())).length} of ${some.length}`);
  }
  const wrong = [...listed].filter(([ids]) => !planted.some(({ pair }) => pair.join() === ids));
  const copiers = planted.map(({ pair }) => pair[1]);
  const ofCopiers = wrong.filter(([ids]) => ids.split(",").some((id) => copiers.includes(id)));
  console.log(
    `  false pairs: ${wrong.length} of ${(size * (size - 1)) / 2}, of which ${ofCopiers.length} name a copier`,
    ...new Set(wrong.map(([, reason]) => `(${reason})`)),
  );
}

async function measureFiles(folder: string, size: number, seed: number): Promise<void> {
  const { files, planted } = classWithCopies(size, seed);
  writeFiles(folder, files);
  const entrants = readdirSync(folder).map((id) => ({ id, folder: join(folder, id) }));
  const [course, started] = [builtInCourse(), process.cpuUsage()];
  const pairs = await findCopying(entrants, course, selectExercises(course, ["2.12"]));
  const { user, system } = process.cpuUsage(started);
  console.log(`${size} students, ${((user + system) / 1e6).toFixed(1)} s of CPU time`);
  report(size, planted, pairs);
}

async function measureVariants(folder: string, size: number, seed: number): Promise<void> {
  const planted = await variedClassWithCopies(folder, size, seed);
  const [source, release, out] = ["class", "release", "marks"].map((name) => join(folder, name));
  await batch({ source, release, out, automaticOnly: true });
  console.log(`${size} students with their own numbers`);
  report(size, planted, JSON.parse(readFileSync(join(out, "similar.json"), "utf8")));
}

const [seed = 1, ...sizes] = process.argv.slice(2).map(Number);
for (const measure of [measureFiles, measureVariants]) {
  for (const size of sizes.length > 0 ? sizes : [300, 3000]) {
    const folder = mkdtempSync(join(tmpdir(), "copying-"));
    await measure(folder, size, seed).finally(() => rmSync(folder, { recursive: true }));
  }
}
