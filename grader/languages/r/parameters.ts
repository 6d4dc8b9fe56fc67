/** The `params` that an R Markdown or Quarto file declares in its front matter, as knitr gives them to its chunks. */
import { parseDocument, type ScalarTag } from "yaml";
import { write } from "../write-request.ts";
import { R_SOURCE } from "./literals.ts";

/** A value that is already R source. */
class Code {
  constructor(readonly source: string) {}
}

/** If it fails, only the code that uses it should. */
const evaluated = (text: string): Code =>
  new Code(`try(eval(parse(text = ${R_SOURCE.string(text)})), silent = TRUE)`);

const spelling = (tag: string, test: RegExp, resolve: ScalarTag["resolve"]): ScalarTag => ({
  tag,
  test,
  resolve,
  default: true,
});

/** Where R's reading of YAML differs from the current standard. */
const R_TAGS: ScalarTag[] = [
  { tag: "!r", resolve: evaluated },
  { tag: "!expr", resolve: evaluated },
  spelling("!yes", /^(?:yes|on)$/i, () => true),
  spelling("!no", /^(?:no|off)$/i, () => false),
  spelling("!na", /^\.na(?:\.\w+)?$/, () => new Code("NA")),
  spelling("!octal", /^0[0-7]+$/, (digits) => BigInt(`0o${digits}`)),
];

const recordCode = (record: Map<string, unknown>, itemCode: (item: unknown) => string): string =>
  R_SOURCE.record([...record].map(([key, item]) => [R_SOURCE.string(key || " "), itemCode(item)]));

function valueCode(value: unknown): string {
  if (value === null) return "NULL";
  if (value instanceof Code) return value.source;
  if (value instanceof Map) return recordCode(value, valueCode);
  if (typeof value === "bigint") return Math.abs(Number(value)) < 2 ** 31 ? `${value}L` : `${value}`;
  if (!Array.isArray(value)) return write(value, R_SOURCE);
  // Scalars of one type make a vector.
  const types = new Set(value.map((item) => typeof item));
  const items = value.map(valueCode);
  return types.size === 1 && !types.has("object") ? `c(${items.join(",")})` : R_SOURCE.list(items);
}

/** The long form, with a label or an input widget, keeps the default under `value`. */
const parameterCode = (declared: unknown): string =>
  valueCode(declared instanceof Map && declared.has("value") ? declared.get("value") : declared);

/** One line of R that defines `params`, if the front matter has any. */
export function parametersCode(frontMatter: string): string | undefined {
  try {
    const document = parseDocument(frontMatter, {
      customTags: (standard) => [...R_TAGS, ...standard],
      intAsBigInt: true,
      stringKeys: true,
    });
    const parameters = document.toJS({ mapAsMap: true }).get("params");
    return parameters instanceof Map ? `params <- ${recordCode(parameters, parameterCode)}` : undefined;
  } catch {
    // Such a file would not knit, but its chunks may still be marked.
    return undefined;
  }
}
