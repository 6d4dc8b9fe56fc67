import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import { GradeError } from "../../../../core/errors.ts";
import { openEdition } from "../../../../course/edition.ts";
import { loadCourse } from "../../../../course/load.ts";
import { selectExercises } from "../../../../course/select.ts";
import { showing } from "../../../../course/variants/open.ts";
import { interpretersOf } from "../../../../languages/registry.ts";
import type { CourseOptions } from "../../../course-options.ts";
import { withStoredVariants } from "../../../variants/store.ts";
import { asAssigned } from "../../assigned.ts";
import { courseForSubmitters } from "./for-submitters.ts";
import { markUpload } from "./mark-upload.ts";
import { gradescopeResults, type Progress, reasonsForReview } from "./results.ts";
import { COURSE_FOLDER, EDITION_FOLDER, SETTINGS_FILE, type Settings, VARIANTS_COPY } from "./settings.ts";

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

  const notBegun = (): Progress => ({
    exercises,
    marked: new Map(),
    faults: new Map(),
    cutShort: new Set(),
    notices: [],
  });
  const [progress, checking] = [notBegun(), notBegun()];
  const { withheld = [] } = settings;
  const save = (): void => {
    const results = gradescopeResults(progress, { ...checking, tasks: withheld });
    writeFileSync(join(root, "results", "results.json"), JSON.stringify(results, null, 1));
  };
  const tellStaff = (): void => {
    for (const reason of reasonsForReview(progress)) say(`Needs review. ${reason}`);
  };
  save();
  const secondsLeft = (): number => settings.minutes * 60 - SPARE_SECONDS - process.uptime();
  const deadline = setTimeout(() => {
    tellStaff();
    // The sandbox's guards end the student's processes.
    process.exit(0);
  }, secondsLeft() * 1000);
  const upload = {
    grader: { interpreters, hidden: [source, join(root, "results")], requireIsolation: true },
    job: { submission: join(root, "submission"), seed: settings.seed, withOptional: settings.withOptional },
    memoryMb: settings.memoryMb - GRADER_MEMORY_MB,
    onProgress: save,
  };
  try {
    const variants = join(source, VARIANTS_COPY);
    const ofClass = withStoredVariants(course, existsSync(variants) ? variants : undefined);
    const job = { ...upload.job, exercises: settings.exercises };
    const theirs = await courseForSubmitters(ofClass, root, job, upload.grader);
    await markUpload({ ...upload, course: theirs.course, progress, seconds: secondsLeft() });
    // The marks come first, and the edition has the time that they leave.
    if (withheld.length > 0) {
      const edition = showing(openEdition(join(source, EDITION_FOLDER)), theirs.names);
      await markUpload({ ...upload, course: edition, progress: checking, seconds: secondsLeft() });
    }
  } catch (error) {
    if (!(error instanceof GradeError)) throw error;
    for (const { id } of exercises) progress.faults.set(id, error.message);
    save();
  }
  clearTimeout(deadline);
  tellStaff();
}
