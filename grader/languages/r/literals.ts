import type { Numeric, ParameterShape, TableShape } from "../../../schemas/shape.ts";
import { columnsOf, namedColumns } from "../../core/call-request.ts";
import type { Literals } from "../../core/language.ts";
import type { Notation } from "../write-request.ts";

/** R's parser can misread a decimal by one bit, so fractions go in hexadecimal. */
function writeNumber(value: number): string {
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "Inf");
  if (Object.is(value, -0)) return "-0";
  if (Number.isSafeInteger(value)) return String(value);
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeDoubleBE(Math.abs(value));
  const exponent = bytes.readUInt16BE() >> 4;
  const fraction = bytes.toString("hex").slice(3);
  const size = exponent === 0 ? `0x${fraction}p0*2^-1074` : `0x1.${fraction}p${exponent - 1023}`;
  return value < 0 ? `-${size}` : size;
}

const ESCAPES: Record<string, string> = { "\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\0": " " };

/** Base R reads no JSON, so a request is R source. */
export const R_SOURCE: Notation = {
  number: writeNumber,
  string: (value) => `"${value.replace(/[\\"\n\r\0]/g, (character) => ESCAPES[character])}"`,
  boolean: (value) => (value ? "TRUE" : "FALSE"),
  list: (items) => `list(${items.join(",")})`,
  record: (fields) => `list(${fields.map(([key, item]) => `${key}=${item}`).join(",")})`,
};

function rLiteral(value: Numeric | string | (number | string)[]): string {
  if (typeof value === "string") return R_SOURCE.string(value);
  if (!Array.isArray(value)) return String(value);
  if (value.length === 0) return "numeric(0)";
  return `${Array.isArray(value[0]) ? "rbind" : "c"}(${value.map(rLiteral).join(", ")})`;
}

function dataFrame(table: Numeric, shape: TableShape): string {
  const columns = namedColumns(table, columnsOf(shape)).map(
    ([name, cells]) => `${name} = ${rLiteral(cells)}`,
  );
  return `data.frame(${columns.join(", ")})`;
}

export const rLiterals: Literals = {
  argument: (value, shape: ParameterShape) =>
    shape.type === "table" ? dataFrame(value, shape) : rLiteral(value),
  power: "^",
  and: "&&",
  variable: (index) => `x[[${index + 1}]]`,
  functionName: (name) => name,
  wrap: (body, inside) =>
    `function(x) { x <- unlist(x); ${inside ? `if (${inside}) ${body} else -Inf` : body} }`,
};
