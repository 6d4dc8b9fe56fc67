import type { AuthorCode } from "./kind.ts";

/** Throws unless the solution and each named mistake can be had. The task needs nothing else prepared. */
export async function loadAuthorCode(
  { mistakes = {} }: { mistakes?: object },
  author: AuthorCode,
): Promise<null> {
  await author.solution();
  for (const name of Object.keys(mistakes)) await author.mistake(name);
  return null;
}
