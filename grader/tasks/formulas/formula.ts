/** Each function that a formula may call, with its number of arguments. */
export const functionArities = {
  abs: 1,
  sqrt: 1,
  exp: 1,
  ln: 1,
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
export type Operator = "+" | "-" | "*" | "/" | "^";

/** A formula as plain data. It can hold nothing but arithmetic on the declared symbols. */
export type Formula =
  | { type: "number"; value: number }
  | { type: "constant"; name: "pi" | "e" }
  | { type: "symbol"; name: string }
  | { type: "negate"; operand: Formula }
  | { type: "binary"; operator: Operator; left: Formula; right: Formula }
  | { type: "call"; name: FunctionName; args: Formula[] };

/** Text that is not a formula. The message is for the student. */
export class FormulaError extends Error {}
