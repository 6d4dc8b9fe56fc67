import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { GradeError } from "../../core/errors.ts";
import { builtFile, packageRoot } from "../../core/package-files.ts";
import { listOf } from "../../core/words.ts";
import { COURSE_FILE, EXERCISE_FILE, findExercises, sourceAt } from "../../course/sources.ts";
import { LANGUAGES } from "../../languages/registry.ts";

const SCHEMAS_FOLDER = ".schemas";

function startCourse(folder: string): void {
  mkdirSync(join(folder, SCHEMAS_FOLDER), { recursive: true });
  for (const name of ["course.schema.json", "exercise.schema.json"]) {
    copyFileSync(join(packageRoot, "schemas", name), join(folder, SCHEMAS_FOLDER, name));
  }
  if (existsSync(join(folder, COURSE_FILE))) return;
  const lines = [
    `# yaml-language-server: $schema=${SCHEMAS_FOLDER}/course.schema.json`,
    `title: ${JSON.stringify(basename(resolve(folder)))}`,
    "# To take exercises from the built-in course too:",
    "# built_in:",
    '#   - exercise: "2.3"',
    "#     points: { pareto_posterior: 5 }",
  ];
  writeFileSync(join(folder, COURSE_FILE), `${lines.join("\n")}\n`);
}

/** The folder for the exercise after a course's last. */
function nextFolder(course: string): string {
  const last = findExercises(course).findLast(({ id }) => /^\d+\.\d+$/.test(id));
  const [sheet, number] = last ? last.id.split(".").map(Number) : [1, 0];
  return join(course, `${sheet}.${number + 1}-coin${last ? `-${sheet}-${number + 1}` : ""}`);
}

/**
 * Writes a working exercise. `path` is a course, which is made if need be, or a new folder inside one.
 * Gives the course's folder and the exercise's.
 */
export function newExercise(path: string, language: string): { course: string; folder: string } {
  const starters = LANGUAGES.map((known) => known.starters[0]);
  const wanted = language.toLowerCase();
  const { extension } =
    starters.find((starter) => [...starter.names, starter.extension].includes(wanted)) ?? {};
  if (!extension) {
    const choices = listOf(
      starters.map(({ names }) => names[0]),
      "or",
    );
    throw new GradeError(`A solution cannot be written in "${language}". Give --lang ${choices}.`);
  }
  const isInCourse =
    existsSync(join(dirname(resolve(path)), COURSE_FILE)) && !existsSync(join(path, COURSE_FILE));
  const [course, folder] = isInCourse ? [dirname(path), path] : [path, nextFolder(path)];
  const { id, slug } = sourceAt(folder);
  const rival = findExercises(course).find((other) => other.id === id || other.slug === slug);
  const files = [EXERCISE_FILE, `solution.${extension}`, `mistakes.${extension}`, "solution.md"];
  const taken = rival?.folder ?? files.map((name) => join(folder, name)).find(existsSync);
  if (taken) throw new GradeError(`${taken} already exists. Give the new exercise another number and name.`);

  startCourse(course);
  mkdirSync(folder, { recursive: true });
  const prefix = slug.replace(/[^A-Za-z0-9]+/g, "_").replace(/^(?![A-Za-z])/, "exercise_");
  for (const name of files) {
    const template = readFileSync(builtFile("template", name), "utf8");
    writeFileSync(join(folder, name), template.replaceAll("example_", `${prefix}_`));
  }
  return { course, folder };
}
