import type { LogDensity } from "../../../schemas/tasks/random.ts";
import { GradeError } from "../../core/errors.ts";
import type { Literals } from "../../core/language.ts";
import type { FunctionArgument } from "../../core/program.ts";
import { LANGUAGES } from "../../languages/registry.ts";
import { ARITHMETIC, constants, type Formula, FormulaError } from "./formula.ts";
import { parseFormula } from "./parse.ts";
import type { FunctionName } from "./wide-functions.ts";

/** Some language has none of these without a library. */
const UNTRANSLATABLE: FunctionName[] = ["Gamma", "lnGamma", "factorial", "Beta", "choose", "sign"];
const NO_CONDITIONS = "It cannot use conditions or infinity. Give its bounds as its support.";

function expression(formula: Formula, variables: string[], literals: Literals): string {
  const write = (part: Formula): string => expression(part, variables, literals);
  // The languages disagree on how - and powers bind, so every compound operand is bracketed.
  const operand = (part: Formula): string =>
    part.type === "binary" || part.type === "negate" ? `(${write(part)})` : write(part);
  switch (formula.type) {
    case "number":
      return String(formula.value);
    case "constant":
      if (formula.name === "inf") throw new FormulaError(NO_CONDITIONS);
      return String(constants[formula.name]);
    case "symbol":
      return literals.variable(variables.indexOf(formula.name));
    case "negate":
      return `-${operand(formula.operand)}`;
    case "cases":
      throw new FormulaError(NO_CONDITIONS);
    case "binary": {
      if (!ARITHMETIC.some((operator) => operator === formula.operator))
        throw new FormulaError(NO_CONDITIONS);
      const sign = formula.operator === "^" ? literals.power : formula.operator;
      return `${operand(formula.left)} ${sign} ${operand(formula.right)}`;
    }
    case "call": {
      if (UNTRANSLATABLE.includes(formula.name)) {
        throw new FormulaError(`It cannot use ${formula.name}. A normalising constant can be left out.`);
      }
      const name = literals.functionName(formula.name === "ln" ? "log" : formula.name);
      return `${name}(${formula.args.map(write).join(", ")})`;
    }
  }
}

function sourceOf(formula: Formula, { variables, support = {} }: LogDensity, literals: Literals): string {
  const conditions = Object.entries(support).flatMap(([name, { min, max }]) => {
    if (!variables.includes(name)) throw new FormulaError(`Its support names ${name}, which is no variable.`);
    const x = literals.variable(variables.indexOf(name));
    return [...(min === undefined ? [] : [`${x} > ${min}`]), ...(max === undefined ? [] : [`${x} < ${max}`])];
  });
  const names = variables.map((_, index) => literals.variable(index));
  return literals.wrap(expression(formula, variables, literals), conditions.join(` ${literals.and} `), names);
}

/** A function that an author wrote once, as an expression in each language. */
export function translateLogDensity(density: LogDensity): FunctionArgument {
  try {
    const formula = parseFormula(density.formula, density.variables);
    const sources = LANGUAGES.map(({ name, literals }) => [name, sourceOf(formula, density, literals)]);
    return { source: Object.fromEntries(sources) };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    throw new GradeError(`"${density.formula}" cannot be passed as a function. ${error.message}`);
  }
}
