import type { NumericShape } from "../../schemas/shape.ts";
import type { Call, Parameter, Subject } from "../core/program.ts";
/** A call as the student would type it in their own language. Typed answers have none. */
export function formatCall(
  { language, name, style }: Subject,
  parameters: Parameter[],
  args: Call["args"],
): string | undefined {
  if (!language) return undefined;
  const literals = args.map((value, index) =>
    typeof value === "object" && "source" in value
      ? value.source[language.name]
      : language.literals.argument(value, parameters[index] as NumericShape, style),
  );
  return `${name}(${literals.join(", ")})`;
}
