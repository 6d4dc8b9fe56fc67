import { statSync } from "node:fs";
import { authorRaw } from "../tasks/failure.ts";
import type { ExerciseCode } from "./author-code.ts";

/** The files outside the course on which code in Python or R depends. */
export interface Imports {
  /** The author's own modules, and files that the code names by an absolute path. */
  own: string[];
  /** For each installed package, a file or two that change when it is installed anew. */
  installed: string[];
}

/** Asks each interpreter that an exercise's code has started. */
export async function importsOf(code: ExerciseCode): Promise<Imports> {
  const answers: Imports[] = [];
  for (const subject of code.interpretedInUse()) {
    const reply = await subject.read({ name: "imports" });
    answers.push(authorRaw(reply, "Listing the code's imports") as unknown as Imports);
  }
  const all = (key: keyof Imports): string[] =>
    [...new Set(answers.flatMap((answer) => answer[key]))]
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
      .sort();
  return { own: all("own"), installed: all("installed") };
}
