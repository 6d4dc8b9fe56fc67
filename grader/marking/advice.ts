import type { Task } from "../../schemas/exercise.ts";
import type { Verdict } from "../kinds/kind.ts";

const GIVEN_AS_TEXT: Partial<Record<Task["kind"], string>> = {
  formula: "A formula",
  choice: "An option",
  draws: "A path",
  text: "A written answer",
};

/** How Python, R and JavaScript complain of a word that was meant as text. */
const BARE_WORD = /is not defined|object .+ not found|^SyntaxError|unexpected symbol/;

/** What to do about the errors that beginners meet most, whose own messages do not say. */
export function adviceOn(task: Task, { status, message = "", trace = [] }: Verdict): string[] {
  const statement = trace.at(-1)?.code;
  if (status !== "error" || statement === undefined) return [];
  const subject = GIVEN_AS_TEXT[task.kind];
  if (subject && BARE_WORD.test(message) && statement.includes(task.name) && !/["'`]/.test(statement))
    return [`${subject} goes in quotes.`];
  if (/operand type\(s\) for \^|ufunc 'bitwise_xor'/.test(message))
    return ["In Python a power is written with **, not ^."];
  return [];
}
