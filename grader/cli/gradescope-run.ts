import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import { loadCourse } from "../course/load.ts";
import { selectExercises } from "../course/select.ts";
import { markUpload } from "../gradescope/mark-upload.ts";
import { gradescopeResults, type Progress, reasonsForReview } from "../gradescope/results.ts";
import { COURSE_FOLDER, SETTINGS_FILE, type Settings } from "../gradescope/settings.ts";
import { type CommonOptions, complain, type ExitStatus, interpretersOf, print } from "./options.ts";

/** Of the container's memory, what the grader keeps for itself. */
const GRADER_MEMORY_MB = 256;
/** Of its time, what is left for Gradescope's own steps. */
const SPARE_SECONDS = 45;

/** What setup.sh and run_autograder call, with Gradescope's folder. */
export async function gradescopeRun(
  root: string,
  options: CommonOptions & { prepare?: boolean },
): Promise<ExitStatus> {
  const source = join(root, "source");
  const settings: Settings = JSON.parse(readFileSync(join(source, SETTINGS_FILE), "utf8"));
  const ownCourse = join(source, COURSE_FOLDER);
  const interpreters = interpretersOf(options);
  const course = await loadCourse(existsSync(ownCourse) ? ownCourse : undefined, interpreters);
  const exercises = selectExercises(course, settings.exercises);
  if (options.prepare) {
    print(`Ready to mark ${settings.exercises.join(", ")}.\n`);
    return 0;
  }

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
    for (const reason of reasonsForReview(progress)) complain(`Needs review. ${reason}`);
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
    job: { submission: join(root, "submission"), seed: settings.seed },
    seconds,
    memoryMb: settings.memoryMb - GRADER_MEMORY_MB,
    progress,
    onProgress: save,
  });
  clearTimeout(deadline);
  tellStaff();
  return 0;
}
