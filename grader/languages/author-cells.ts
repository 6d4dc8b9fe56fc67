/** Code that is put around an author's file in Python or R. */

import type { Given } from "../../schemas/exercise.ts";
import type { Language } from "../core/language.ts";

/** The function through which the adapter `checks` is called with native arguments. */
export const CHECKS_ENTRY = "grader_checks";

interface AuthorCells {
  /** Goes after a file of checks. It defines `CHECKS_ENTRY`, which gives the file's `checks`. */
  checksEntry: string;
  /** Goes before a solution, and adds `shift` to each seed that the solution fixes itself. */
  shiftSeeds(shift: number): string;
  /** Goes first, and makes `given` known to the file and to all that it imports. */
  defineGiven(given: Given): string;
}

const inR = (value: Given[string]): string => (Array.isArray(value) ? `c(${value})` : JSON.stringify(value));

const AUTHOR_CELLS: Record<string, AuthorCells> = {
  python: {
    defineGiven: (given) => `__import__("builtins").given = ${JSON.stringify(given)}\n`,
    checksEntry: `def ${CHECKS_ENTRY}(*arguments):\n    return checks\n`,
    shiftSeeds: (shift) => `def __shift_seeds():
    import importlib.util, random
    def shifted(use):
        def use_shifted(seed=None, *rest, **named):
            return use((seed + ${shift}) % 2**32 if type(seed) is int else seed, *rest, **named)
        return use_shifted
    random.seed = shifted(random.seed)
    if importlib.util.find_spec("numpy"):
        import numpy.random
        numpy.random.seed = shifted(numpy.random.seed)
        numpy.random.default_rng = shifted(numpy.random.default_rng)
__shift_seeds()
`,
  },
  r: {
    defineGiven(given) {
      const items = Object.entries(given).map(([name, value]) => `${inR(name)} = ${inR(value)}`);
      return `assign("given", list(${items.join(", ")}), envir = globalenv())\n`;
    },
    checksEntry: `${CHECKS_ENTRY} <- function(...) checks\n`,
    shiftSeeds: (shift) =>
      `set.seed <- function(seed, ...) base::set.seed(if (!is.null(seed)) (seed + ${shift}) %% 2^31, ...)\n`,
  },
};

export const authorCells = ({ name }: Language): AuthorCells => AUTHOR_CELLS[name];
