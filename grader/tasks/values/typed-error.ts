import type { Raw } from "../../core/program.ts";
import { readTypedNumber } from "./typed-number.ts";
import { PLUS_MINUS, plainSpelling, unwrapped } from "./typed-text.ts";

const SCALE = /(?:e[+-]?\d+|\*10\^[({]?[+-]?\d+[)}]?|%)$/i;

/** The two sides of one estimate with its error, as in `1.05 ± 0.48`, or undefined if the answer is not that. */
export function withError(raw: Raw): [estimate: string, error: string] | undefined {
  if (typeof raw !== "string" || !PLUS_MINUS.test(raw)) return undefined;
  const text = unwrapped(plainSpelling(raw));
  const [, inner, scale] = /^\(([^()]*)\)(.+)$/.exec(text) ?? [];
  const isScaled = scale !== undefined && SCALE.exec(scale)?.index === 0;
  const sides = (isScaled ? inner : text).split("±").map((side) => (isScaled ? side + scale : side));
  if (sides.length !== 2 || /[,;] /.test(text) || !sides.every((side) => readTypedNumber(side)))
    return undefined;
  // In 16 ± 2% and 1.2 ± 0.3e5 the scale may or may not be meant for both sides.
  return SCALE.test(sides[1]) && !SCALE.test(sides[0]) ? undefined : [sides[0], sides[1]];
}
