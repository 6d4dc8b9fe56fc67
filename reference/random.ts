import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { requireFinite, requirePositive, requireThat } from "./domain.ts";
import { logistic } from "./numerics/special/logarithms.ts";
import { standardNormalQuantile } from "./numerics/special/normal.ts";

/** A source of independent draws, uniform on the open interval (0, 1), of 53 bits each. */
export type Random = () => number;

/** The xoroshiro128+ stream of a whole-number seed, of which the low 32 bits count. */
export function seededRandom(seed: number): Random {
  requireThat(Number.isInteger(seed), `seed must be a whole number, not ${seed}`);
  const generator = xoroshiro128plus(seed);
  // Straight from seeding, every small seed's first draw is 0.9999999…
  generator.jump();
  return () => {
    for (;;) {
      const u = uniformFloat64(generator);
      if (u > 0) return u;
    }
  };
}

/** A draw from N(mean, sd²), by inversion. sd > 0. */
export function normalVariate(random: Random, mean = 0, sd = 1): number {
  requireFinite("mean", mean);
  requirePositive("sd", sd);
  return mean + sd * standardNormalQuantile(random());
}

/** The logarithm of a draw from Gamma(shape, 1), by Marsaglia and Tsang (2000). Small shapes underflow otherwise. */
function logGammaVariate(random: Random, shape: number): number {
  if (shape < 1) return logGammaVariate(random, shape + 1) + Math.log(random()) / shape;
  const d = shape - 1 / 3;
  for (;;) {
    const z = standardNormalQuantile(random());
    const v = (1 + z / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(random()) < (z * z) / 2 + d * (1 - v + Math.log(v))) return Math.log(d * v);
  }
}

/** A draw from Gamma(shape, rate), whose mean is shape / rate. Both are positive. */
export function gammaVariate(random: Random, shape: number, rate = 1): number {
  requirePositive("shape", shape);
  requirePositive("rate", rate);
  return Math.exp(logGammaVariate(random, shape)) / rate;
}

/** A draw from Beta(a, b), as X / (X + Y) with X ~ Gamma(a, 1) and Y ~ Gamma(b, 1). a, b > 0. */
export function betaVariate(random: Random, a: number, b: number): number {
  requirePositive("a", a);
  requirePositive("b", b);
  return logistic(logGammaVariate(random, a) - logGammaVariate(random, b));
}
