/** Every finished page of feedback, named so that the platform hands each to its student. */
import { createWriteStream, renameSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import yazl from "yazl";
import { listOf } from "../../../core/words.ts";
import { indexBy } from "../identity.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { PLATFORMS } from "../platforms/registry.ts";
import type { ClassSummary } from "../standings/class-summary.ts";
import type { Attempt, Enrolment } from "../state.ts";
import { FEEDBACK_ZIP } from "../store.ts";

const MOST_NAMED = 10;

/** The latest first. */
const attemptsOf = ({ attempt, otherAttempts }: Enrolment): Attempt[] =>
  [...(attempt ? [attempt] : []), ...otherAttempts].sort((a, b) => (b.order ?? 0) - (a.order ?? 0));

/** Writes the zip if the class came from a platform that takes one, and gives the warnings that go with it. */
export async function writeFeedbackZip(
  { store, state, gradebook }: ImportedClass,
  { rows }: ClassSummary,
): Promise<string[]> {
  const layouts = new Set(state.students.flatMap(attemptsOf).map(({ layout }) => layout));
  const platform = PLATFORMS.find(({ name, feedbackFolder }) => feedbackFolder && layouts.has(name));
  if (!platform) return [];
  const pages = rows
    .filter(({ total }) => total !== undefined)
    .map(({ student }) => {
      const entry = attemptsOf(student).find(({ layout }) => layout === platform.name)?.entries[0]?.name;
      const [row, other] = gradebook?.rowsOf(student) ?? [];
      const isTheirs = row && !other && gradebook?.studentsOf.get(row)?.length === 1;
      return { student, folder: platform.feedbackFolder?.(entry, isTheirs ? row : undefined) ?? "" };
    });
  const inFolder = indexBy(pages, ({ folder }) => [folder]);
  const hasPlace = ({ folder }: { folder: string }): boolean => inFolder(folder).length === 1;

  if (pages.some(hasPlace)) {
    const [zip, draft] = [new yazl.ZipFile(), store.draft()];
    const output = createWriteStream(draft);
    zip.on("error", (error) => output.destroy(error));
    for (const { student, folder } of pages.filter(hasPlace))
      zip.addFile(store.path("feedback", `${student.key}.html`), `${folder}/feedback.html`);
    zip.end();
    await pipeline(zip.outputStream, output);
    renameSync(draft, store.path(FEEDBACK_ZIP));
  }
  const names = pages.filter((page) => !hasPlace(page)).map(({ student }) => student.name);
  if (names.length === 0) return [];
  const shown =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  return [
    `${FEEDBACK_ZIP} has no page for ${listOf(shown)}, whom ${platform.name}'s download does not name. Send theirs from feedback/.`,
  ];
}
