import { constants, type Formula, type Operator } from "./formula.ts";
import { FUNCTIONS } from "./wide-functions.ts";
import { add, divide, multiply, negate, power, subtract, type Wide, wide } from "./wide-number.ts";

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
      return FUNCTIONS[formula.name](...formula.args.map((argument) => evaluate(argument, point)));
    case "cases": {
      const holds = evaluate(formula.condition, point);
      return Number.isNaN(holds.value)
        ? holds
        : evaluate(holds.value ? formula.value : formula.otherwise, point);
    }
  }
}
