import type { Formula, Operator } from "./formula.ts";

const precedence: Partial<Record<Operator, number>> = { "+": 1, "-": 1, "*": 2, "/": 2, "^": 4 };
const LOGIC = 0;
const CASES = -1;
const PRODUCT = 2;
const NEGATION = 1;
const ATOM = 5;

function binding(formula: Formula): number {
  if (formula.type === "binary") return precedence[formula.operator] ?? LOGIC;
  if (formula.type === "cases") return CASES;
  return formula.type === "negate" ? NEGATION : ATOM;
}

const bracketBelow = (least: number, formula: Formula): string =>
  binding(formula) < least ? `(${printFormula(formula)})` : printFormula(formula);

/** The formula with every product's sign, and brackets wherever a reader could doubt the grouping. */
export function printFormula(formula: Formula): string {
  switch (formula.type) {
    case "number":
      return String(formula.value);
    case "constant":
    case "symbol":
      return formula.name;
    case "negate":
      return `-${bracketBelow(PRODUCT, formula.operand)}`;
    case "call":
      return `${formula.name}(${formula.args.map(printFormula).join(", ")})`;
    case "cases": {
      const { condition, value, otherwise } = formula;
      return `${bracketBelow(LOGIC, value)} if ${printFormula(condition)} else ${printFormula(otherwise)}`;
    }
    case "binary": {
      const { operator, left, right } = formula;
      if (operator === "^") return `${bracketBelow(ATOM, left)}^${bracketBelow(ATOM, right)}`;
      const own = binding(formula);
      if (own === LOGIC)
        return `${bracketBelow(LOGIC + 1, left)} ${operator} ${bracketBelow(LOGIC + 1, right)}`;
      const followsDivision = own === PRODUCT && left.type === "binary" && left.operator === "/";
      return `${bracketBelow(followsDivision ? ATOM : own, left)} ${operator} ${bracketBelow(own + 1, right)}`;
    }
  }
}
