import type { Numeric, ParameterShape, TableShape } from "../../../schemas/shape.ts";
import { columnsOf, namedColumns } from "../../core/call-request.ts";
import type { Literals } from "../../core/language.ts";
import type { Notation } from "../write-request.ts";

const withPoint = (x: number): string => (/^-?\d+$/.test(String(x)) ? `${x}.0` : String(x));

/** Julia's standard library reads TOML, but no JSON. Every number goes as a float. */
export const TOML: Notation = {
  number(value) {
    if (!Number.isFinite(value)) return String(value).replace("Infinity", "inf").toLowerCase();
    return Object.is(value, -0) ? "-0.0" : withPoint(value);
  },
  // TOML takes no bare DEL, and no half of a surrogate pair.
  string: (value) => JSON.stringify(value.replace(/\p{Cs}/gu, "?")).replaceAll("\x7f", "\\u007f"),
  boolean: String,
  list: (items) => `[${items.join(",")}]`,
  record: (fields) => `{${fields.map(([key, item]) => `${JSON.stringify(key)}=${item}`).join(",")}}`,
};

export const stringLiteral = (text: string): string => JSON.stringify(text).replaceAll("$", "\\$");

function literal(value: Numeric | string | (number | string)[], type: string | undefined): string {
  if (typeof value === "string") return stringLiteral(value);
  if (!Array.isArray(value))
    return type === "integer" ? String(value) : withPoint(value).replace("inity", "");
  if (value.length === 0) return type === "integer" ? "Int[]" : "Float64[]";
  if (!Array.isArray(value[0])) return `[${value.map((item) => literal(item, type)).join(", ")}]`;
  const rows = (value as number[][]).map((row) => row.map((x) => literal(x, type)).join(" "));
  // Without the last signs, one column would be a vector.
  return `[${rows.join("; ")}${value[0].length === 1 ? ";;" : ""}]`;
}

function namedTuple(table: Numeric, shape: TableShape): string {
  const columns = namedColumns(table, columnsOf(shape)).map(
    ([name, cells]) => `${name} = ${literal(cells, shape.columns[name].type)}`,
  );
  return `(; ${columns.join(", ")})`;
}

export const juliaLiterals: Literals = {
  argument: (value, shape: ParameterShape) =>
    shape.type === "table"
      ? namedTuple(value, shape)
      : literal(value, "of" in shape ? shape.of?.type : shape.type),
  power: "^",
  and: "&&",
  // A bare number takes the index 1 too.
  variable: (index) => `x[${index + 1}]`,
  functionName: (name) => name,
  wrap(body, inside) {
    // Whole numbers would overflow, and refuse a negative power.
    const value = body.replace(/(?<![\w.[]|e[-+])\d+(?![\w.])/g, "$&.0");
    return `x -> ${inside ? `${inside} ? ${value} : -Inf` : value}`;
  },
};
