import type { Shape } from "../../schemas/shape.ts";
import type { Verdict } from "./kind.ts";
import { partsOf } from "./values/compare.ts";

/** The one rule of partial credit: each named field earns an equal share. Anything else is all or nothing. */
export function creditFor(shape: Shape, wrong: string[]): Pick<Verdict, "status" | "share"> {
  const share = 1 - wrong.length / partsOf(shape).length;
  if (share === 1) return { status: "pass" };
  return share === 0 ? { status: "fail" } : { status: "partial", share };
}
