/** The names under which a formula may call a function. */

import { binary, type Formula, FormulaError } from "./formula.ts";
import { FUNCTIONS, type FunctionName } from "./wide-functions.ts";

const one: Formula = { type: "number", value: 1 };
const call = (name: FunctionName, ...args: Formula[]): Formula => ({ type: "call", name, args });

/** Functions that are written out in terms of others. */
const shorthands: Record<string, (...args: Formula[]) => Formula> = {
  pow: (base, exponent) => binary("^", base, exponent),
  lnBeta: (a, b) => call("ln", call("Beta", a, b)),
  lnChoose: (n, k) => call("ln", call("choose", n, k)),
  lnFactorial: (n) => call("ln", call("factorial", n)),
  logit: (p) => call("ln", binary("/", p, binary("-", one, p))),
  expit: (x) => binary("/", one, binary("+", one, call("exp", { type: "negate", operand: x }))),
  indicator: (condition) => binary("!=", condition, { type: "number", value: 0 }),
};

export const FUNCTION_NAMES = [...Object.keys(FUNCTIONS), ...Object.keys(shorthands)];

const otherSpellings: Record<string, string[]> = {
  abs: ["fabs"],
  sign: ["sgn"],
  ln: ["log", "loge"],
  lnGamma: ["lgamma", "gammaln", "loggamma"],
  factorial: ["fact"],
  choose: ["binom", "binomial", "comb", "ncr"],
  min: ["minimum", "pmin"],
  max: ["maximum", "pmax"],
  pow: ["power"],
  lnBeta: ["betaln", "lbeta", "logbeta"],
  lnChoose: ["lchoose"],
  lnFactorial: ["lfactorial"],
  expit: ["invlogit"],
};

const bySpelling = new Map(
  FUNCTION_NAMES.flatMap((name) =>
    [name.toLowerCase(), ...(otherSpellings[name] ?? [])].map((spelling) => [spelling, name] as const),
  ),
);
const byCapital = new Map([
  ["B", "Beta"],
  ["C", "choose"],
  ["I", "indicator"],
]);

/** The function that a word stands for. A single capital stands for one only if a bracket follows. */
export function functionNamed(word: string, isCalled: boolean): string | undefined {
  return (isCalled ? byCapital.get(word) : undefined) ?? bySpelling.get(word.toLowerCase().replace(/_/g, ""));
}

/** A call of one of `FUNCTION_NAMES`. */
export function applyFunction(name: string, args: Formula[]): Formula {
  const arity = (shorthands[name] ?? FUNCTIONS[name as FunctionName]).length;
  if (args.length !== arity) {
    throw new FormulaError(
      `${name} takes ${arity === 1 ? "one argument" : "two arguments"}, not ${args.length}.`,
    );
  }
  return shorthands[name]?.(...args) ?? call(name as FunctionName, ...args);
}
