import { randomInt } from "node:crypto";
import { statSync } from "node:fs";
import { writeFileSync } from "atomically";
import type { Feedback } from "../../../../../schemas/tasks/common.ts";
import { GradeError } from "../../../../core/errors.ts";
import { mayReplace } from "../../../../core/own-output.ts";
import { isBuiltIn, loadCourse } from "../../../../course/load.ts";
import { selectExercises } from "../../../../course/select.ts";
import { interpretersOf } from "../../../../languages/registry.ts";
import type { JobLimits } from "../../../../marking/job.ts";
import { levelsIn } from "../../../author/release/levels.ts";
import type { CourseOptions } from "../../../course-options.ts";
import { openRelease, type Release } from "../../../release.ts";
import { releaseVariants } from "../../../variants/release-variants.ts";
import { asAssigned } from "../../assigned.ts";
import { autograderZip } from "./build-zip.ts";
import { withholding } from "./levels.ts";
import { opensAutograder } from "./settings.ts";

export interface GradescopeOptions extends CourseOptions, JobLimits {
  only?: string[];
  release?: string;
  feedback?: Feedback;
  out: string;
  seed?: number;
  minutes: number;
  memory: number;
  setup?: string;
  withOptional?: boolean;
}

/** What is assigned: as a release has it, or as the options say. */
async function assignmentOf(options: GradescopeOptions): Promise<Release> {
  const { release, course, only, feedback, withOptional } = options;
  const interpreters = interpretersOf(options);
  if (release === undefined)
    return { course: await loadCourse(course, interpreters), exercises: only ?? [], feedback, withOptional };
  if (only || feedback || (course !== undefined && course !== process.env.BAYES_GRADER_COURSE))
    throw new GradeError(
      "A release has its own course, exercises and levels. Leave out --course, --only and --feedback.",
    );
  const opened = await openRelease(release, interpreters);
  return { ...opened, withOptional: withOptional ?? opened.withOptional };
}

/** Writes the autograder's zip. Gives what it marks, and the tasks whose marks it withholds. */
export async function buildAutograder(options: GradescopeOptions) {
  const { out, minutes, memory, setup, seed = randomInt(2 ** 31) } = options;
  if (!/\.zip$/i.test(out)) throw new GradeError(`Give --out a name that ends in .zip, not ${out}.`);
  if (!mayReplace(out, opensAutograder))
    throw new GradeError(`The zip would replace ${out}, which grade did not write. Give --out another name.`);
  if (options.loadSeconds !== undefined || options.memoryMb !== undefined)
    throw new GradeError("On Gradescope the limits are those of the container. Give --minutes and --memory.");
  if (setup && !statSync(setup, { throwIfNoEntry: false })?.isFile())
    throw new GradeError(`There is no file ${setup}. Give --setup a Bash script.`);
  const { course, exercises: only, feedback, withOptional, variantsFolder } = await assignmentOf(options);
  const exercises = asAssigned(selectExercises(course, only), withOptional);
  if (exercises.length === 0)
    throw new GradeError("Give --only some exercises, such as 2.2,2.3, or give --release.");
  const ids = exercises.map(({ id }) => id);
  const interpreters = interpretersOf(options);
  const varied = variantsFolder
    ? await releaseVariants({ course, ids, folder: variantsFolder, interpreters })
    : { course };
  const { withheld, edition } = await withholding({
    ...varied,
    ids,
    interpreters,
    levelOf: levelsIn(course, feedback),
    withOptional,
  });
  const zip = await autograderZip({
    settings: { exercises: ids, seed, minutes, memoryMb: memory, withOptional, withheld },
    ownCourse: isBuiltIn(course) ? undefined : course,
    edition,
    variantsFolder,
    extraSetup: setup,
  });
  writeFileSync(out, zip, { mode: 0o600 });
  return { exercises, withheld };
}
