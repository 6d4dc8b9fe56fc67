import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withUnpacked } from "../../../../grader/workflows/class/unpacked.ts";
import { folderWith, writeFiles } from "../../../support/grade.ts";
import { runInProcess, scoreOf } from "./in-process.ts";

export const EDITION = { key: 0, points: 100 };

/** The work that scores this much, from 2 to 98. */
export const worth = (score) =>
  String([...Array(97).keys()].find((work) => scoreOf(work, EDITION) === score));

/** An instructor's folder, in which `run` marks into `marks`. */
export function term(files) {
  const folder = folderWith(files);
  const at = (path) => path && join(folder, path);
  const run = ({ source, gradebook, edition = EDITION, ...request } = {}, options = {}) =>
    runInProcess(at("marks"), edition, { ...request, source: at(source), gradebook: at(gradebook) }, options);
  const read = (path) => readFileSync(at(`marks/${path}`), "utf8");
  const zipped = () =>
    existsSync(at("marks/feedback.zip"))
      ? withUnpacked(at("marks/feedback.zip"), Boolean, async (inner, paths) =>
          Object.fromEntries(paths.map((path) => [path, readFileSync(join(inner, path), "utf8")])),
        )
      : undefined;
  return {
    folder,
    at,
    run,
    read,
    zipped,
    write: (more) => writeFiles(folder, more),
    upload: () => read("gradebook.csv"),
  };
}

export const flagsOf = ({ summary }) =>
  summary.rows.map(({ flags }) => flags.map(({ name }) => name).join(" "));
export const totalsOf = ({ summary }) => summary.rows.map(({ total }) => total);
