import type { ParameterShape } from "../../../schemas/shape.ts";
import { columnsOf, tableRows } from "../../core/call-request.ts";
import type { Literals } from "../../core/language.ts";
import { bracketed } from "../write-request.ts";
export const javascriptLiterals: Literals = {
  argument: (value, shape: ParameterShape) =>
    shape.type === "table" ? JSON.stringify(tableRows(value, columnsOf(shape))) : bracketed(value, String),
  power: "**",
  and: "&&",
  variable: (index) => `x${index + 1}`,
  functionName: (name) => `Math.${name}`,
  wrap: (body, inside, variables) =>
    `(x) => { const [${variables.join(", ")}] = typeof x === "number" ? [x] : x; ` +
    `return ${inside ? `${inside} ? ${body} : -Infinity` : body}; }`,
};
