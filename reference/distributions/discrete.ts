import { requireNumber, requireProbability } from "../domain.ts";
import type { Distribution } from "./continuous.ts";

/** A distribution on the whole numbers of its support. */
export interface DiscreteDistribution extends Distribution {
  readonly pmf: (k: number) => number;
  readonly logPmf: (k: number) => number;
  /** P(X ≥ k): unlike `survival`, it counts k itself. */
  readonly atLeast: (k: number) => number;
}

/** The least whole k ≥ `start` that passes a test which, once passed, stays passed. */
function leastPassing(passes: (k: number) => boolean, start: number): number {
  let [failing, passing] = [start - 1, start];
  while (!passes(passing)) [failing, passing] = [passing, passing + 2 * (passing - failing)];
  for (;;) {
    const middle = Math.floor((failing + passing) / 2);
    // Beyond 2⁵³, neighbouring doubles are more than 1 apart.
    if (middle === failing || middle === passing) return passing;
    if (passes(middle)) passing = middle;
    else failing = middle;
  }
}

/** Builds a distribution from formulas that need only hold at whole numbers within its support. */
export function discreteDistribution(
  formulas: Omit<DiscreteDistribution, "pmf" | "sd" | "quantile" | "atLeast">,
): DiscreteDistribution {
  const { lower, upper } = formulas.support;
  const logPmf = (k: number): number => {
    requireNumber("k", k);
    return Number.isInteger(k) && k >= lower && k <= upper ? formulas.logPmf(k) : -Infinity;
  };
  const tail = (formula: (k: number) => number, belowLower: number) => (x: number) => {
    requireNumber("k", x);
    if (x < lower) return belowLower;
    return x >= upper ? 1 - belowLower : formula(Math.floor(x));
  };
  const cdf = tail(formulas.cdf, 0);
  const survival = tail(formulas.survival, 1);
  return {
    ...formulas,
    sd: Math.sqrt(formulas.variance),
    logPmf,
    pmf: (k) => Math.exp(logPmf(k)),
    cdf,
    survival,
    atLeast: (k) => survival(Math.ceil(k) - 1),
    quantile: (p) => {
      requireProbability("p", p);
      return p === 1 ? upper : leastPassing((k) => cdf(k) >= p, lower);
    },
  };
}
