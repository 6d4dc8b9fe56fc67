import { existsSync, readdirSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { ExerciseFile } from "../../schemas/exercise.ts";
import { GradeError } from "../core/errors.ts";
import { inAnyLanguage, languageOfScript } from "../languages/registry.ts";
import { interpretedLanguage } from "./author-programs.ts";
import { readYaml, type YamlFile } from "./read-yaml.ts";
import { EXERCISE_FILE, type ExerciseSource, SHARED_CODE_FOLDER } from "./sources.ts";

/** An exercise's folder, read and checked against the schema. None of its code has run. */
export interface Draft {
  source: ExerciseSource;
  yaml: YamlFile<ExerciseFile>;
  /** Where each data file really is, by its name. */
  data: Record<string, string>;
  sharedCodeFolder: string;
  solutionFile: string;
  mistakesFile?: string;
  checksFile?: string;
  variantFile?: string;
  /** Its TypeScript: the solution, mistakes, checks and variant, each under that name. */
  bundled: [role: string, file: string][];
}

function codeFile(folder: string, role: string): string | undefined {
  const files = readdirSync(folder).filter((name) => parse(name).name === role && languageOfScript(name));
  if (files.length > 1) throw new GradeError(`${folder} holds both ${files.join(" and ")}. Keep one.`);
  return files[0];
}

/** `replacedData` maps the names of data files to others that stand in for them. */
export function readDraft(
  source: ExerciseSource,
  courseFolder: string,
  replacedData: Record<string, string> = {},
): Draft {
  const { folder } = source;
  const yaml = readYaml(join(folder, EXERCISE_FILE), ExerciseFile);
  const data = (yaml.content.data ?? []).map((name, index) => {
    const path = replacedData[name] ?? join(folder, name);
    if (basename(name) === name && existsSync(path)) return [name, path];
    throw yaml.errorAt(["data", index], `There is no file ${name} beside ${EXERCISE_FILE}.`);
  });
  const [solution, mistakes, checks, written] = ["solution", "mistakes", "checks", "variant"].map((role) =>
    codeFile(folder, role),
  );
  if (!solution) throw new GradeError(`${folder} has no model solution. Add ${inAnyLanguage("solution")}.`);
  // Simulated data must not take the place of those that an instructor chose.
  const variant = data.some(([name]) => name in replacedData) ? undefined : written;
  const bundled = Object.entries({ solution, mistakes, checks, variant }).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !interpretedLanguage(entry[1]),
  );
  return {
    source,
    yaml,
    data: Object.fromEntries(data),
    sharedCodeFolder: join(courseFolder, SHARED_CODE_FOLDER),
    solutionFile: solution,
    mistakesFile: mistakes,
    checksFile: checks,
    variantFile: variant,
    bundled,
  };
}
