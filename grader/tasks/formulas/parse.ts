import type { ConstantNode, FunctionNode, MathNode, OperatorNode, ParenthesisNode, SymbolNode } from "mathjs";
import { type Formula, FormulaError, type FunctionName, functionArities, type Operator } from "./formula.ts";
import { parseSyntax } from "./mathjs-parser.ts";
import { plainSpelling } from "./spellings.ts";
import { explicitText, IMPLIED_PRODUCT } from "./tokens.ts";

export const MAX_FORMULA_LENGTH = 1000;
const MAX_DEPTH = 50;
const MAX_READINGS = 32;

const binary = (operator: Operator, left: Formula, right: Formula): Formula => ({
  type: "binary",
  operator,
  left,
  right,
});

function call(name: string, args: Formula[]): Formula {
  const arity = name === "pow" ? 2 : functionArities[name as FunctionName];
  if (args.length !== arity) {
    throw new FormulaError(
      `${name} takes ${arity === 1 ? "one argument" : "two arguments"}, not ${args.length}.`,
    );
  }
  return name === "pow" ? binary("^", args[0], args[1]) : { type: "call", name: name as FunctionName, args };
}

/** Every way to take one reading of each node. */
function combinations(nodes: MathNode[], symbols: string[]): Formula[][] {
  return nodes.reduce<Formula[][]>(
    (heads, node) => {
      const readings = readingsOf(node, symbols);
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
  if (node.op === "!") return [call("factorial", [left])];
  if (!right) return [node.op === "-" ? { type: "negate", operand: left } : left];
  if (node.op !== IMPLIED_PRODUCT) return [binary(node.op as Operator, left, right)];
  const product = binary("*", left, right);
  if (!(endsInDivisor(node.args[0]) && left.type === "binary" && left.operator === "/")) return [product];
  return [product, binary("/", left.left, binary("*", left.right, right))];
}

/** The allow-list: only these kinds of node become part of a formula. */
function readingsOf(node: MathNode, symbols: string[]): Formula[] {
  switch (node.type) {
    case "ConstantNode":
      return [{ type: "number", value: Number((node as ConstantNode).value) }];
    case "SymbolNode": {
      const { name } = node as SymbolNode;
      if (name === "pi" || name === "e") return [{ type: "constant", name }];
      return [{ type: "symbol", name: symbols[Number(name.slice(1))] }];
    }
    case "ParenthesisNode":
      return readingsOf((node as ParenthesisNode).content, symbols);
    case "FunctionNode": {
      const { fn, args } = node as FunctionNode;
      return combinations(args, symbols).map((values) => call(fn.name, values));
    }
    case "OperatorNode":
      return combinations((node as OperatorNode).args, symbols).flatMap((operands) =>
        operatorReadings(node as OperatorNode, operands),
      );
    default:
      throw new FormulaError("This is not an arithmetic expression.");
  }
}

function checkBrackets(text: string): void {
  let depth = 0;
  for (const character of text) {
    if (character === "(") depth++;
    if (character === ")" && --depth < 0)
      throw new FormulaError("A bracket is closed that was never opened.");
    if (depth > MAX_DEPTH) throw new FormulaError(`Brackets can be nested at most ${MAX_DEPTH} deep.`);
  }
  if (depth > 0) throw new FormulaError("A bracket is opened and never closed.");
}

function syntaxTree(text: string): MathNode {
  try {
    return parseSyntax(text);
  } catch {
    throw new FormulaError(
      /\d , \d/.test(text)
        ? "A comma only separates a function's arguments. Write decimals with a point, as in 0.5."
        : "An operator lacks something to act on, or a comma is out of place.",
    );
  }
}

/**
 * The ways to read typed text, left to right first. There are several only where a product without a sign
 * follows a division: `a/2b` is both (a/2)*b and a/(2*b). Throws `FormulaError`.
 */
export function parseReadings(typed: string, symbols: string[]): Formula[] {
  if (typed.length > MAX_FORMULA_LENGTH) {
    throw new FormulaError(`A formula can have at most ${MAX_FORMULA_LENGTH} characters.`);
  }
  const plain = plainSpelling(typed);
  if (plain === "") throw new FormulaError("The formula is empty.");
  checkBrackets(plain);
  return readingsOf(syntaxTree(explicitText(plain, symbols)), symbols);
}

/** The left-to-right reading of typed text. Throws `FormulaError`. */
export const parseFormula = (typed: string, symbols: string[]): Formula => parseReadings(typed, symbols)[0];
