import type { Numeric, ParameterShape, TableShape } from "../../../schemas/shape.ts";
import { columnsOf, namedColumns } from "../../core/call-request.ts";
import type { Literals } from "../../core/language.ts";
import { bracketed } from "../write-request.ts";

function literal(x: number | string, type: string | undefined): string {
  if (typeof x === "string") return JSON.stringify(x);
  return type !== "integer" && /^-?\d+$/.test(String(x)) ? `${x}.0` : String(x);
}

function dataFrame(table: Numeric, shape: TableShape): string {
  const columns = namedColumns(table, columnsOf(shape)).map(
    ([name, cells]) =>
      `${JSON.stringify(name)}: [${cells.map((x) => literal(x, shape.columns[name].type)).join(", ")}]`,
  );
  return `pd.DataFrame({${columns.join(", ")}})`;
}

export const pythonLiterals: Literals = {
  argument(value, shape: ParameterShape, style) {
    if (shape.type === "table") return dataFrame(value, shape);
    const text = bracketed(value, (x) => literal(x, "of" in shape ? shape.of?.type : shape.type));
    return Array.isArray(value) && !style?.asLists ? `np.array(${text})` : text;
  },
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
};
