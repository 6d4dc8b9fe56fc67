import { isBlamedOn } from "../../../../schemas/causes.ts";
import type { ExerciseResult, Result } from "../../../../schemas/result.ts";
import { sha256 } from "../../../core/hash.ts";
import type { ExerciseSummary } from "../../../course/course.ts";
import { nameOf, type Variants } from "../../../course/variants/variant.ts";
import { TYPED_ANSWERS } from "../../../languages/yaml/program.ts";
import type { Job } from "../../../marking/job.ts";
import { totalOf } from "../../../marking/judge-task.ts";
import type { ManualMark } from "../manual-marks/manual-mark.ts";
import type { Attempt, BatchState, Enrolment } from "../state.ts";
import type { Store, StoredResult } from "../store.ts";
import type { Pool } from "./pool.ts";

export interface MarkingRun {
  store: Pick<Store, "submissionFolder" | "readResult" | "writeResult" | "history" | "archive">;
  pool: Pool;
  state: BatchState;
  exercises: ExerciseSummary[];
  manualMarksOf(studentId: string): ManualMark[];
  /** The sets of variants that a student's work may be on. Throws if their numbers are not known. */
  variantsOf?(student: Enrolment): Variants[];
  /** Mark everything again, changed or not. */
  rerun?: boolean;
}

/** Whether our limits or this machine cost marks that count, and that no person has settled on this work. */
function wasBlocked(
  { state, manualMarksOf }: MarkingRun,
  student: Enrolment,
  { tasks }: ExerciseResult,
): boolean {
  const marks = manualMarksOf(student.id).filter(
    ({ key }) => state.bases[key].work === student.attempt?.digest,
  );
  const isSettled = (task: string): boolean =>
    marks.some((mark) =>
      mark.type === "task" ? mark.task === task : ["total", "accept"].includes(mark.type),
    );
  return tasks.some(
    ({ name, cause, optional }) => !optional && isBlamedOn("blocked", cause) && !isSettled(name),
  );
}

/** A digest of what an exercise's marks depend on, besides the files. The exercise's hash covers the grader. */
async function conditionsOf(
  { pool, state }: MarkingRun,
  exercise: ExerciseSummary,
  marked: ExerciseResult,
  choices: Variants[],
): Promise<string> {
  const variants = choices.flatMap((choice) => choice[exercise.id] ?? []).map(nameOf);
  const languages = marked.languages.filter((language) => language !== TYPED_ANSWERS);
  const interpreters = await Promise.all(languages.map((language) => pool.fingerprint(language)));
  return sha256(
    JSON.stringify([state.seed, exercise.hash, interpreters, state.withOptional ?? false, ...variants]),
  ).slice(0, 16);
}

/** A team whose members have different variants may have worked on any one member's, and so gets its best result. */
async function markOnVariants(pool: Pool, job: Job, choices: Variants[]): Promise<Result> {
  const results: Result[] = [];
  for (const choice of choices)
    results.push(await pool.mark({ ...job, variants: Object.keys(choice).length > 0 ? choice : undefined }));
  return results.reduce((best, result) => (result.score > best.score ? result : best));
}

const marksOf = ({ exercises }: Result): string =>
  JSON.stringify(
    exercises.flatMap(({ tasks }) => tasks.map(({ name, score, maxScore }) => [name, score, maxScore])),
  );

/** The student's result: the stored one, with any exercise marked afresh that was blocked, or whose files or conditions changed. */
export async function currentResult(
  run: MarkingRun,
  student: Enrolment,
  attempt: Attempt,
): Promise<{ result: StoredResult; isFresh: boolean }> {
  const { store, pool, state, exercises } = run;
  const choices = run.variantsOf?.(student) ?? [{}];
  const stored = store.readResult(student.key);
  const hasSameFiles = stored?.marked.submission === attempt.digest;
  const kept = new Map<string, ExerciseResult>();
  for (const exercise of exercises) {
    const marked = hasSameFiles ? stored.exercises.find(({ id }) => id === exercise.id) : undefined;
    if (!marked || run.rerun || wasBlocked(run, student, marked)) continue;
    if (stored?.marked.conditions[exercise.id] === (await conditionsOf(run, exercise, marked, choices)))
      kept.set(exercise.id, marked);
  }
  const stale = exercises.filter(({ id }) => !kept.has(id)).map(({ id }) => id);
  if (stored && stale.length === 0 && stored.exercises.length === exercises.length)
    return { result: stored, isFresh: false };

  const submission = store.submissionFolder(student.key, attempt.digest);
  const fresh = await markOnVariants(
    pool,
    {
      submission,
      exercises: stale,
      seed: state.seed,
      figures: true,
      rerun: run.rerun,
      withOptional: state.withOptional,
      limits: run.manualMarksOf(student.id).find(({ limits }) => limits)?.limits ?? state.limits,
    },
    choices,
  );
  for (const marked of fresh.exercises) kept.set(marked.id, marked);
  const merged = exercises.map(({ id }) => kept.get(id) as ExerciseResult);
  const conditions = await Promise.all(
    exercises.map(async (exercise, index) => [
      exercise.id,
      await conditionsOf(run, exercise, merged[index], choices),
    ]),
  );

  const isRevised = stored && (!hasSameFiles || marksOf(stored) !== marksOf({ ...fresh, exercises: merged }));
  if (isRevised) store.archive(student.key, stored);
  const { revision, run: madeIn } =
    stored && !isRevised
      ? stored.marked
      : { revision: (store.history(student.key).at(-1)?.marked.revision ?? 0) + 1, run: state.run };
  const result: StoredResult = {
    ...fresh,
    ...totalOf(merged),
    isolation: fresh.isolation ?? (hasSameFiles ? stored.isolation : undefined),
    exercises: merged,
    student: { id: student.id, name: student.name },
    marked: { submission: attempt.digest, conditions: Object.fromEntries(conditions), revision, run: madeIn },
  };
  store.writeResult(student.key, result);
  return { result, isFresh: true };
}
