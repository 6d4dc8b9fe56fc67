import { requirePositive } from "../domain.ts";
import { type Gamma, gamma } from "./gamma.ts";

/** χ² with df > 0 degrees of freedom, which is Gamma(df / 2, 1 / 2). */
export function chiSquared(df: number): Gamma {
  requirePositive("df", df);
  return gamma(df / 2, 0.5);
}
