import { remember } from "../../../core/memo.ts";
import type { ExerciseSummary } from "../../../course/course.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { tasksOf } from "../lost-marks.ts";
import { summaryOf } from "../publish/comments.ts";
import type { Enrolment } from "../state.ts";
import type { MarkChange } from "./changes.ts";
import { asksForLook } from "./flags.ts";
import type { Outcome, Standing } from "./standing.ts";

/** One line of the class list. */
export interface StudentRow extends Outcome {
  student: Enrolment;
  /** For a gradebook's column of comments. */
  summary: string;
  /** By name. Empty while the student is held, and without the written tasks that have no mark. */
  taskScores: Map<string, number>;
  /** By exercise, in the assigned order. Empty while the student is held. */
  scores: number[];
  changes: MarkChange[];
  texts: { task: string; answer: string; score?: number }[];
}

/** What the class reports need. Results are added one at a time and not kept, so memory stays small. */
export class ClassSummary {
  readonly rows: StudentRow[] = [];
  readonly passes = new Map<string, number>();
  readonly mistakes = new Map<string, { task: string; name: string; explanation: string; count: number }>();
  /** The students with a total and a result, whom the pass rates are of. */
  counted = 0;
  /** How many were marked in this run, and not taken from stored results. */
  marked = 0;
  /** How many findings the search for copying made. */
  similar = 0;

  constructor(
    readonly exercises: ExerciseSummary[],
    readonly maxScore: number,
  ) {}

  add(student: Enrolment, standing: Standing, changes: MarkChange[]): void {
    const { result, remarks: _remarks, ...outcome } = standing;
    const tasks = tasksOf(result);
    const texts = tasks
      .filter((task) => isManual(task) && (task.answer || task.pictures?.length))
      .map(({ name, answer, status, score }) => ({
        task: name,
        answer: answer || 'A picture, which "grade review" shows.',
        score: status === "manual" ? undefined : score,
      }));
    const isCounted = result !== undefined && outcome.total !== undefined;
    this.rows.push({
      ...outcome,
      student,
      summary: summaryOf(standing, this.maxScore),
      taskScores: new Map(
        tasks.flatMap(({ name, status, score }) => (isCounted && status !== "manual" ? [[name, score]] : [])),
      ),
      changes,
      texts,
      scores: isCounted ? result.exercises.map(({ score }) => score) : [],
    });
    if (!isCounted) return;
    this.counted++;
    for (const { name: task, status, mistake: name, message: explanation = "" } of tasks) {
      if (status === "pass") this.passes.set(task, (this.passes.get(task) ?? 0) + 1);
      if (name)
        remember(this.mistakes, `${task} ${name}`, () => ({ task, name, explanation, count: 0 })).count++;
    }
  }

  /** Puts the rows in order of id, whatever order they were marked in. */
  sort(): void {
    const { compare } = new Intl.Collator("en", { numeric: true });
    this.rows.sort((a, b) => compare(a.student.id, b.student.id) || (a.student.id < b.student.id ? -1 : 1));
  }
}

export const isHeld = ({ total, isExcused }: StudentRow): boolean => total === undefined && !isExcused;

export const needsLook = ({ flags }: StudentRow): boolean => flags.some(asksForLook);
