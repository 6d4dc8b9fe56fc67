import type { Task } from "../../schemas/exercise.ts";
import type { TaskResult } from "../../schemas/result.ts";
import type { Subject } from "../runner/program.ts";

/** The author's side of a task. Code loads on first use, so a kind asks only for what it needs. */
export interface Model {
  solution(): Promise<Subject>;
  mistake(name: string): Promise<Subject>;
  /** The export of checks.ts that has the task's name, or an empty object. */
  checks<Checks>(): Promise<Partial<Checks>>;
}

export interface Attempt<KindOfTask, Prepared> {
  task: KindOfTask;
  prepared: Prepared;
  subject: Subject;
  model: Model;
  /** Derived from the run's seed and the task's name alone. From 0 to 2^31 - 1. */
  seed: number;
  /** All the tasks of the exercise, for sharing out its error budget. */
  exerciseTasks: Task[];
  wantsFigures: boolean;
  /** Computes once what is the same for every student on this seed, such as expected values. */
  shared<Shared>(key: string, compute: () => Promise<Shared>): Promise<Shared>;
  /** Like `shared`, for plain data. On the default seed, that of TypeScript is also kept from run to run. */
  stored<Data>(key: string, compute: () => Promise<Data>): Promise<Data>;
}

export interface Verdict
  extends Pick<
    TaskResult,
    "status" | "message" | "mistake" | "counterexample" | "answer" | "notes" | "trace" | "figures"
  > {
  /** With status `partial`: the share of the points that is earned. */
  share?: number;
  /** The package whose import failed, where that cost the marks. */
  missingPackage?: string;
}

/** How one kind of task is compiled, marked and verified. */
export interface Kind<KindOfTask extends Task = Task, Prepared = unknown> {
  /** At compile time: works out, as JSON, what marking needs. Throws `GradeError` for a faulty task. */
  prepare(task: KindOfTask, model: Model): Promise<Prepared>;
  /** Does the work that marking a right answer takes and that needs no student, while their interpreter starts. */
  warmUp?(attempt: Omit<Attempt<KindOfTask, Prepared>, "subject">): Promise<unknown>;
  /** For the build: computes whatever else is `stored`, for explaining a wrong answer. */
  workAhead?(attempt: Omit<Attempt<KindOfTask, Prepared>, "subject">): Promise<unknown>;
  judge(attempt: Attempt<KindOfTask, Prepared>): Promise<Verdict>;
  /**
   * For `grade verify`: a sentence for each known answer or law that the solution fails.
   * `task.known` holds only the pins that fit the data files, and the subject is the solution.
   */
  audit(attempt: Attempt<KindOfTask, Prepared>): Promise<string[]>;
  /** For `grade verify`: what to mark in place of the solution or a mistake, if that is not a submission. */
  asSubmission?(attempt: Attempt<KindOfTask, Prepared>): Promise<Subject>;
}
