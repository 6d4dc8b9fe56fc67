/** The `params` that an R Markdown or Quarto file declares in its front matter, as knitr gives them to its chunks. */
import { isMap, isScalar, isSeq, parseDocument, type Scalar, type YAMLMap } from "yaml";
import { R_SOURCE } from "../languages/r.ts";
import { write } from "../runner/write-request.ts";

const CODE_TAGS = ["!r", "!expr"];
/** R reads YAML 1.1, but knitr leaves `y` and `n` as text. */
const TRUTHS: Record<string, boolean> = { yes: true, on: true, no: false, off: false };

function scalarCode({ value, tag = "", type }: Scalar): string {
  // If it fails, only the code that uses it should.
  if (CODE_TAGS.includes(tag))
    return `try(eval(parse(text = ${R_SOURCE.string(String(value))})), silent = TRUE)`;
  if (value === null) return "NULL";
  const word = type === "PLAIN" ? String(value).toLowerCase() : "";
  return write(Object.hasOwn(TRUTHS, word) ? TRUTHS[word] : value, R_SOURCE);
}

const listCode = ({ items }: YAMLMap, itemCode: (node: unknown) => string): string =>
  R_SOURCE.record(items.map(({ key, value }) => [R_SOURCE.string(String(key) || " "), itemCode(value)]));

function valueCode(node: unknown): string {
  if (isScalar(node)) return scalarCode(node);
  if (isMap(node)) return listCode(node, valueCode);
  if (!isSeq(node)) return "NULL";
  const items = node.items.map(valueCode);
  // Scalars of one type make a vector.
  const types = new Set(node.items.map((item) => (isScalar(item) ? typeof item.value : "object")));
  return types.size === 1 && !types.has("object") ? `c(${items.join(",")})` : R_SOURCE.list(items);
}

/** One line of R that defines `params`, if the front matter has any. */
export function parametersCode(frontMatter: string): string | undefined {
  const parameters = parseDocument(frontMatter, { uniqueKeys: false }).get("params", true);
  if (!isMap(parameters)) return undefined;
  // The long form, with a label or an input widget, keeps the default under `value`.
  const parameterCode = (node: unknown): string =>
    valueCode(isMap(node) && node.has("value") ? node.get("value", true) : node);
  return `params <- ${listCode(parameters, parameterCode)}`;
}
