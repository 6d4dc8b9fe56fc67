import { requireCount, requirePositive } from "../domain.ts";
import { logMultichoose } from "../numerics/special/gamma.ts";
import { type DiscreteDistribution, discreteDistribution } from "./discrete.ts";

/** Successes in n ≥ 0 trials that share one θ ~ Beta(a, b): P(k) = C(n, k) B(a + k, b + n − k) / B(a, b). */
export function betaBinomial(n: number, a: number, b: number): DiscreteDistribution {
  requireCount("n", n);
  requirePositive("a", a);
  requirePositive("b", b);
  const logNormaliser = logMultichoose(a + b, n);
  const logPmf = (k: number): number => logMultichoose(a, k) + logMultichoose(b, n - k) - logNormaliser;
  // Each tail is added up by itself: one minus the other would be all rounding error when it is tiny.
  const mass = (first: number, last: number): number => {
    let total = 0;
    for (let k = first; k <= last; k++) total += Math.exp(logPmf(k));
    return Math.min(total, 1);
  };
  const likelierEnd = a > b ? n : 0;
  return discreteDistribution({
    support: { lower: 0, upper: n },
    mean: (n * a) / (a + b),
    variance: (n * a * b * (a + b + n)) / ((a + b) ** 2 * (a + b + 1)),
    mode: a > 1 && b > 1 ? Math.floor(((n + 1) * (a - 1)) / (a + b - 2)) : likelierEnd,
    logPmf,
    cdf: (k) => mass(0, k),
    survival: (k) => mass(k + 1, n),
  });
}
