import type { Notice } from "../../schemas/result.ts";
import { once } from "../core/memo.ts";
import type { SourceFile } from "../core/source-file.ts";
import type { Course } from "../course/course.ts";
import { isReadyMade } from "../course/edition.ts";
import { builtInCourse } from "../course/load.ts";
import { stampCode, stampsIn } from "../course/stamp.ts";
import type { Candidate, Submission, Wanted } from "../submissions/submission.ts";
import type { Job } from "./job.ts";
import { ofOtherCourse, ofOtherVariant } from "./wording.ts";

const builtIn = once(builtInCourse);

/** A built-in exercise may be begun from the built-in course's starter, whichever course sets it. */
const isStartedFor = (course: Course, { id, slug }: Wanted, code: string): boolean =>
  code === stampCode(course) ||
  (code === stampCode(builtIn()) &&
    builtIn().exercises.some((other) => other.id === id && other.slug === slug));

/** Why a file may not be marked as work on an exercise, if so. */
function misfit(course: Course, job: Job, exercise: Wanted, file: SourceFile): string | undefined {
  const stamps = stampsIn(file);
  const own = stamps.filter(({ code }) => isStartedFor(course, exercise, code));
  if (stamps.length > 0 && own.length === 0) return ofOtherCourse(file.path, stamps[0].title, course.title);
  const hasPlainInstead = (): boolean =>
    course.exercises.some(({ id, hasVariants }) => id === exercise.id && hasVariants) &&
    !course.storedVariants &&
    !job.variants?.[exercise.id] &&
    !course.exercise(exercise.id).variant;
  if (own.length > 0 && own.every(({ isVaried }) => isVaried) && hasPlainInstead())
    return ofOtherVariant(file.path);
  return undefined;
}

/** The submission without the files that were started for another course, and with a notice on each. */
export function onlyWorkFor(course: Course, submission: Submission, job: Job): Submission {
  const passedOver = new Map<string, Notice>();
  function belongs(file: SourceFile, exercise: Wanted): boolean {
    const message = misfit(course, job, exercise, file);
    if (!message) return true;
    if (job.exercises?.includes(exercise.id) ?? true)
      passedOver.set(file.path, { kind: "other-course", message });
    return false;
  }
  // Students keep the edition beside their work, and its untouched starters are no part of that.
  const isSpare = ({ file, answered }: Candidate) =>
    course.isEdition && isReadyMade(file.path) && answered.length === 0;
  const { only } = submission;
  const asked = course.exercises.find(({ id }) => job.exercises?.length === 1 && id === job.exercises[0]);
  return {
    ...submission,
    only: only && asked && !belongs(only, asked) ? undefined : only,
    candidates(exercise) {
      const { candidates, notices } = submission.candidates(exercise);
      return {
        notices,
        candidates: candidates.filter((one) => !isSpare(one) && belongs(one.file, exercise)),
      };
    },
    get notices() {
      return [...submission.notices, ...passedOver.values()];
    },
  };
}
