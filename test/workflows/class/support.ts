import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import Papa from "papaparse";
import { ZipFile } from "yazl";
import { folderWith, grade, writeFiles } from "../../support/grade.ts";

/** Answers to 2.3 that earn this many of its 10 points, up to 4. */
export const answersWorth = (points) =>
  [
    "yield_prior_mean: 0.2",
    "yield_prior_median: 0.141",
    "yield_posterior_mean: 21.25",
    "yield_posterior_median: 19.5",
  ]
    .slice(0, points)
    .join("\n");

export function zipOf(files) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}

/** An instructor's folder, in which `batch` marks into `marks`. */
export function desk(files = {}) {
  const cwd = folderWith(files);
  const read = (path) => readFileSync(join(cwd, "marks", path), "utf8");
  const table = (path) => Papa.parse(read(path), { header: true, skipEmptyLines: true }).data;
  return {
    cwd,
    read,
    table,
    write: (more) => writeFiles(cwd, more),
    batch: (...args) => grade(["batch", ...args, "--out", "marks"], { cwd }),
    row: (id) => table("marks.csv").find(({ student }) => student === id),
    totals: () => Object.fromEntries(table("marks.csv").map(({ student, total }) => [student, total])),
  };
}
