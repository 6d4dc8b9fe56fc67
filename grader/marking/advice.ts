import type { Task } from "../../schemas/exercise.ts";
import type { Verdict } from "../tasks/kind.ts";
import { kindOf } from "../tasks/kinds.ts";
/** What to do about the errors that beginners meet most, whose own messages do not say. */
export function adviceOn(task: Task, { slip, trace = [] }: Verdict): string[] {
  const statement = trace.at(-1)?.code;
  if (statement === undefined) return [];
  const { quotedAs } = kindOf(task);
  if (quotedAs && slip === "bare-word" && statement.includes(task.name) && !/["'`]/.test(statement))
    return [`${quotedAs} goes in quotes.`];
  return slip === "caret-for-power" ? ["In Python a power is written with **, not ^."] : [];
}
