import type { Task } from "../../../schemas/exercise.ts";
import type { Question } from "../../course/course.ts";
import { rStarter } from "../../languages/r/starter.ts";
import { commented } from "../../languages/starter-parts.ts";
import type { Suggest } from "../../reports/terminal/progress.ts";
import { detailLines } from "../../reports/terminal/task-text.ts";
import { CLOSING_TITLE } from "../../submissions/write-ups/given.ts";
import { isManual, isPlot } from "../../tasks/kinds.ts";
import { recordExample, slotOf, titleOf } from "./starter-text.ts";
import type { Starter } from "./starters.ts";
import { placeholderMarkdown, questionMarkdown } from "./write-up-starter.ts";

const chunk = (code: string): string => `\`\`\`{r}\n${code}\n\`\`\``;

/** A course's text may show chunks and inline code, which knitr would run. */
const shownOnly = (markdown: string): string =>
  markdown.replace(/^([\s>]*`{3,}) *\{ *(\w+).*\}/gm, "$1$2").replace(/`(?=r[ #]|\{r\} )/g, "` ");

function notesOf(task: Task): string[] {
  if (!isPlot(task)) return [...detailLines(task, 75), ...recordExample(task, rStarter)];
  return ["Draw the plot here. Then replace NULL by recordPlot(), or by your ggplot."];
}

/** The student runs it by hand. Neither knitting nor marking does, so they need no package. */
const checkChunk = ({ name }: Task): string =>
  `\`\`\`{r, eval=FALSE, echo=FALSE}\nbayesgrader::check(${JSON.stringify(name)})\n\`\`\``;

const taskParts = (task: Task): string[] => [
  shownOnly(questionMarkdown(task)),
  placeholderMarkdown(task) ?? chunk(rStarter.placeholder(slotOf(task, notesOf(task)))),
  ...(isManual(task) ? [] : [checkChunk(task)]),
];

const exerciseParts = (exercise: Question, command: Suggest): string[] => [
  shownOnly(`# ${titleOf(exercise)}\n\n${exercise.statement.trim()}`),
  chunk(
    commented("#", [...(exercise.stamp ? [exercise.stamp] : []), rStarter.advice.replaceAll(". ", ".\n")]),
  ),
  ...exercise.tasks.flatMap(taskParts),
  `### ${CLOSING_TITLE}`,
  `Save this file, then run in a terminal:\n\n    ${command(exercise.id)}`,
];

/** R Markdown, where written answers are prose under their headings. It knits as it stands. */
export const rMarkdownStarter: Starter = {
  names: ["rmd", "rmarkdown"],
  extension: "Rmd",
  write(exercises, command) {
    const title = JSON.stringify(exercises.map(({ id }) => `Exercise ${id}`).join(", "));
    const frontMatter = `---\npagetitle: ${title}\noutput: html_document\n---`;
    return `${[frontMatter, ...exercises.flatMap((exercise) => exerciseParts(exercise, command))].join("\n\n")}\n`;
  },
};
