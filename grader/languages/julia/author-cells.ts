import type { AuthorCells } from "../../core/language.ts";
import { CHECKS_ENTRY } from "../author-cells.ts";
import { stringLiteral } from "./literals.ts";

export const juliaAuthorCells: AuthorCells = {
  defineGiven(given) {
    const fields = Object.entries(given).map(
      ([name, value]) =>
        `Symbol(${stringLiteral(name)}) => ${typeof value === "string" ? stringLiteral(value) : JSON.stringify(value)}`,
    );
    return `given = (; ${fields.join(", ")})\n`;
  },
  checksEntry: `${CHECKS_ENTRY}(arguments...) = checks\n`,
  // A generator's constructor seeds it through these methods too.
  shiftSeeds: (shift) => `import Random
for Generator in (Random.TaskLocalRNG, Random.Xoshiro, Random.MersenneTwister)
    @eval Random.seed!(generator::$Generator, seed::Int) = Random.seed!(generator, Int128(seed) + ${shift})
end
`,
};
