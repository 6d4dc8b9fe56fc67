import { GradeError } from "../core/errors.ts";
import type { Interpreters, Language } from "../core/language.ts";
import { listOf } from "../core/words.ts";
import { javascript } from "./javascript/language.ts";
import { julia } from "./julia/language.ts";
import { python } from "./python/language.ts";
import { r } from "./r/language.ts";
/** The first is the default: of starters, and of a notebook that gives no sign. */
export const LANGUAGES: Language[] = [python, r, javascript, julia];

export function languageNamed(name: string): Language {
  const language = LANGUAGES.find((known) => known.name === name);
  if (!language) throw new GradeError(`This bayes-grader knows no language ${name}. Upgrade it.`);
  return language;
}

export const languageOfScript = (path: string): Language | undefined =>
  LANGUAGES.find(({ scriptName }) => scriptName.test(path));

/** Just the interpreters among a command's options. */
export function interpretersOf(options: object): Interpreters {
  const names = LANGUAGES.map(({ interpreter }) => interpreter.option?.name);
  return Object.fromEntries(
    Object.entries(options).filter(([name, program]) => program && names.includes(name)),
  );
}

/** Such as `solution.py, solution.R or solution.ts`. */
export const inAnyLanguage = (stem: string): string =>
  listOf(
    LANGUAGES.map(({ starters }) => `${stem}.${starters[0].extension}`),
    "or",
  );
