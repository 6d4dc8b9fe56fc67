import { logGamma } from "../../../reference/numerics/special/gamma.ts";
import { constants, type Formula, type FunctionName, type Operator } from "./formula.ts";
import {
  add,
  divide,
  logOfSize,
  multiply,
  negate,
  power,
  subtract,
  toNumber,
  type Wide,
  wide,
} from "./wide-number.ts";

const one = wide(1);
const ordinary = (f: (x: number) => number) => (x: Wide) => wide(f(toNumber(x)));
const ln = (x: Wide): number => (x.value < 0 ? Number.NaN : logOfSize(x));
const lnGamma = (x: number): number => (x > 0 && x < Infinity ? logGamma(x) : Number.NaN);
const gamma = (x: Wide): Wide => wide(1, lnGamma(toNumber(x)));
const factorial = (x: Wide): Wide => gamma(add(x, one));
/** Keeps an undefined argument undefined, whichever side it is on. */
const pick = (sign: number) => (a: Wide, b: Wide) => {
  const { value } = subtract(a, b);
  if (Number.isNaN(value)) return wide(Number.NaN);
  return sign * value > 0 ? a : b;
};

const functions: Record<FunctionName, (...args: Wide[]) => Wide> = {
  abs: ({ value, scale }) => ({ value: Math.abs(value), scale }),
  sign: ({ value }) => wide(Math.sign(value)),
  sqrt: (x) => power(x, wide(0.5)),
  exp: (x) => wide(1, toNumber(x)),
  expm1: ordinary(Math.expm1),
  ln: (x) => wide(ln(x)),
  log1p: (x) => wide(x.scale > 0 ? ln(x) : Math.log1p(toNumber(x))),
  log10: (x) => wide(ln(x) / Math.LN10),
  log2: (x) => wide(ln(x) / Math.LN2),
  sin: ordinary(Math.sin),
  cos: ordinary(Math.cos),
  tan: ordinary(Math.tan),
  sinh: ordinary(Math.sinh),
  cosh: ordinary(Math.cosh),
  tanh: ordinary(Math.tanh),
  Gamma: gamma,
  lnGamma: ordinary(lnGamma),
  factorial,
  Beta: (a, b) => divide(multiply(gamma(a), gamma(b)), gamma(add(a, b))),
  choose: (n, k) => divide(factorial(n), multiply(factorial(k), factorial(subtract(n, k)))),
  min: pick(-1),
  max: pick(1),
};

/** 1 if the test holds and 0 if not, unless either side is undefined. */
const truth = (holds: (a: Wide, b: Wide) => boolean) => (a: Wide, b: Wide) =>
  wide(Number.isNaN(a.value) || Number.isNaN(b.value) ? Number.NaN : Number(holds(a, b)));
const comparison = (holds: (difference: number) => boolean) => truth((a, b) => holds(subtract(a, b).value));

const operators: Record<Operator, (a: Wide, b: Wide) => Wide> = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": divide,
  "^": power,
  "<": comparison((difference) => difference < 0),
  "<=": comparison((difference) => difference <= 0),
  ">": comparison((difference) => difference > 0),
  ">=": comparison((difference) => difference >= 0),
  "==": comparison((difference) => difference === 0),
  "!=": comparison((difference) => difference !== 0),
  and: truth((a, b) => a.value !== 0 && b.value !== 0),
  or: truth((a, b) => a.value !== 0 || b.value !== 0),
};

/** The formula's value at a point, without overflow. It is NaN where the formula is undefined. */
export function evaluate(formula: Formula, point: Record<string, number>): Wide {
  switch (formula.type) {
    case "number":
      return wide(formula.value);
    case "constant":
      return wide(constants[formula.name]);
    case "symbol":
      return wide(point[formula.name]);
    case "negate":
      return negate(evaluate(formula.operand, point));
    case "binary":
      return operators[formula.operator](evaluate(formula.left, point), evaluate(formula.right, point));
    case "call":
      return functions[formula.name](...formula.args.map((argument) => evaluate(argument, point)));
    case "cases": {
      const holds = evaluate(formula.condition, point);
      return Number.isNaN(holds.value)
        ? holds
        : evaluate(holds.value ? formula.value : formula.otherwise, point);
    }
  }
}
