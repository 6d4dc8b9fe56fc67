/** A result as GitHub Actions shows it: annotations beside the code, and a summary on the job's page. */
import type { ExerciseResult, Place, Result, TaskResult } from "../../schemas/result.ts";
import { describePlace } from "../core/place.ts";
import { shorten } from "../core/words.ts";
import { evidenceLines, formatMarks, taskMarks } from "./feedback.ts";
import { type Html, html } from "./html/html.ts";
import { plainLine, plainText } from "./plain-text.ts";

/** GitHub drops a summary of over 1 MiB, and cuts an annotation short. */
const LONGEST_MESSAGE = 500;
const LONGEST_ANNOTATION = 4000;
/** It drops the rest of a step's annotations without a word. */
const MOST_ANNOTATIONS = 10;

const escaped = (text: string, special: RegExp): string =>
  plainText(text).replace(special, encodeURIComponent).replaceAll("##[", "## [");

/** The path in the repository of a file of the submission, if it has one. */
export type RepositoryPath = (file: string) => string | undefined;

function annotation(
  level: "error" | "warning",
  { title, text, place }: { title: string; text: string; place?: Place },
  pathOf: RepositoryPath,
): string {
  const file = place && pathOf(place.file);
  // The lines of a Jupyter notebook count within a cell, which GitHub cannot point at.
  const line = file && !/\.ipynb$/i.test(file) ? place?.line : undefined;
  const properties = Object.entries({ file, line, title }).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${escaped(String(value), /[%\n:,]/g)}`,
  );
  const message = place && !line ? `${describePlace(place)}: ${text}` : text;
  return `::${level} ${properties.join(",")}::${escaped(shorten(message, LONGEST_ANNOTATION), /[%\n]/g)}\n`;
}

/** Workflow commands for the tasks that went wrong, and for notices. Tasks yet to be tried get none. */
export function githubAnnotations({ exercises, notices }: Result, pathOf: RepositoryPath): string {
  const errors = exercises.flatMap(({ id, tasks }) =>
    tasks
      .filter(
        ({ status, optional }) => !optional && !["pass", "manual", "unchecked", "missing"].includes(status),
      )
      .map((task) => {
        const text = [task.message ?? task.status, ...evidenceLines(task)].join("\n");
        const title = `Exercise ${id}: ${task.name} (${formatMarks(task)})`;
        return annotation("error", { title, text, place: task.trace?.at(-1) ?? task.source }, pathOf);
      }),
  );
  const warnings = [...exercises.flatMap((exercise) => exercise.notices), ...notices].map(
    ({ message, place }) => annotation("warning", { title: "grade", text: message, place }, pathOf),
  );
  const all = [...new Set([...errors, ...warnings])];
  if (all.length <= MOST_ANNOTATIONS) return all.join("");
  const shown = all.slice(0, MOST_ANNOTATIONS - 1);
  const text = `${all.length - shown.length} more are in this step's log.`;
  return [...shown, annotation("warning", { title: "grade", text }, pathOf)].join("");
}

function taskRow(task: TaskResult): Html {
  const message = plainLine(shorten(task.message ?? "", LONGEST_MESSAGE));
  return html`<tr><td><code>${task.name}</code></td><td>${task.status}</td><td>${taskMarks(task)}</td><td>${
    message && html`<code>${message}</code>`
  }</td></tr>`;
}

function exerciseSection(exercise: ExerciseResult): Html {
  const isFull = exercise.score === exercise.maxScore;
  const title = plainLine(`${isFull ? "✅" : "❌"} Exercise ${exercise.id}: ${exercise.title}`);
  return html`<details${!isFull && " open"}><summary>${title} (${formatMarks(exercise)})</summary><table><tr><th>Task</th><th>Status</th><th>Marks</th><th>Feedback</th></tr>${exercise.tasks.map(taskRow)}</table></details>`;
}

/** Each exercise is one line of HTML, within which Markdown has no effect. */
export const githubSummary = (result: Result): string =>
  [
    `## Marks: ${formatMarks(result)}`,
    ...result.exercises.map((one) => exerciseSection(one).markup),
    "",
  ].join("\n\n");
