/** Arithmetic in place of a number, such as `5*17/4`. It loads the formula reader, so only answers that need it do. */
import { evaluate } from "../formulas/evaluate.ts";
import { FormulaError } from "../formulas/formula.ts";
import { parseReadings } from "../formulas/parse.ts";
import { toNumber } from "../formulas/wide-number.ts";
import { Misfit, quoted } from "./typed-text.ts";

/** What would parse as a product, but is a mixed number (`1 1/2`), a list, or an uncertainty (`0.57(2)`). */
const NO_PRODUCT = /[\d.] [\d.]|\d ?\([\d.]+\)$|\.\d*\./;
const DIFFERENCE = /^(-?[\d.]+) ?- ?([\d.]+)$/;

/** The value of a text in plain spelling, or undefined if it is no arithmetic. Throws `Misfit` if it has two. */
export function arithmetic(text: string): number | undefined {
  const [, from, to] = DIFFERENCE.exec(text) ?? [];
  const isRange = Number(from) < Number(to);
  if (isRange || NO_PRODUCT.test(text)) return undefined;
  try {
    const [value, ...others] = parseReadings(text, []).map((formula) => toNumber(evaluate(formula, {})));
    if (others.every((other) => Math.abs(other - value) <= 1e-12 * Math.abs(value))) return value;
    throw new Misfit(`${quoted(text)} can be read in two ways. Put brackets round what you divide by.`);
  } catch (error) {
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}
