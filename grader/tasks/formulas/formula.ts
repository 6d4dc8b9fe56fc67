/** Each function that a formula may call, with its number of arguments. */
export const functionArities = {
  abs: 1,
  sign: 1,
  sqrt: 1,
  exp: 1,
  expm1: 1,
  ln: 1,
  log1p: 1,
  log10: 1,
  log2: 1,
  sin: 1,
  cos: 1,
  tan: 1,
  sinh: 1,
  cosh: 1,
  tanh: 1,
  Gamma: 1,
  lnGamma: 1,
  factorial: 1,
  Beta: 2,
  choose: 2,
  min: 2,
  max: 2,
} as const;

export type FunctionName = keyof typeof functionArities;

export const ARITHMETIC = ["+", "-", "*", "/", "^"] as const;
/** These give 1 for true and 0 for false, so a condition can also serve as an indicator. */
type Logic = "<" | "<=" | ">" | ">=" | "==" | "!=" | "and" | "or";
export type Operator = (typeof ARITHMETIC)[number] | Logic;

export const constants = { pi: Math.PI, e: Math.E, inf: Infinity };

/** `figures` counts the significant figures of a number that was typed with a decimal point. */
export type Literal = { type: "number"; value: number; figures?: number };

/** A formula as plain data. It can hold nothing but arithmetic and comparisons on the declared symbols. */
export type Formula =
  | Literal
  | { type: "constant"; name: keyof typeof constants }
  | { type: "symbol"; name: string }
  | { type: "negate"; operand: Formula }
  | { type: "binary"; operator: Operator; left: Formula; right: Formula }
  | { type: "call"; name: FunctionName; args: Formula[] }
  | { type: "cases"; condition: Formula; value: Formula; otherwise: Formula };

export const binary = (operator: Operator, left: Formula, right: Formula): Formula => ({
  type: "binary",
  operator,
  left,
  right,
});

/** Text that is not a formula. The message is for the student. */
export class FormulaError extends Error {}
