/** The little of each student's result that the lists need. Answers and plots stay on disk until they are shown. */
import type { TaskResult } from "../../../../schemas/result.ts";
import { digest } from "../../../core/hash.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { tasksOf } from "../lost-marks.ts";
import { figuresOf } from "../manual-marks/basis.ts";
import type { Basis, BatchState, Enrolment } from "../state.ts";
import type { Store, StoredResult } from "../store.ts";

export interface TaskFacts extends Pick<TaskResult, "status" | "score" | "mistake"> {
  basis: Basis;
  variant?: string;
  /** Equal for written answers to one variant that are the same but for spaces at the ends of lines. */
  answerKey?: string;
}

export interface Member {
  student: Enrolment;
  /** Whose work is marked for them: their own, or a teammate's. */
  submitter: Enrolment;
  /** The same on every copy of the folder. */
  ref: string;
  /** Changes with the work or its result. */
  stamp: string;
  tasks: Map<string, TaskFacts>;
}

export const refOf = ({ seed }: BatchState, { id }: Enrolment): string => digest([seed, id]).slice(0, 12);

export const hasFiles = ({ attempt }: Enrolment): boolean => attempt !== undefined && !attempt.isEmpty;

/** While a batch runs, the stored result may still be that of earlier work. */
export function resultOf(store: Store, { key, attempt }: Enrolment): StoredResult | undefined {
  const result = store.readResult(key);
  return result?.marked.submission === attempt?.digest ? result : undefined;
}

const answerKeyOf = ({ answer = "", pictures = [] }: TaskResult, variant?: string): string =>
  digest([answer.split("\n").map((line) => line.trimEnd()), pictures, variant]);

export function factsOf(store: Store, student: Enrolment): Member["tasks"] {
  const result = resultOf(store, student);
  return new Map(
    tasksOf(result).map((task) => {
      const { name, status, score, mistake } = task;
      const figures = figuresOf({ type: "task", task: name, points: 0 }, result, 0);
      const basis = { work: student.attempt?.digest ?? "", ...figures };
      const variant = result?.exercises.find(({ tasks }) => tasks.includes(task))?.variant;
      const answerKey = isManual(task) && status === "manual" ? answerKeyOf(task, variant) : undefined;
      return [name, { status, score, mistake, basis, variant, answerKey }];
    }),
  );
}
