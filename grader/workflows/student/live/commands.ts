/** What `check`, `hint`, `show` and `pack` do in a notebook. */

import type { Result } from "../../../../schemas/result.ts";
import { GradeError } from "../../../core/errors.ts";
import type { Interpreters } from "../../../core/language.ts";
import { countOf } from "../../../core/words.ts";
import type { Course } from "../../../course/course.ts";
import { exercisesNamed, selectTask, unknownExercise } from "../../../course/select.ts";
import type { Grader } from "../../../marking/grader.ts";
import type { Job } from "../../../marking/job.ts";
import { DEFAULT_SEED } from "../../../marking/seeds.ts";
import { inlineFeedback, inlineHints, inlineQuestions } from "../../../reports/html/inline.ts";
import { exerciseText } from "../../../reports/terminal/question.ts";
import { terminalReport } from "../../../reports/terminal/result.ts";
import { plainStyle } from "../../../reports/terminal/style.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { hasWork } from "../check.ts";
import { countHint, hintsFor, hintTarget } from "../hints.ts";
import { defaultPackName, differencesOf, packWork } from "../pack.ts";
import type { Kernel } from "./connection.ts";
import { markKernel } from "./mark-kernel.ts";
import type { Command, Shown } from "./protocol.ts";

export interface Classroom {
  course: Course;
  grader: Grader;
  kernel: Kernel;
  /** The kernel's own interpreter is among them. */
  interpreters: Interpreters;
}

function targetOf(course: Course, name: string): { exercises: string[]; task?: string } {
  const named = exercisesNamed(course, name);
  if (named.length > 0) return { exercises: named.map(({ id }) => id) };
  if (!/^[a-z][\w.]*$/i.test(name)) throw unknownExercise(course, name);
  const { id, task } = selectTask(course.exercises, name);
  return { exercises: [id], task };
}

function jobOf(course: Course, { name, folder, seed = DEFAULT_SEED }: Command): Job {
  if (!Number.isSafeInteger(seed) || seed < 0) throw new GradeError("Give seed a whole number, 0 or more.");
  return { ...targetOf(course, name), submission: folder, seed };
}

const shownResult = (course: Course, result: Result, lead: string[] = []): Shown => ({
  text: [...lead, terminalReport(result, plainStyle())].join("\n"),
  html: inlineFeedback(course, result, lead),
  score: result.score,
  maxScore: result.maxScore,
});

async function check(command: Command, { course, grader, kernel }: Classroom): Promise<Shown> {
  const job = { ...jobOf(course, command), figures: true };
  const result = await markKernel(grader, job, kernel);
  // Under one task, only the exercise's plots to which that task added belong.
  for (const exercise of job.task ? result.exercises : []) {
    const bare = course.exercise(exercise.id).figures;
    exercise.figures = exercise.figures?.filter(({ layers }, at) => layers.length > bare[at].layers.length);
  }
  return shownResult(course, result);
}

async function hint({ name, all }: Command, { course }: Classroom): Promise<Shown> {
  const { id, task } = hintTarget(course, name);
  const { hints, countedAs } = hintsFor(course, id, task);
  const count = all || hints.length === 0 ? hints.length : await countHint(countedAs, hints.length);
  const given = hints
    .slice(0, count)
    .map((text, at): [string, string] => [`Hint ${at + 1} of ${hints.length}`, text]);
  const closing =
    count < hints.length ? "Run this again for another." : `There are no ${count ? "more " : ""}hints.`;
  return {
    text: [...given.map((parts) => parts.join(": ").trim()), closing].join("\n\n"),
    html: inlineHints(given, closing),
  };
}

async function show({ name }: Command, { course }: Classroom): Promise<Shown> {
  const { exercises, task } = targetOf(course, name);
  const questions = exercises
    .map((id) => course.question(id))
    .map((question) => ({
      ...question,
      tasks: question.tasks.filter(({ name }) => name === (task ?? name)),
    }));
  return {
    text: questions.map((question) => exerciseText(course, question, plainStyle())).join(""),
    html: inlineQuestions(questions),
  };
}

const OUT_OF_STEP =
  "The zip is what counts. Save your file. If the marks still differ, restart and run it from top to bottom: " +
  "your session may hold something from a cell that was changed, deleted or run out of order.";

async function pack(command: Command, { course, grader, kernel, interpreters }: Classroom): Promise<Shown> {
  const { task, ...job } = jobOf(course, command);
  if (task) throw new GradeError(`Pack a whole exercise or sheet, such as "${job.exercises?.[0]}".`);
  const saved = { ...job, submission: command.path ?? "." };
  const out = command.out ?? defaultPackName(course, job);
  const live = await markKernel(grader, job, kernel);
  const { files, result, warnings } = await packWork(course, saved, out, interpreters);
  if (!hasWork(result))
    throw new GradeError(
      `Found no saved work for ${command.name} in ${command.path ?? command.folder}. Save your file there, or give its path. ` +
        "On Colab, download the notebook and hand that in.",
    );
  const exercises = live.exercises.map((one) => ({
    ...one,
    tasks: one.tasks.filter((task) => !isManual(task)),
  }));
  const differences = differencesOf({ ...live, exercises }, result, "in your session");
  return shownResult(course, result, [
    `Wrote ${out}, with ${countOf(files.length, "file")}: ${files.map(({ path }) => path).join(", ")}.`,
    ...warnings,
    ...differences,
    differences.length > 0 ? OUT_OF_STEP : "The saved file fares just as your session does.",
  ]);
}

export const COMMANDS = { check, hint, show, pack };
