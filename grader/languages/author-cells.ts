/** Code that is put around an author's file in Python or R. */

import type { Language } from "../core/language.ts";

/** The function through which the adapter `checks` is called with native arguments. */
export const CHECKS_ENTRY = "grader_checks";

interface AuthorCells {
  /** Goes after a file of checks. It defines `CHECKS_ENTRY`, which gives the file's `checks`. */
  checksEntry: string;
  /** Goes before a solution, and adds `shift` to each seed that the solution fixes itself. */
  shiftSeeds(shift: number): string;
}

const AUTHOR_CELLS: Record<string, AuthorCells> = {
  python: {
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
    checksEntry: `${CHECKS_ENTRY} <- function(...) checks\n`,
    shiftSeeds: (shift) =>
      `set.seed <- function(seed, ...) base::set.seed(if (!is.null(seed)) (seed + ${shift}) %% 2^31, ...)\n`,
  },
};

export const authorCells = ({ name }: Language): AuthorCells => AUTHOR_CELLS[name];
