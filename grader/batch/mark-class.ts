import { join } from "node:path";
import type { Course } from "../course/course.ts";
import { GradeError, messageOf, RunStopped } from "../errors.ts";
import { inParallel } from "../in-parallel.ts";
import { roundMark } from "../marking/judge-task.ts";
import { remember } from "../memo.ts";
import { formatMarks } from "../report/feedback.ts";
import { feedbackPages } from "../report/feedback-page.ts";
import { html } from "../report/html.ts";
import { page } from "../report/page.ts";
import { type Adjustment, adjustmentKey } from "./adjustments.ts";
import { changesOver } from "./changes.ts";
import { ClassSummary } from "./class-summary.ts";
import { currentResult, type MarkingRun } from "./mark-student.ts";
import { type Standing, standingOf } from "./standing.ts";
import type { Enrolment, StoredResult } from "./store.ts";
import { writeUpsIn } from "./write-ups.ts";

export interface ClassOutcome {
  summary: ClassSummary;
  /** How many students were marked in this run, and not taken from stored results. */
  marked: number;
}

/** Faults that would meet every student after this one too. */
const stopsRun = (error: unknown): boolean =>
  error instanceof RunStopped ||
  ["ENOSPC", "EDQUOT", "EROFS"].includes((error as NodeJS.ErrnoException).code ?? "");

function unmarkedPage({ name }: Enrolment, { total, flags, remarks }: Standing, maxScore: number): string {
  const state =
    total === undefined
      ? "Your instructor has yet to look at this."
      : `Total ${formatMarks({ score: total, maxScore })}.`;
  const lines = [
    state,
    ...remarks.general,
    ...flags.filter(({ holds }) => holds).map(({ detail }) => detail),
  ];
  return page(name, html`<h1><bdi>${name}</bdi></h1>${lines.map((line) => html`<p>${line}</p>`)}`);
}

/** Marks whoever needs it, and writes every student's result and feedback as they come. */
export async function markClass(
  run: MarkingRun,
  course: Course,
  adjustments: Adjustment[],
  onStudent: () => void,
): Promise<ClassOutcome> {
  const { store, state, exercises, marker } = run;
  const tasks = exercises.flatMap((exercise) => exercise.tasks);
  const markedByHand = new Set(adjustments.flatMap((row) => (row.type === "task" ? [row.task] : [])));
  const countedTexts = new Set(
    tasks.filter(({ kind, name }) => kind === "text" && markedByHand.has(name)).map(({ name }) => name),
  );
  const maxScore = roundMark(
    tasks.reduce(
      (sum, { kind, name, points }) => sum + (kind !== "text" || countedTexts.has(name) ? points : 0),
      0,
    ),
  );
  const rowsOf = new Map<string, Adjustment[]>();
  for (const row of adjustments) remember(rowsOf, row.studentId, () => []).push(row);
  const outcome: ClassOutcome = { summary: new ClassSummary(exercises, maxScore), marked: 0 };
  const feedbackPage = feedbackPages(course);

  async function resultOrFault(student: Enrolment): Promise<{ result?: StoredResult; fault?: string }> {
    if (!student.attempt || student.attempt.isEmpty) return {};
    try {
      const { result, isFresh } = await currentResult(run, student, student.attempt);
      outcome.marked += Number(isFresh);
      return { result };
    } catch (error) {
      if (stopsRun(error)) throw error;
      return {
        fault: error instanceof GradeError ? error.message : `The grader failed: ${messageOf(error)}`,
      };
    }
  }

  await inParallel(state.students, marker.concurrency, async (student) => {
    const { result, fault } = await resultOrFault(student);
    const own = rowsOf.get(student.id) ?? [];
    const staleRows = own
      .filter((row) => state.adjustedAttempts[adjustmentKey(row)] !== (student.attempt?.digest ?? ""))
      .map(({ row }) => row);
    const standing = standingOf({
      student,
      result,
      fault,
      adjustments: own,
      staleRows,
      countedTexts,
      writeUps: () =>
        student.attempt ? writeUpsIn(store.submissionFolder(student.key, student.attempt.digest)) : [],
      maxScore,
    });
    const feedback = standing.result
      ? feedbackPage(standing.result, standing.remarks)
      : unmarkedPage(student, standing, maxScore);
    store.write(join("feedback", `${student.key}.html`), feedback);
    outcome.summary.add(
      student,
      standing,
      changesOver([...store.history(student.key), ...(result ? [result] : [])]),
    );
    onStudent();
  });
  outcome.summary.sort();
  return outcome;
}
