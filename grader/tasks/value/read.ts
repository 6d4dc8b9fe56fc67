import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import type { Subject } from "../../core/program.ts";
import { shorten } from "../../core/words.ts";
import { failureVerdict } from "../failure.ts";
import type { Verdict } from "../kind.ts";
import { REAL } from "../values/compare.ts";
import { formatValue } from "../values/format.ts";
import { readAnswer, type Understood } from "../values/read-shape.ts";

export const HOLDS_NAN = "The answer holds NaN, which is not a number.";

/** The answer in the task's shape, or the verdict on one that has none. */
export async function readValue(task: ValueTask, subject: Subject): Promise<Understood | Verdict> {
  const reply = await subject.read();
  if (reply.failure) {
    const notes =
      reply.failure.slip === "lacks-arguments"
        ? [
            `This task wants a value. Set ${subject.name} to the result itself, not to a function with arguments.`,
          ]
        : undefined;
    return { ...failureVerdict(reply.failure), notes };
  }
  const reading = await readAnswer(reply.value, task.returns ?? REAL);
  if (reading.problem === undefined) return reading;
  // Seeing [0, 141] explains what became of 0,141.
  const answer = Array.isArray(reply.value) ? shorten(formatValue(reply.value), 200) : undefined;
  return { status: "error", cause: "unreadable", message: reading.problem, answer };
}
