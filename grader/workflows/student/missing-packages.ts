import type { ExerciseResult, Result } from "../../../schemas/result.ts";
import { type Interpreters, interpreterOf } from "../../core/language.ts";
import { findInterpreter } from "../../execution/sandbox/interpreter.ts";
import { LANGUAGES } from "../../languages/registry.ts";

async function whereSought({ languages }: ExerciseResult, interpreters: Interpreters): Promise<string> {
  let sentences = "";
  for (const language of LANGUAGES) {
    const { option } = language.interpreter;
    if (!option || !languages.includes(language.name)) continue;
    const { command } = await findInterpreter(language, interpreterOf(language, interpreters));
    sentences += ` Your code ran in ${command}. Install the package there, or choose another with --${option.name} PATH.`;
  }
  return sentences;
}

/** A student who lacks a package most often has it in another environment, so the notice says which one was used. */
export async function withInterpretersNamed(result: Result, interpreters: Interpreters): Promise<Result> {
  const exercises: ExerciseResult[] = [];
  for (const exercise of result.exercises) {
    const last = exercise.notices.findLast(({ kind }) => kind === "missing-package");
    const named = last && { ...last, message: last.message + (await whereSought(exercise, interpreters)) };
    exercises.push({
      ...exercise,
      notices: exercise.notices.map((notice) => (notice === last && named) || notice),
    });
  }
  return { ...result, exercises };
}
