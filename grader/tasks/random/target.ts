import { beta } from "../../../reference/distributions/beta.ts";
import type { ContinuousDistribution } from "../../../reference/distributions/continuous.ts";
import { exponential } from "../../../reference/distributions/exponential.ts";
import { gamma } from "../../../reference/distributions/gamma.ts";
import { inverseGamma } from "../../../reference/distributions/inverse-gamma.ts";
import { multivariateNormal } from "../../../reference/distributions/multivariate-normal.ts";
import { normal } from "../../../reference/distributions/normal.ts";
import { pareto } from "../../../reference/distributions/pareto.ts";
import { studentT } from "../../../reference/distributions/student-t.ts";
import { uniform } from "../../../reference/distributions/uniform.ts";
import { normalVariate, type Random } from "../../../reference/random.ts";
import type { NamedMarginal, NamedTarget } from "../../../schemas/tasks/random.ts";

export type Point = number[];

/** A continuous distribution that is known exactly. */
export interface Target {
  marginals: ContinuousDistribution[];
  draw(random: Random): Point;
  /** The chance that two coordinates fall on the same side of their medians. */
  sameSide(i: number, j: number): number;
  /** For a multivariate normal: the squared Mahalanobis distance, which is chi-squared. */
  squaredDistance?(point: Point): number;
}

function marginalOf(named: NamedMarginal): ContinuousDistribution {
  switch (named.distribution) {
    case "normal":
      return normal(named.mean, named.sd);
    case "uniform":
      return uniform(named.lower, named.upper);
    case "exponential":
      return exponential(named.rate);
    case "gamma":
      return gamma(named.shape, named.rate);
    case "inverse_gamma":
      return inverseGamma(named.shape, named.scale);
    case "beta":
      return beta(named.a, named.b);
    case "pareto":
      return pareto(named.shape, named.scale);
    case "student_t":
      return studentT(named.df, named.location, named.scale);
  }
}

/** Throws a RangeError for parameters outside the distribution's domain. */
export function buildTarget(named: NamedTarget): Target {
  if (named.distribution === "multivariate_normal") {
    const { mean, covariance } = named;
    const joint = multivariateNormal(mean, covariance);
    return {
      marginals: mean.map((_, index) => joint.marginal(index)),
      draw: (random) => joint.fromStandard(mean.map(() => normalVariate(random))),
      // Sheppard's formula.
      sameSide: (i, j) =>
        0.5 + Math.asin(covariance[i][j] / Math.sqrt(covariance[i][i] * covariance[j][j])) / Math.PI,
      squaredDistance: joint.squaredDistance,
    };
  }
  const marginals = (named.distribution === "independent" ? named.of : [named]).map(marginalOf);
  return {
    marginals,
    draw: (random) => marginals.map((marginal) => marginal.quantile(random())),
    sameSide: () => 0.5,
  };
}
