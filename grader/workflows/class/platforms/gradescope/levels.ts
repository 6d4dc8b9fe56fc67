/** Until marks are published, Gradescope tells a student no more than a student edition would. */

import { isManual } from "../../../../tasks/kinds.ts";
import { buildEdition, type EditionRequest } from "../../../author/release/edition-entries.ts";
import type { LevelOf } from "../../../author/release/levels.ts";
import type { Entry } from "../../../entries.ts";

/** The tasks to withhold, and the edition that speaks for them. */
export async function withholding(
  request: EditionRequest,
): Promise<{ withheld: string[]; edition: Entry[] }> {
  const { course, ids, levelOf } = request;
  const withheld = ids
    .map((id) => course.exercise(id))
    .flatMap((exercise) =>
      exercise.tasks.filter((task) => !isManual(task) && levelOf(exercise, task) !== "full"),
    )
    .map(({ name }) => name);
  if (withheld.length === 0) return { withheld, edition: [] };
  // What is said of a task at `full` comes from the course itself, so the edition needs no key.
  const belowFull: LevelOf = (exercise, task) =>
    withheld.includes(task.name) ? levelOf(exercise, task) : "format";
  return { withheld, edition: (await buildEdition({ ...request, levelOf: belowFull })).entries };
}
