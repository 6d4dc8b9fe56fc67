import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { selectExercises } from "../course/select.ts";
import { GradeError, messageOf } from "../errors.ts";
import { plainLine } from "../report/plain-text.ts";
import { starterFor } from "../study/starters/index.ts";
import { gradeCommand } from "./next-step.ts";
import { type CommonOptions, courseOf, type ExitStatus } from "./options.ts";

export interface StartOptions extends CommonOptions {
  lang: string;
  dir?: string;
}

/** Writes a file unless anything has its name, and says which happened. */
function create(file: string, content: string | Buffer): string {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag: "wx" });
    return `Wrote ${file}`;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return `Kept  ${file}, which was already there`;
    throw new GradeError(`Cannot write ${file} (${messageOf(error)}). Choose another folder with --dir.`);
  }
}

/** A starter's commands are run from its own folder, so with `--dir` the course needs its full path. */
function forStarter({ course, dir }: StartOptions): CommonOptions {
  if (course === undefined || course === process.env.BAYES_GRADER_COURSE) return {};
  return { course: dir === undefined ? course : resolve(course) };
}

/** `grade start EXERCISE`. */
export async function start(name: string, options: StartOptions): Promise<ExitStatus> {
  const starter = starterFor(options.lang);
  const course = await courseOf(options);
  const exercises = selectExercises(course, [name]).map(({ id }) => course.exercise(id));
  const folder = options.dir ?? ".";
  const commandInFolder = (...words: string[]): string => gradeCommand(forStarter(options), ...words);
  const written = new Set<string>();
  for (const exercise of exercises) {
    const file = join(folder, `exercise-${exercise.id}.${starter.extension}`);
    console.log(plainLine(create(file, starter.write([exercise], commandInFolder))));
    for (const data of exercise.data ?? []) {
      const identity = `${data} ${exercise.dataHashes[data]}`;
      if (written.has(identity)) continue;
      written.add(identity);
      const [copy, content] = [join(folder, data), readFileSync(course.dataFile(exercise.id, data))];
      const outcome = create(copy, content);
      const differs =
        !statSync(copy, { throwIfNoEntry: false })?.isFile() || !content.equals(readFileSync(copy));
      const warning = `. It differs from the data of exercise ${exercise.id}: move it away, or use --dir.`;
      console.log(plainLine(outcome + (differs ? warning : "")));
    }
  }
  const target = [exercises.length === 1 ? exercises[0].id : name, ...(options.dir ? [options.dir] : [])];
  console.log(`\nFill in your answers, then run: ${gradeCommand(options, ...target)}`);
  console.log(`Or have each save marked:       ${gradeCommand(options, ...target, "--watch")}`);
  return 0;
}
