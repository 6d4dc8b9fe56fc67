import type { Task } from "../../../schemas/exercise.ts";
import { GradeError } from "../../core/errors.ts";
import type { StarterSyntax } from "../../core/language.ts";
import { listOf } from "../../core/words.ts";
import type { Question } from "../../course/course.ts";
import { LANGUAGES } from "../../languages/registry.ts";
import { TYPED_ANSWERS } from "../../languages/yaml/program.ts";
import { yamlStarter } from "../../languages/yaml/starter.ts";
import type { Suggest } from "../../reports/terminal/progress.ts";
import { takesOnlyCode } from "../../tasks/kinds.ts";
import { notebookStarter } from "./notebook-starter.ts";
import { rMarkdownStarter } from "./rmarkdown-starter.ts";
import { introduction, slotOf, taskNotes } from "./starter-text.ts";

export interface Starter extends Pick<StarterSyntax, "names" | "extension"> {
  /** One file for all these exercises. */
  write(exercises: Question[], command: Suggest): string;
}

function needsCode(id: string, command: Suggest): string[] {
  const [usual, ...others] = STARTERS.map(({ names }) => names[0]).filter((name) => name !== TYPED_ANSWERS);
  return [
    "This task needs code, so leave it empty here.",
    `Run: ${command("start", id)} --lang ${usual} (or ${others.join(", ")})`,
  ];
}

function scriptText(syntax: StarterSyntax, exercise: Question, command: Suggest): string {
  const notesOf = (task: Task): string[] =>
    syntax === yamlStarter && takesOnlyCode(task) ? needsCode(exercise.id, command) : taskNotes(task, syntax);
  const placeholders = exercise.tasks.map((task) => syntax.placeholder(slotOf(task, notesOf(task))));
  return syntax.join(introduction(exercise, syntax.advice, command), placeholders);
}

export const STARTERS: Starter[] = [
  ...[...LANGUAGES.flatMap(({ starters }) => starters), yamlStarter].map(
    (syntax): Starter => ({
      ...syntax,
      write: (exercises, command) =>
        exercises.map((exercise) => scriptText(syntax, exercise, command)).join("\n"),
    }),
  ),
  notebookStarter,
  rMarkdownStarter,
];

/** By a language's name or its files' ending, in any case. */
export function starterFor(language: string): Starter {
  const wanted = language.trim().toLowerCase().replace(/^\./, "");
  const found = STARTERS.find(({ names, extension }) => [...names, extension].includes(wanted));
  if (found) return found;
  const choices = STARTERS.map(({ names }) => names[0]);
  throw new GradeError(`There is no starter for "${language}". Choose ${listOf(choices, "or")}.`);
}
