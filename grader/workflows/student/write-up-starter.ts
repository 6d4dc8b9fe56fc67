/** What the starters that are documents have in common: headings, with the answers beneath them. */

import type { Task } from "../../../schemas/exercise.ts";
import { taskWorth } from "../../reports/terminal/task-text.ts";
import { PLACEHOLDER, quotedPrompt } from "../../submissions/write-ups/given.ts";
import { isManual, isPlot, optionsOf } from "../../tasks/kinds.ts";

/** The heading, the prompt and any options. */
export function questionMarkdown(task: Task): string {
  const options = optionsOf(task).map(([key, text]) => `- \`"${key}"\`: ${text.trim()}`);
  const prompt = isManual(task) ? quotedPrompt(task.prompt) : task.prompt.trim();
  return [`### \`${task.name}\` (${taskWorth(task)})`, prompt, options.join("\n")]
    .filter(Boolean)
    .join("\n\n");
}

/** The Markdown that a student replaces, for a task that is answered in words. */
export const placeholderMarkdown = (task: Task): string | undefined =>
  isManual(task) && !isPlot(task) ? PLACEHOLDER : undefined;
