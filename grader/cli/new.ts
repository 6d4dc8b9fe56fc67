import { plainLine } from "../reports/plain-text.ts";
import { newExercise } from "../workflows/author/new-exercise.ts";

/** `grade new DIR`. */
export async function create(path: string, { lang }: { lang: string }): Promise<void> {
  const { course, folder } = newExercise(path, lang);
  console.log(
    plainLine(
      `Wrote a working exercise in ${folder}. Rewrite it as your own, then run: grade verify ${course}`,
    ),
  );
}
