import type { Task } from "../../schemas/exercise.ts";
import type { Figure } from "../../schemas/figure.ts";
import type { Args } from "../../schemas/shape.ts";
import { collectReplies, type Reply, type Subject } from "../core/program.ts";
import type { Exercise } from "../course/course.ts";
import type { FigurePlan, Work } from "../tasks/checks.ts";
import { callsFor } from "../tasks/function/cases.ts";
import { isCalled, kindOf } from "../tasks/kinds.ts";
import { numbersOf } from "../tasks/values/compare.ts";
import { readShape } from "../tasks/values/read-shape.ts";

function drawable<Output>(reply: Reply, task: Task): Output | undefined {
  const shape = kindOf(task).answerForm(task);
  const reading =
    reply.failure || shape.type === "text" || shape.type === "paths"
      ? undefined
      : readShape(reply.value, shape);
  if (!reading || reading.problem !== undefined || numbersOf(reading.value).some(Number.isNaN))
    return undefined;
  return reading.value as Output;
}

function workOf({ tasks }: Exercise, subjects: Map<string, Subject>): Work {
  const find = (name: string) => ({
    task: tasks.find((task) => task.name === name),
    subject: subjects.get(name),
  });
  return {
    async answer<Output>(name: string) {
      const { task, subject } = find(name);
      return subject && task && !isCalled(task) ? drawable<Output>(await subject.read(), task) : undefined;
    },
    async results<Output>(name: string, inputs: Args[]) {
      const { task, subject } = find(name);
      if (!subject || !task || !isCalled(task)) return undefined;
      const replies = await collectReplies(subject, callsFor(task, inputs));
      const outputs = replies
        .map((reply) => drawable<Output>(reply, task))
        .filter((output) => output !== undefined);
      return outputs.length === inputs.length ? outputs : undefined;
    },
  };
}

/** JSON has no infinities, so a layer that holds one would not fit the result's schema. */
function isAllFinite(part: unknown): boolean {
  if (typeof part === "number") return Number.isFinite(part);
  return typeof part !== "object" || Object.values(part ?? {}).every(isAllFinite);
}

/** The exercise's figures, with the student's layers over the true ones. `subjects` are the tasks that gave replies. */
export async function studentFigures(
  exercise: Exercise,
  plans: FigurePlan[],
  subjects: Map<string, Subject>,
): Promise<Figure[]> {
  const work = workOf(exercise, subjects);
  const figures: Figure[] = [];
  for (const [index, figure] of exercise.figures.entries()) {
    // A wrong answer can be impossible to draw, such as a negative sd. The true layers still stand.
    const layers = await plans[index].student?.(work).catch(() => []);
    figures.push({ ...figure, layers: [...figure.layers, ...(layers ?? []).filter(isAllFinite)] });
  }
  return figures;
}
