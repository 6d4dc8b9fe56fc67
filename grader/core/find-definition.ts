import { normaliseName } from "./names.ts";
import type { Definition } from "./program.ts";

/** An exact name beats a normalised one, and a later definition an earlier one. A placeholder is no definition. */
export function findDefinition(definitions: Definition[], name: string): Definition | undefined {
  const wanted = normaliseName(name);
  const matches = definitions.filter((found) => !found.blank && normaliseName(found.name) === wanted);
  return matches.findLast((found) => found.name === name) ?? matches.at(-1);
}
