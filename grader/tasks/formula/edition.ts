import type { FormulaTask } from "../../../schemas/tasks/formula.ts";
import type { EditionRules, Example } from "../edition/rules.ts";
import { anchorOf, closeToExample, failsExample, passesExamples } from "../edition/verdicts.ts";
import type { Point } from "../formulas/equivalence.ts";
import { evaluate } from "../formulas/evaluate.ts";
import type { Formula } from "../formulas/formula.ts";
import { printFormula } from "../formulas/print.ts";
import { toNumber } from "../formulas/wide-number.ts";
import type { Verdict } from "../kind.ts";
import { forResult } from "../values/format.ts";
import { ambiguityNotes, judgeFormula } from "./judge.ts";

/** Leaves room for a constant that is rounded to three figures. */
const ROUNDED = { relative: 0.01 };

function faultIn(
  { up_to_constant_in: free }: FormulaTask,
  examples: Example[],
  formula: Formula,
): Verdict | undefined {
  const values = examples.map(({ args }) => toNumber(evaluate(formula, args as Point)));
  for (const [index, example] of examples.entries()) {
    const anchor = free ? anchorOf(examples, example, free) : -1;
    const ratio = anchor < 0 ? 1 : values[anchor] / Number(examples[anchor].answer);
    const expected = Number(example.answer) * (ratio > 0 && ratio < Infinity ? ratio : 1);
    if (closeToExample(example, ROUNDED)(values[index], expected)) continue;
    return failsExample({ args: example.args ?? {}, expected, actual: forResult(values[index]) });
  }
  return undefined;
}

export const formulaEdition: EditionRules<FormulaTask> = {
  takesExamples: true,

  checkForm: ({ task, subject, examples }) =>
    judgeFormula(task, subject, (readings) => {
      const faults = readings.map((reading) => faultIn(task, examples, reading));
      const best = Math.max(0, faults.indexOf(undefined));
      const verdict = faults[best] ?? passesExamples(examples.length);
      return { ...verdict, answer: printFormula(readings[best]), notes: ambiguityNotes(readings) };
    }),
};
