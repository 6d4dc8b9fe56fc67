/** What an edition holds of one task. It starts from the question, and adds what the task's level allows. */

import { isBlamedOn } from "../../../../schemas/causes.ts";
import type { Task } from "../../../../schemas/exercise.ts";
import type { Feedback } from "../../../../schemas/tasks/common.ts";
import { GradeError } from "../../../core/errors.ts";
import type { Subject } from "../../../core/program.ts";
import type { Exercise } from "../../../course/course.ts";
import type { EditionExercise } from "../../../course/edition.ts";
import { judgeTask } from "../../../marking/judge-task.ts";
import type { TaskContext } from "../../../marking/keys.ts";
import { editionRulesOf, inEdition } from "../../../tasks/edition/judge.ts";
import type { EditionRules, Example, FormChecks, FullChecks } from "../../../tasks/edition/rules.ts";
import { isManual, judgeOf, pinsOf } from "../../../tasks/kinds.ts";

const SECONDS_FOR_A_CALL = 2;

export interface ReleasedTask {
  /** As the question has it, with the level that it went out at. */
  task: Task;
  checks?: EditionExercise["checks"][string];
  /** What the instructor should know, such as why the level was lowered. */
  remarks: string[];
}

async function keyAsData(context: TaskContext, rules: EditionRules): Promise<FullChecks> {
  const work: FullChecks["work"] = {};
  async function stored<Data>(key: string, compute: () => Promise<Data>): Promise<Data> {
    if (!Object.hasOwn(work, key)) work[key] = await compute();
    return work[key] as Data;
  }
  await rules.workOut?.({ ...context, stored });
  await (await judgeOf(context.task)).workAhead?.({ ...context, stored });
  return { prepared: context.prepared, seed: context.seed, work };
}

/** The task as its judge needs it at `full`. */
const judgedTask = ({ task }: TaskContext, { optional }: Task): Task =>
  ({ ...task, optional, known: undefined }) as Task;

/** The public known answers that hold for the exercise's data. */
function examplesOf(task: Task, { dataHashes }: Exercise, rules: EditionRules): Example[] {
  const pins = pinsOf(task).filter((pin) => pin.public);
  if (pins.length > 0 && !rules.takesExamples)
    throw new GradeError(
      `${task.name} has a public known answer, which would give a ${task.kind} task away. Remove "public", or give the task "feedback: full".`,
    );
  return pins
    .filter(({ data = {} }) => Object.entries(data).every(([name, hash]) => dataHashes[name] === hash))
    .map(({ args, answer, tolerance }) => ({ args, answer, tolerance }));
}

/** What the edition would hold against the solution. This machine's want of a tool is nothing against it. */
async function complaintAbout(
  context: TaskContext,
  task: Task,
  checks: FormChecks,
): Promise<string | undefined> {
  const own = await context.author.solution();
  // A made-up input can send a right answer into an endless loop.
  const solution: Subject = {
    ...own,
    call: (request) => own.call({ ...request, mostSeconds: SECONDS_FOR_A_CALL }),
  };
  const { verdict } = await judgeTask(
    { ...context, task: inEdition(task), prepared: checks },
    () => solution,
  );
  return verdict.status === "unchecked" || isBlamedOn("blocked", verdict.cause) ? undefined : verdict.message;
}

async function formChecks(context: TaskContext, task: Task, rules: EditionRules, examples: Example[]) {
  const checks: FormChecks = { examples, form: rules.form?.(task, context.prepared) };
  const remarks: string[] = [];
  if (rules.makesUpInputs && (await complaintAbout(context, task, { ...checks, examples: [] }))) {
    checks.isLenient = true;
    if (examples.length === 0)
      remarks.push(
        "is not tried, as its solution fails on inputs made up from the question. State its ranges, or give it a public example.",
      );
  }
  const complaint = examples.length > 0 && (await complaintAbout(context, task, checks));
  if (complaint)
    throw new GradeError(`The solution of ${task.name} does not pass its own public examples. ${complaint}`);
  return { checks, remarks };
}

/** `context` holds the task in full, and `asked` is the question's. */
export async function releaseTask(
  context: TaskContext,
  asked: Task,
  exercise: Exercise,
  level: Feedback,
): Promise<ReleasedTask> {
  if (isManual(asked)) return { task: asked, remarks: [] };
  const rules = await editionRulesOf(asked);
  const obstacle = level === "full" && rules.needsCode?.(context.task, context.prepared);
  if (level === "full" && !obstacle) {
    return {
      task: { ...asked, feedback: level },
      checks: { task: judgedTask(context, asked), ...(await keyAsData(context, rules)) },
      remarks: [],
    };
  }
  const feedback = level === "format" ? level : "examples";
  const task = { ...(rules.discreet?.(asked) ?? asked), feedback } as Task;
  const examples = feedback === "examples" ? examplesOf(context.task, exercise, rules) : [];
  const { checks, remarks } = await formChecks(context, task, rules, examples);
  const lowered = obstacle
    ? [`goes out at examples, not full: ${obstacle}, and an edition holds no code.`]
    : [];
  return { task, checks, remarks: [...lowered, ...remarks] };
}

/** A task of a variant, at the level that the plain version went out at. Known answers pin only the plain key. */
export async function releaseVariantTask(
  context: TaskContext,
  asked: Task,
  plain: ReleasedTask,
  hasOwnKey: boolean,
): Promise<ReleasedTask> {
  const {
    checks,
    task: { feedback },
  } = plain;
  if (!checks) return { task: asked, remarks: [] };
  const rules = await editionRulesOf(asked);
  if ("work" in checks) {
    const key = hasOwnKey ? await keyAsData(context, rules) : checks;
    return {
      task: { ...asked, feedback },
      checks: { ...key, task: judgedTask(context, asked) },
      remarks: [],
    };
  }
  const task = { ...(rules.discreet?.(asked) ?? asked), feedback } as Task;
  const examples = hasOwnKey ? [] : checks.examples;
  const remarks =
    examples.length < checks.examples.length
      ? ["has no examples in students' own variants, which have other keys."]
      : [];
  return { task, checks: { ...checks, examples, form: rules.form?.(task, context.prepared) }, remarks };
}
