import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { GradeError, messageOf } from "../../core/errors.ts";
import { sha256 } from "../../core/hash.ts";
import type { Course, Question } from "../../course/course.ts";
import { picturesOf } from "../../course/pictures.ts";
import { stampLine } from "../../course/stamp.ts";
import type { Suggest } from "../../reports/terminal/progress.ts";
import type { Entry } from "../entries.ts";
import type { Starter } from "./starters.ts";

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

/** An exercise's starter, and then its data and pictures. */
export function starterFiles(course: Course, id: string, starter: Starter, command: Suggest): Entry[] {
  const exercise = {
    ...course.question(id),
    stamp: stampLine(course, course.exercise(id).variant !== undefined),
  };
  return [
    { path: `exercise-${id}.${starter.extension}`, content: starter.write([exercise], command) },
    ...(exercise.data ?? []).map((path) => ({ path, content: readFileSync(course.dataFile(id, path)) })),
    ...[...picturesOf(exercise)].map(([path, content]) => ({ path, content })),
  ];
}

/** Writes each exercise's starter, data and pictures in a folder, and yields a line on each file. */
export function* writeStarters(
  course: Course,
  exercises: Question[],
  starter: Starter,
  folder: string,
  command: Suggest,
): Generator<string> {
  const written = new Set<string>();
  for (const { id, data = [] } of exercises) {
    const [first, ...others] = starterFiles(course, id, starter, command);
    yield create(join(folder, first.path), first.content);
    for (const { path, content } of others) {
      const identity = `${path} ${sha256(content)}`;
      if (written.has(identity)) continue;
      written.add(identity);
      const copy = join(folder, path);
      const outcome = create(copy, content);
      const differs =
        !statSync(copy, { throwIfNoEntry: false })?.isFile() ||
        !readFileSync(copy).equals(Buffer.from(content));
      const what = data.includes(path) ? "data" : "picture";
      const warning = `. It differs from the ${what} of exercise ${id}: move it away, or use --dir.`;
      yield outcome + (differs ? warning : "");
    }
  }
}
