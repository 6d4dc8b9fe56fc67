import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import { loadCourse } from "../../../../course/load.ts";
import { selectExercises } from "../../../../course/select.ts";
import { interpretersOf } from "../../../../languages/registry.ts";
import type { CourseOptions } from "../../../course-options.ts";
import { asAssigned } from "../../assigned.ts";
import { markUpload } from "./mark-upload.ts";
import type { Progress } from "./results.ts";
import { gradescopeResults, reasonsForReview } from "./results.ts";
import type { Settings } from "./settings.ts";
import { COURSE_FOLDER, SETTINGS_FILE } from "./settings.ts";

/** Of the container's memory, what the grader keeps for itself. */
const GRADER_MEMORY_MB = 256;
/** Of its time, what is left for Gradescope's own steps. */
const SPARE_SECONDS = 45;

/** What setup.sh and run_autograder call, with Gradescope's folder. */
export async function runAutograder(
  root: string,
  options: CourseOptions & { prepare?: boolean },
  say: (message: string) => void,
): Promise<void> {
  const source = join(root, "source");
  const settings: Settings = JSON.parse(readFileSync(join(source, SETTINGS_FILE), "utf8"));
  const ownCourse = join(source, COURSE_FOLDER);
  const interpreters = interpretersOf(options);
  const course = await loadCourse(existsSync(ownCourse) ? ownCourse : undefined, interpreters);
  const exercises = asAssigned(selectExercises(course, settings.exercises), settings.withOptional);
  if (options.prepare) return void console.log(`Ready to mark ${settings.exercises.join(", ")}.`);

  const progress: Progress = {
    exercises,
    marked: new Map(),
    faults: new Map(),
    cutShort: new Set(),
    notices: [],
  };
  const save = (): void =>
    writeFileSync(
      join(root, "results", "results.json"),
      JSON.stringify(gradescopeResults(progress), null, 1),
    );
  const tellStaff = (): void => {
    for (const reason of reasonsForReview(progress)) say(`Needs review. ${reason}`);
  };
  save();
  const seconds = settings.minutes * 60 - SPARE_SECONDS - process.uptime();
  const deadline = setTimeout(() => {
    tellStaff();
    // The sandbox's guards end the student's processes.
    process.exit(0);
  }, seconds * 1000);
  await markUpload({
    course,
    grader: { interpreters, hidden: [source, join(root, "results")], requireIsolation: true },
    job: { submission: join(root, "submission"), seed: settings.seed, withOptional: settings.withOptional },
    seconds,
    memoryMb: settings.memoryMb - GRADER_MEMORY_MB,
    progress,
    onProgress: save,
  });
  clearTimeout(deadline);
  tellStaff();
}
