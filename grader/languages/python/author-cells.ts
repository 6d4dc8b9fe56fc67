import type { AuthorCells } from "../../core/language.ts";
import { CHECKS_ENTRY } from "../author-cells.ts";

export const pythonAuthorCells: AuthorCells = {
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
};
