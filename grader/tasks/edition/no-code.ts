import type { AuthorCode } from "../kind.ts";

function absent(): never {
  throw new Error("A judge asked a student edition for its author's code.");
}

/** The author's side of a task in a student edition. */
export const NO_CODE: AuthorCode = {
  solution: absent,
  solutionOnSeed: absent,
  mistake: absent,
  checks: async () => ({}),
  machine: absent,
};

/** Without the code, a judge does without what only improves its feedback, such as shrinking. */
export const hasCode = (author: AuthorCode): boolean => author !== NO_CODE;
