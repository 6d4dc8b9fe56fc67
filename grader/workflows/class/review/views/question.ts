/** What a student was asked, and the model answer to it, with the numbers of their own variant. */
import { GradeError } from "../../../../core/errors.ts";
import type { Course, Exercise } from "../../../../course/course.ts";
import { isCompiled } from "../../../../course/variants/compile.ts";
import { textsOf } from "../../../../course/variants/fill-in.ts";
import { templateOf, withCompiledVariants } from "../../../../course/variants/open.ts";
import { html } from "../../../../reports/html/html.ts";
import { typeset } from "../../../../reports/html/markdown.ts";
import { drawFigures } from "../../../../reports/plots/figure.ts";
import { modelAnswerOf } from "../../../../tasks/kinds.ts";
import type { AssignedTask } from "./marks.ts";
import type { QuestionView } from "./shapes.ts";

type Version = Pick<Exercise, "statement" | "tasks" | "workedSolution" | "figures">;

/** A variant has true plots only on a machine that has marked it. The plain version's would mislead. */
function versionOf(course: Course, id: string, variant?: string): Version {
  if (variant === undefined) return course.exercise(id);
  if (isCompiled(course, id, variant)) return withCompiledVariants(course).exercise(id, variant);
  if (!course.storedVariants)
    throw new GradeError('The release has lost its variants. Restore its folder "variants".');
  const texts = textsOf(templateOf(course, id), course.storedVariants.read(id, variant), course.question(id));
  return { ...texts, figures: [] };
}

export function questionView(
  course: Course,
  { exercise, name }: AssignedTask,
  variant?: string,
): QuestionView {
  const version = versionOf(course, exercise, variant);
  const task = version.tasks.find((one) => one.name === name) as Exercise["tasks"][number];
  const { answer, figures } = modelAnswerOf(version, task);
  const text = answer ?? (figures.length === 0 ? version.workedSolution : undefined);
  return {
    prompt: typeset(task.prompt).markup,
    statement: typeset(version.statement).markup,
    model: html`${text && typeset(text)}${figures.length > 0 && drawFigures(figures)}`.markup,
    isVariant: variant !== undefined,
  };
}
