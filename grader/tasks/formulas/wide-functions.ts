import { logGamma } from "../../../reference/numerics/special/gamma.ts";
import {
  add,
  divide,
  logOfSize,
  multiply,
  power,
  subtract,
  toNumber,
  type Wide,
  wide,
} from "./wide-number.ts";

type WideFunction = (...args: Wide[]) => Wide;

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

const functions = {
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
} satisfies Record<string, WideFunction>;

export type FunctionName = keyof typeof functions;
/** Each function that a formula may call. Its `length` is its number of arguments. */
export const FUNCTIONS: Record<FunctionName, WideFunction> = functions;
