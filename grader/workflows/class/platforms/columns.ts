/** Finding columns in a platform's export. */
import { GradeError } from "../../../core/errors.ts";
import { listOf } from "../../../core/words.ts";

const isSame = (first: string, second: string): boolean =>
  first.trim().toLowerCase() === second.trim().toLowerCase();

export const columnHeaded = (header: string[], name: string): number =>
  header.findIndex((heading) => isSame(heading, name));

export interface Assignment {
  index: number;
  heading: string;
  /** The heading, less the platform's id and maximum. */
  title: string;
}

/** The columns whose headings fit a pattern, with its groups. One of those is the `title`. */
export const assignmentsIn = (header: string[], pattern: RegExp) =>
  header.flatMap((cell, index) => {
    const parts = pattern.exec(cell.trim())?.groups;
    return parts ? { index, heading: cell.trim(), title: parts.title, parts } : [];
  });

/** The only one, or the one that `--column` names. */
export function chooseAssignment<Choice extends Assignment>(
  choices: Choice[],
  wanted: string | undefined,
  { file, platform }: { file: string; platform: string },
): Choice {
  const chosen = choices.filter(
    ({ heading, title }) => wanted === undefined || isSame(heading, wanted) || isSame(title, wanted),
  );
  if (chosen.length === 1) return chosen[0];
  if (choices.length === 0)
    throw new GradeError(
      `${file} has no assignment column. Create the assignment in ${platform}, then export again.`,
    );
  const headings = choices.map(({ heading }) => `"${heading}"`);
  throw new GradeError(`Say which column of ${file} to fill in, with --column ${listOf(headings, "or")}.`);
}

/** With the surname first, so that it is found in either order however many words it has. */
export const fullName = (last: string, first: string): string => [last, first].filter(Boolean).join(", ");
