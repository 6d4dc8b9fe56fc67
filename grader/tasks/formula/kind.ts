import type { FormulaTask } from "../../../schemas/tasks/formula.ts";
import { listOf } from "../../core/words.ts";
import type { Kind } from "../kind.ts";
import { entryLines } from "../values/describe.ts";
export const formulaKind: Kind<FormulaTask> = {
  details: ({ symbols, up_to_constant_in: factor }) => [
    `Give a formula in ${listOf(Object.keys(symbols))}, as text.`,
    ...entryLines(symbols),
    ...(factor ? [`Any positive factor that does not depend on ${listOf(factor, "or")} is allowed.`] : []),
  ],
  answerForm: () => ({ type: "text" }),
  quotedAs: "A formula",
  showsReading: true,
};
