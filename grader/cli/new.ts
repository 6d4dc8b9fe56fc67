import { plainLine } from "../reports/plain-text.ts";
import { newExercise } from "../workflows/author/new-exercise.ts";
import type { ExitStatus } from "./options.ts";

/** `grade new DIR`. */
export async function create(path: string, { lang }: { lang: string }): Promise<ExitStatus> {
  const { course, folder } = newExercise(path, lang);
  console.log(
    plainLine(
      `Wrote a working exercise in ${folder}. Rewrite it as your own, then run: grade verify ${course}`,
    ),
  );
  return 0;
}
