import type { AuthorCells, Language } from "../core/language.ts";

/** The function through which the adapter `checks` is called with native arguments. */
export const CHECKS_ENTRY = "grader_checks";

/** Every language has them, unless it is bundled. */
export function authorCells({ name, authorCells: cells }: Language): AuthorCells {
  if (!cells) throw new Error(`The language ${name} has no authorCells.`);
  return cells;
}
