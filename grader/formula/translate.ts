import type { LogDensity } from "../../schemas/tasks/random.ts";
import { GradeError } from "../errors.ts";
import type { CodeLanguage, FunctionArgument } from "../runner/program.ts";
import { type Formula, FormulaError, type FunctionName } from "./formula.ts";
import { parseFormula } from "./parse.ts";

interface Dialect {
  power: string;
  and: string;
  /** The coordinate at an index from 0. Authors' symbols are not used, as they could be keywords. */
  variable(index: number): string;
  functionName(name: string): string;
  /** A function of any sequence, or of a bare number, that is `body` where `inside` holds. */
  wrap(body: string, inside: string, variables: string[]): string;
}

const dialects: Record<CodeLanguage, Dialect> = {
  python: {
    power: "**",
    and: "and",
    variable: (index) => `x${index + 1}`,
    functionName: (name) => (["abs", "min", "max"].includes(name) ? name : `math.${name}`),
    wrap(body, inside, variables) {
      const value = inside ? `${body} if ${inside} else -math.inf` : body;
      // Plain floats are several times faster than NumPy's, whose arrays and scalars all have `flat`.
      const floats = 'map(float, [x] if isinstance(x, (int, float)) else getattr(x, "flat", x))';
      const source = `lambda x: (lambda ${variables.join(", ")}: ${value})(*${floats})`;
      return value.includes("math.") ? `(lambda math: ${source})(__import__("math"))` : `(${source})`;
    },
  },
  r: {
    power: "^",
    and: "&&",
    variable: (index) => `x[[${index + 1}]]`,
    functionName: (name) => name,
    wrap: (body, inside) =>
      `function(x) { x <- unlist(x); ${inside ? `if (${inside}) ${body} else -Inf` : body} }`,
  },
  javascript: {
    power: "**",
    and: "&&",
    variable: (index) => `x${index + 1}`,
    functionName: (name) => `Math.${name}`,
    wrap: (body, inside, variables) =>
      `(x) => { const [${variables.join(", ")}] = typeof x === "number" ? [x] : x; ` +
      `return ${inside ? `${inside} ? ${body} : -Infinity` : body}; }`,
  },
};

/** JavaScript has none of these without a library. */
const UNTRANSLATABLE: FunctionName[] = ["Gamma", "lnGamma", "factorial", "Beta", "choose"];

function expression(formula: Formula, variables: string[], dialect: Dialect): string {
  const write = (part: Formula): string => expression(part, variables, dialect);
  // The languages disagree on how - and powers bind, so every compound operand is bracketed.
  const operand = (part: Formula): string =>
    part.type === "binary" || part.type === "negate" ? `(${write(part)})` : write(part);
  switch (formula.type) {
    case "number":
      return String(formula.value);
    case "constant":
      return String(formula.name === "pi" ? Math.PI : Math.E);
    case "symbol":
      return dialect.variable(variables.indexOf(formula.name));
    case "negate":
      return `-${operand(formula.operand)}`;
    case "binary": {
      const sign = formula.operator === "^" ? dialect.power : formula.operator;
      return `${operand(formula.left)} ${sign} ${operand(formula.right)}`;
    }
    case "call": {
      if (UNTRANSLATABLE.includes(formula.name)) {
        throw new FormulaError(`It cannot use ${formula.name}. A normalising constant can be left out.`);
      }
      const name = dialect.functionName(formula.name === "ln" ? "log" : formula.name);
      return `${name}(${formula.args.map(write).join(", ")})`;
    }
  }
}

function sourceOf(formula: Formula, { variables, support = {} }: LogDensity, dialect: Dialect): string {
  const conditions = Object.entries(support).flatMap(([name, { min, max }]) => {
    if (!variables.includes(name)) throw new FormulaError(`Its support names ${name}, which is no variable.`);
    const x = dialect.variable(variables.indexOf(name));
    return [...(min === undefined ? [] : [`${x} > ${min}`]), ...(max === undefined ? [] : [`${x} < ${max}`])];
  });
  const names = variables.map((_, index) => dialect.variable(index));
  return dialect.wrap(expression(formula, variables, dialect), conditions.join(` ${dialect.and} `), names);
}

/** A function that an author wrote once, as an expression in each language. */
export function translateLogDensity(density: LogDensity): FunctionArgument {
  try {
    const formula = parseFormula(density.formula, density.variables);
    const source = (language: CodeLanguage): string => sourceOf(formula, density, dialects[language]);
    return { source: { python: source("python"), r: source("r"), javascript: source("javascript") } };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    throw new GradeError(`"${density.formula}" cannot be passed as a function. ${error.message}`);
  }
}
