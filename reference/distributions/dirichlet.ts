import { requireCount, requireSameLength, requireSimplex } from "../domain.ts";
import { normalise, sum } from "../numerics/arrays.ts";
import type { Vector } from "../numerics/linear-algebra.ts";
import { logMultivariateBeta } from "../numerics/special/gamma.ts";
import { xLogY } from "../numerics/special/logarithms.ts";
import { type Beta, beta } from "./beta.ts";
import { type MultivariateDistribution, shareCovariance } from "./multivariate.ts";

export interface Dirichlet extends MultivariateDistribution<Beta> {
  readonly alpha: Vector;
  readonly pdf: (p: Vector) => number;
  readonly logPdf: (p: Vector) => number;
}

/** Dir(α): density Π pᵢ^(αᵢ−1) / B(α) at probabilities p that add up to 1, for two or more αᵢ > 0. */
export function dirichlet(alpha: Vector): Dirichlet {
  requireCount("the number of categories", alpha.length, 2);
  const logNormaliser = logMultivariateBeta(alpha);
  const mean = normalise(alpha);
  const logPdf = (p: Vector): number => {
    requireSameLength("p and alpha", p, alpha);
    requireSimplex("p", p);
    return sum(alpha.map((a, i) => xLogY(a - 1, p[i]))) - logNormaliser;
  };
  return {
    alpha,
    mean,
    covariance: shareCovariance(mean, 1 / (sum(alpha) + 1)),
    logPdf,
    pdf: (p) => Math.exp(logPdf(p)),
    marginal: (i) => beta(alpha[i], sum(alpha.toSpliced(i, 1))),
  };
}
