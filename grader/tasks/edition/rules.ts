import type { Task } from "../../../schemas/exercise.ts";
import type { Pin } from "../../../schemas/tasks/common.ts";
import type { Judging, Verdict } from "../kind.ts";

/** A known answer that its author made public. */
export type Example = Pick<Pin, "args" | "answer" | "tolerance">;

/** All that an edition holds of a task below `full`, beside its question. */
export interface FormChecks<Form = unknown> {
  examples: Example[];
  /** What the kind's `form` gave. */
  form: Form;
  /** The made-up inputs do not suit the task, so failing on them means nothing. */
  isLenient?: boolean;
}

/** A task's key, as data. */
export interface FullChecks {
  prepared: unknown;
  /** The one seed for which `work` was done. */
  seed: number;
  /** What the judge would have asked of the author's code, by its key in `stored` or `shared`. */
  work: Record<string, unknown>;
}

export type Checks = FormChecks | FullChecks;

export type FormJudging<KindOfTask, Form> = FormChecks<Form> &
  Pick<Judging<KindOfTask, never>, "task" | "subject" | "machine">;

/** How one kind of task goes into a student edition. */
export interface EditionRules<KindOfTask extends Task = Task, Form = unknown, Prepared = unknown> {
  /** Below `full`: the question's task, without what may hint at the answer. */
  discreet?(task: KindOfTask): KindOfTask;
  /** Below `full`: what `checkForm` needs, such as inputs to try. `task` is the question's. */
  form?(task: KindOfTask, prepared: Prepared): Form;
  /** `form` holds made-up inputs. */
  makesUpInputs?: boolean;
  /** A known answer can be public without being the answer. */
  takesExamples?: boolean;
  /** Checks all that can be checked with no key. */
  checkForm(judging: FormJudging<KindOfTask, Form>): Promise<Verdict>;
  /** Why the task cannot be marked without its author's code, if so. */
  needsCode?(task: KindOfTask, prepared: Prepared): string | undefined;
  /** At `full`: passes through `stored` all that the judge may ask of the author's code. */
  workOut?(judging: Omit<Judging<KindOfTask, Prepared>, "subject">): Promise<unknown>;
}
