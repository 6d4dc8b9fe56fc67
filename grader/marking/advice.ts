import type { Task } from "../../schemas/exercise.ts";
import type { Verdict } from "../tasks/kind.ts";
import { kindOf } from "../tasks/kinds.ts";
import { needsQuotes } from "./wording.ts";

/** What to do about the errors that beginners meet most, whose own messages do not say. */
export function adviceOn(task: Task, { slip, advice, trace = [] }: Verdict): string[] {
  const statement = trace.at(-1)?.code;
  if (statement === undefined) return [];
  const { quotedAs } = kindOf(task);
  if (quotedAs && slip === "bare-word" && statement.includes(task.name) && !/["'`]/.test(statement))
    return [needsQuotes(quotedAs)];
  return advice ? [advice] : [];
}
