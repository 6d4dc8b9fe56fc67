import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { GradeError, messageOf } from "../../core/errors.ts";
import { sha256 } from "../../core/hash.ts";
import type { Course, Question } from "../../course/course.ts";
import { picturesOf } from "../../course/pictures.ts";
import type { Suggest } from "../../reports/terminal/progress.ts";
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

/** Writes each exercise's starter, data and pictures in a folder, and yields a line on each file. */
export function* writeStarters(
  course: Course,
  exercises: Question[],
  starter: Starter,
  folder: string,
  command: Suggest,
): Generator<string> {
  const written = new Set<string>();
  for (const exercise of exercises) {
    const file = join(folder, `exercise-${exercise.id}.${starter.extension}`);
    yield create(file, starter.write([exercise], command));
    const data = (exercise.data ?? []).map(
      (name) => [name, readFileSync(course.dataFile(exercise.id, name)), "data"] as const,
    );
    const pictures = [...picturesOf(exercise)].map((picture) => [...picture, "picture"] as const);
    for (const [name, content, what] of [...data, ...pictures]) {
      const identity = `${name} ${sha256(content)}`;
      if (written.has(identity)) continue;
      written.add(identity);
      const copy = join(folder, name);
      const outcome = create(copy, content);
      const differs =
        !statSync(copy, { throwIfNoEntry: false })?.isFile() || !content.equals(readFileSync(copy));
      const warning = `. It differs from the ${what} of exercise ${exercise.id}: move it away, or use --dir.`;
      yield outcome + (differs ? warning : "");
    }
  }
}
