import type { Numeric, NumericShape } from "../../schemas/shape.ts";
import type { Call, Calls, Subject } from "../runner/program.ts";

type Caller = Pick<Subject, "language" | "name" | "asLists">;

function bracketed(value: Numeric, number: (x: number) => string): string {
  return Array.isArray(value)
    ? `[${value.map((part) => bracketed(part, number)).join(", ")}]`
    : number(value);
}

function pythonLiteral(value: Numeric, shape: NumericShape, asLists: boolean): string {
  const isInteger = ("of" in shape ? shape.of?.type : shape.type) === "integer";
  const text = bracketed(value, (x) => (!isInteger && /^-?\d+$/.test(String(x)) ? `${x}.0` : String(x)));
  return Array.isArray(value) && !asLists ? `np.array(${text})` : text;
}

function rLiteral(value: Numeric): string {
  if (!Array.isArray(value)) return String(value);
  if (value.length === 0) return "numeric(0)";
  return `${Array.isArray(value[0]) ? "rbind" : "c"}(${value.map(rLiteral).join(", ")})`;
}

/** A call as the student would type it in their own language. */
export function formatCall(caller: Caller, parameters: Calls["parameters"], args: Call["args"]): string {
  const language = caller.language === "yaml" ? "javascript" : caller.language;
  const literals = args.map((value, index) => {
    if (typeof value === "object" && "source" in value) return value.source[language];
    if (language === "python")
      return pythonLiteral(value, parameters[index] as NumericShape, caller.asLists ?? false);
    return language === "r" ? rLiteral(value) : bracketed(value, String);
  });
  return `${caller.name}(${literals.join(", ")})`;
}
