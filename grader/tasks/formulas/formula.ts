import type { FunctionName } from "./wide-functions.ts";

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
