import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { BuiltInUse, CourseFile } from "../../schemas/course.ts";
import { messageOf } from "../core/errors.ts";
import { listOf } from "../core/words.ts";
import type { ExerciseSummary } from "./course.ts";
import { type Draft, readDraft } from "./draft.ts";
import { builtInCourse } from "./load.ts";
import type { YamlFile, YamlPath } from "./read-yaml.ts";
import { selectExercises } from "./select.ts";
import { findExercises } from "./sources.ts";

/** An exercise that a course takes from the built-in one. */
export interface Taken {
  summary: ExerciseSummary;
  points: Record<string, number>;
  /** Present if it has other data, and so must be compiled afresh. */
  draft?: Draft;
}

/** The built-in exercises that an entry of `built_in` names, once its keys are known to fit them. */
function builtInsFor(use: BuiltInUse, errorAt: YamlFile<unknown>["errorAt"]): ExerciseSummary[] {
  let chosen: ExerciseSummary[];
  try {
    chosen = selectExercises(builtInCourse(), [use.exercise]);
  } catch (error) {
    throw errorAt(["exercise"], messageOf(error));
  }
  const known = {
    points: chosen.flatMap(({ tasks }) => tasks.map(({ name }) => name)),
    data: [...new Set(chosen.flatMap(({ data }) => data))],
  };
  for (const key of ["points", "data"] as const) {
    const unknown = Object.keys(use[key] ?? {}).find((name) => !known[key].includes(name));
    const has = listOf(known[key]) || "none";
    if (unknown) throw errorAt([key, unknown], `${use.exercise} has no ${unknown}. It has ${has}.`);
  }
  return chosen;
}

/** What one entry of `built_in` takes. */
export function takenExercises(
  yaml: YamlFile<CourseFile>,
  index: number,
  use: BuiltInUse,
  folder: string,
): Taken[] {
  const errorAt = (path: YamlPath, message: string) => yaml.errorAt(["built_in", index, ...path], message);
  const chosen = builtInsFor(use, errorAt);
  const replaced: Record<string, string> = {};
  for (const [name, path] of Object.entries(use.data ?? {})) {
    replaced[name] = resolve(folder, path);
    if (!existsSync(replaced[name])) throw errorAt(["data", name], `There is no file ${replaced[name]}.`);
  }
  const sources = findExercises(builtInCourse().sourceFolder);
  return chosen.map((summary) => {
    const source =
      summary.data.some((name) => name in replaced) && sources.find(({ id }) => id === summary.id);
    return {
      summary,
      points: use.points ?? {},
      draft: source ? readDraft(source, builtInCourse().sourceFolder, replaced) : undefined,
    };
  });
}
