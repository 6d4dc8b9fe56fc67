/** What a person has decided about a student's marks, wherever they wrote it. */
import type { Course, ExerciseSummary } from "../../../course/course.ts";
import type { JobLimits } from "../../../marking/job.ts";
import type { BatchState } from "../state.ts";
import type { Store } from "../store.ts";

export type Change =
  /** With `isShare`, the points were given as a share of the task's, and so follow its maximum. */
  | { type: "task"; task: string; points: number; isShare?: boolean }
  | { type: "total"; points: number }
  /** Points to add, or with `isShare`, a share of the maximum. A penalty is negative. One for lateness replaces that of `--late`. */
  | { type: "shift"; amount: number; isShare: boolean; isLate?: boolean }
  | { type: "accept" }
  | { type: "comment"; task?: string };

export type ManualMark = Change & {
  /** An `Enrolment`'s id. */
  studentId: string;
  comment: string;
  /** Where a person finds it, such as "row 3 of adjustments.csv". */
  origin: string;
  /** The same in every run, and new once the mark is edited. Its `Basis` is kept under this in the state. */
  key: string;
  /** Why people have yet to settle this. The student is held meanwhile. */
  hold?: { name: string; detail: string };
  /** What this student's work may use, in place of the class's limits. */
  limits?: JobLimits;
};

/** The task that it gives points for, or would once people had settled it. */
export const taskMarkedBy = (mark: ManualMark): string | undefined =>
  mark.type === "task" || (mark.type === "comment" && mark.hold) ? mark.task : undefined;

export interface ManualMarkContext {
  store: Store;
  state: BatchState;
  course: Course;
  tasks: ExerciseSummary["tasks"];
}

export interface ManualMarks {
  marks: ManualMark[];
  warnings: string[];
}
