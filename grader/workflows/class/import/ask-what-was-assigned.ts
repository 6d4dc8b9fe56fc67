import { GradeError } from "../../../core/errors.ts";
import { countOf } from "../../../core/words.ts";
import type { Course } from "../../../course/course.ts";
import { openSubmission } from "../../../submissions/open-submission.ts";
import type { Enrolment } from "../state.ts";
import type { Store } from "../store.ts";

/** The error for a first run without `--only`, which suggests the exercises that most students attempted. */
export async function askWhatWasAssigned(
  store: Store,
  course: Course,
  students: Enrolment[],
): Promise<GradeError> {
  const attempts = new Map<string, number>();
  for (const { key, attempt } of students) {
    if (!attempt) continue;
    const submission = await openSubmission(store.submissionFolder(key, attempt.digest), course.exercises);
    for (const exercise of course.exercises) {
      if (submission.candidates(exercise).candidates.length > 0)
        attempts.set(exercise.id, (attempts.get(exercise.id) ?? 0) + 1);
    }
    await submission.close();
  }
  const ids = course.exercises.map(({ id }) => id).filter((id) => attempts.has(id));
  const most = Math.max(...attempts.values());
  const counts =
    ids.map((id) => `${id} (${countOf(attempts.get(id) ?? 0, "student")})`).join(", ") ||
    "none of this course's";
  const likely = ids.filter((id) => 2 * (attempts.get(id) ?? 0) > most).join(",") || course.exercises[0].id;
  return new GradeError(
    `Nothing was marked. The exercises attempted are ${counts}. Say which were assigned, as in --only ${likely}.`,
  );
}
