/** A student who gives the independent solution's replies at once, so that only the grader's own time is left. */
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../grader/core/package-files.ts";
import type { ExerciseSummary } from "../grader/course/course.ts";
import { grade, run, writeFiles } from "./measure.ts";

/** Gives the folder of their work, a file for each exercise. It is right only under the seed of these `options`. */
export async function playbackStudent(
  folder: string,
  exercises: ExerciseSummary[],
  options: string[],
): Promise<string> {
  const [recorder, student] = [join(folder, "recorder"), join(folder, "playback")];
  const solutions = join(packageRoot, "test/independent/python");
  cpSync(solutions, recorder, { recursive: true, filter: (path) => !/exercise-[\d.]+py$/.test(path) });
  mkdirSync(student);
  for (const target of [recorder, student])
    cpSync(join(packageRoot, "bench/replay.py"), join(target, "replay.py"));
  for (const { id, tasks } of exercises) {
    const [file, names] = [`exercise-${id}.py`, JSON.stringify(tasks.map(({ name }) => name))];
    const tape = JSON.stringify(join(student, `${id}.tape`));
    const code = readFileSync(join(solutions, file), "utf8");
    // The grader copies beside a script the files that it names.
    const draws = `files = [${code.match(/"[^"\n]+\.csv"/g) ?? ""}]`;
    writeFiles(recorder, {
      [file]: `${code}\nimport replay\nreplay.record(${names}, globals(), replay.Path(${tape}))\n`,
    });
    const definitions = tasks.map(({ name }) => `${name} = answers.get("${name}")\n`).join("");
    writeFiles(student, {
      [file]: `import scipy.stats\nimport replay\n${draws}\nanswers = replay.play("${id}.tape")\n${definitions}`,
    });
  }
  await run({
    words: grade(recorder, ...options),
    env: { BAYES_GRADER_ISOLATION: "none" },
    shows: /Total/,
  });
  return student;
}
