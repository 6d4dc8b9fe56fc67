import type {
  ConditionalNode,
  ConstantNode,
  FunctionNode,
  MathNode,
  OperatorNode,
  ParenthesisNode,
  RelationalNode,
  SymbolNode,
} from "mathjs";
import { create, parseDependencies } from "mathjs/number";
import { unlessThrown } from "../../core/unless-thrown.ts";
import { binary, type Formula, FormulaError, type Operator } from "./formula.ts";
import { applyFunction } from "./functions.ts";
import { explicitText, IMPLIED_PRODUCT, MISPLACED } from "./phrases.ts";
import { plainSpelling, symbolWords } from "./spellings.ts";
import { tokensOf } from "./tokens.ts";

/** mathjs only ever parses here. Its evaluator can be made to exhaust memory, so it is never run. */
const parseSyntax: (text: string) => MathNode = create(parseDependencies).parse;

const MAX_FORMULA_LENGTH = 1000;
const MAX_READINGS = 32;

/** What mathjs calls the comparisons in a chain such as `a < b <= c`. */
const CHAINED: Record<string, Operator> = {
  smaller: "<",
  smallerEq: "<=",
  larger: ">",
  largerEq: ">=",
  equal: "==",
  unequal: "!=",
};

/** Every way to take one reading of each node. */
function combinations(nodes: MathNode[], operands: Formula[]): Formula[][] {
  return nodes.reduce<Formula[][]>(
    (heads, node) => {
      const readings = readingsOf(node, operands);
      return heads.flatMap((head) => readings.map((reading) => [...head, reading])).slice(0, MAX_READINGS);
    },
    [[]],
  );
}

const isOperator = (node: MathNode): node is OperatorNode => node.type === "OperatorNode";

/** Whether a product that follows this node could be meant as part of a denominator, as in `a/2b`. */
const endsInDivisor = (node: MathNode): boolean =>
  isOperator(node) && (node.op === "/" || (node.op === IMPLIED_PRODUCT && endsInDivisor(node.args[0])));

function operatorReadings(node: OperatorNode, [left, right]: Formula[]): Formula[] {
  if (node.op === "!") return [applyFunction("factorial", [left])];
  if (node.op === "not") return [binary("==", left, { type: "number", value: 0 })];
  if (!right) return [node.op === "-" ? { type: "negate", operand: left } : left];
  if (node.op !== IMPLIED_PRODUCT) return [binary(node.op as Operator, left, right)];
  const product = binary("*", left, right);
  if (!(endsInDivisor(node.args[0]) && left.type === "binary" && left.operator === "/")) return [product];
  return [product, binary("/", left.left, binary("*", left.right, right))];
}

/** The allow-list: only these kinds of node become part of a formula. */
function readingsOf(node: MathNode, operands: Formula[]): Formula[] {
  switch (node.type) {
    case "ConstantNode":
      return [{ type: "number", value: Number((node as ConstantNode).value) }];
    case "SymbolNode":
      return [operands[Number((node as SymbolNode).name.slice(1))]];
    case "ParenthesisNode":
      return readingsOf((node as ParenthesisNode).content, operands);
    case "FunctionNode": {
      const { fn, args } = node as FunctionNode;
      return combinations(args, operands).map((values) => applyFunction(fn.name, values));
    }
    case "OperatorNode":
      return combinations((node as OperatorNode).args, operands).flatMap((values) =>
        operatorReadings(node as OperatorNode, values),
      );
    case "RelationalNode": {
      const { conditionals, params } = node as RelationalNode;
      return combinations(params, operands).map((terms) =>
        conditionals
          .map((name, index) => binary(CHAINED[name], terms[index], terms[index + 1]))
          .reduce((all, next) => binary("and", all, next)),
      );
    }
    case "ConditionalNode": {
      const { condition: test, trueExpr, falseExpr } = node as ConditionalNode;
      return combinations([test, trueExpr, falseExpr], operands).map(([condition, value, otherwise]) => ({
        type: "cases",
        condition,
        value,
        otherwise,
      }));
    }
    default:
      throw new FormulaError("This is not an arithmetic expression.");
  }
}

/**
 * The ways to read typed text, left to right first. There are several only where a product without a sign
 * follows a division: `a/2b` is both (a/2)*b and a/(2*b). `also` gives symbols' other spellings.
 * Throws `FormulaError`.
 */
export function parseReadings(
  typed: string,
  symbols: string[],
  also: Record<string, string[]> = {},
): Formula[] {
  if (typed.length > MAX_FORMULA_LENGTH) {
    throw new FormulaError(`A formula can have at most ${MAX_FORMULA_LENGTH} characters.`);
  }
  const plain = plainSpelling(typed, also);
  if (plain === "") throw new FormulaError("The formula is empty.");
  const tokens = tokensOf(plain, symbolWords(symbols, also));
  try {
    const { text, operands } = explicitText(tokens);
    const tree = unlessThrown(() => parseSyntax(text));
    if (!tree) throw new FormulaError(MISPLACED);
    return readingsOf(tree, operands);
  } catch (error) {
    if (!(error instanceof FormulaError && /\d,\d/.test(plain))) throw error;
    throw new FormulaError(`${error.message} Write decimals with a point, as in 0.5.`);
  }
}

/** The left-to-right reading of typed text. Throws `FormulaError`. */
export const parseFormula = (typed: string, symbols: string[]): Formula => parseReadings(typed, symbols)[0];
