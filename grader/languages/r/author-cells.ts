import type { Given } from "../../../schemas/exercise.ts";
import type { AuthorCells } from "../../core/language.ts";
import { CHECKS_ENTRY } from "../author-cells.ts";

const inR = (value: Given[string]): string => (Array.isArray(value) ? `c(${value})` : JSON.stringify(value));

export const rAuthorCells: AuthorCells = {
  defineGiven(given) {
    const items = Object.entries(given).map(([name, value]) => `${inR(name)} = ${inR(value)}`);
    return `assign("given", list(${items.join(", ")}), envir = globalenv())\n`;
  },
  checksEntry: `${CHECKS_ENTRY} <- function(...) checks\n`,
  shiftSeeds: (shift) =>
    `set.seed <- function(seed, ...) base::set.seed(if (!is.null(seed)) (seed + ${shift}) %% 2^31, ...)\n`,
};
