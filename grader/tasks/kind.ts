import type { Task } from "../../schemas/exercise.ts";
import type { TaskResult } from "../../schemas/result.ts";
import type { AnswerForm } from "../core/language.ts";
import type { Machine } from "../core/launcher.ts";
import type { Reply, Slip, Subject } from "../core/program.ts";

/** The author's side of a task. Code loads on first use, so a kind asks only for what it needs. */
export interface AuthorCode {
  /** Its `readFile` gives the files of the exercise's folder. */
  solution(): Promise<Subject>;
  /** The solution's value in a fresh run of its file, with the language's generators seeded with `seed`. */
  solutionOnSeed(seed: number): Promise<Reply>;
  mistake(name: string): Promise<Subject>;
  /** What the file of checks holds under the task's name, or an empty object. `checksTakenBy` lists its keys. */
  checks<Checks>(): Promise<Partial<Checks>>;
  machine(): Machine;
}

/** One task, and the answer to it that is being judged. */
export interface Judging<KindOfTask, Prepared> {
  task: KindOfTask;
  prepared: Prepared;
  subject: Subject;
  author: AuthorCode;
  /** Derived from the run's seed and the task's name alone. From 0 to 2^31 - 1. */
  seed: number;
  /** All the tasks of the exercise, for sharing out its error budget. */
  exerciseTasks: Task[];
  wantsFigures: boolean;
  /** For a kind that runs a program of its own in the sandbox, as to open a file. */
  machine(): Machine;
  /** Computes once what is the same for every student on this seed, such as expected values. */
  shared<Shared>(key: string, compute: () => Promise<Shared>): Promise<Shared>;
  /** Like `shared`, for plain data. On the default seed, that of TypeScript is also kept from run to run. */
  stored<Data>(key: string, compute: () => Promise<Data>): Promise<Data>;
}

export interface Verdict
  extends Pick<
    TaskResult,
    "status" | "cause" | "message" | "mistake" | "counterexample" | "answer" | "notes" | "trace" | "figures"
  > {
  /** With status `partial`: the share of the points that is earned. */
  share?: number;
  /** The package whose import failed, where that cost the marks. */
  missingPackage?: string;
  slip?: Slip;
  advice?: string;
  /** Right code gives this on an unlucky run, as when one chain sticks. */
  mayBeChance?: boolean;
}

/** What a kind of task says of itself. Every command loads this, so the work is left to its `Judge`. */
export interface Kind<KindOfTask extends Task = Task> {
  /** What the task asks for, as lines of plain text. Neither the prompt nor any options are among them. */
  details(task: KindOfTask): string[];
  answerForm(task: KindOfTask): AnswerForm;
  /** What to call an answer that goes in quotes, such as "A formula". */
  quotedAs?: string;
  /** Reports show how the answer was read, even if it is right. */
  showsReading?: boolean;
  /** An answer takes far longer than most to run and to judge. */
  isSlow?: boolean;
  /** What a student edition says of an answer besides its form, short of the level `full`. */
  alsoTold?(task: KindOfTask): string | undefined;
  /** A person marks it. */
  isManual?: boolean;
  /** No known answer can be stated for it. */
  isUnpinnable?: boolean;
  /** Changes, in place, the Markdown that a task has besides its prompt and hints. `path` is where each text stands. */
  changeMarkdown?(task: KindOfTask, change: (markdown: string, ...path: string[]) => string): void;
  /** The task without whatever belongs to the key, besides its mistakes and known answers. */
  publicPart?(task: KindOfTask): KindOfTask;
}

/** A rule of exercise.yaml that a task breaks: where, within the task, and what to do. */
export type Breach = [path: (string | number)[], message: string];

/** How one kind of task is compiled, marked and verified. */
export interface Judge<KindOfTask extends Task = Task, Prepared = unknown> {
  /** At compile time: the rules that a schema cannot state. */
  breaches?(task: KindOfTask, author: AuthorCode): AsyncIterable<Breach>;
  /** At compile time: works out, as JSON, what marking needs. Throws `GradeError` for a faulty task. */
  prepare(task: KindOfTask, author: AuthorCode): Promise<Prepared>;
  /** Does the work that marking a right answer takes and that needs no student, while their interpreter starts. */
  warmUp?(judging: Omit<Judging<KindOfTask, Prepared>, "subject">): Promise<unknown>;
  /** Starts on a file that was handed in, in case it is the answer, and keeps that work until the signal. It may throw. */
  readAhead?(judging: Omit<Judging<KindOfTask, Prepared>, "subject">, path: string, until: AbortSignal): void;
  /** For the build: computes whatever else is `stored`, for explaining a wrong answer. */
  workAhead?(judging: Omit<Judging<KindOfTask, Prepared>, "subject">): Promise<unknown>;
  judge(judging: Judging<KindOfTask, Prepared>): Promise<Verdict>;
  /**
   * For `grade verify`: a sentence for each known answer or law that the solution fails.
   * `task.known` holds only the pins that fit the data files, and the subject is the solution.
   */
  audit(judging: Judging<KindOfTask, Prepared>): Promise<string[]>;
  /** For `grade verify`: what to mark in place of the solution or a mistake, if that is not a submission. */
  asSubmission?(judging: Judging<KindOfTask, Prepared>): Promise<Subject>;
}
