/** The work that both graders mark: two functions, one library call each. */

export const pythonWork = (student: number): string => `from scipy import stats

STUDENT = ${student}


def normal_mean_hpd(xbar, n, sigma, level):
    return stats.norm.interval(level, loc=xbar, scale=sigma / n**0.5)


def predictive_tail(a, b, n, k):
    return stats.betabinom.sf(k - 1, n, a, b)
`;

/** JavaScript has no statistics library, so these find the normal quantile and sum the tail themselves. */
export const typescriptWork = `function centralMass(z: number): number {
  let [term, sum] = [z, z];
  for (let k = 1; k < 60; k++) sum += term *= (z * z) / (2 * k + 1);
  return sum * Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI);
}

export function normal_mean_hpd(xbar: number, n: number, sigma: number, level: number): number[] {
  let z = 0;
  for (let step = 0; step < 12; step++) z += (level - centralMass(z)) * Math.exp((z * z) / 2) * Math.sqrt(Math.PI / 2);
  return [xbar - (z * sigma) / Math.sqrt(n), xbar + (z * sigma) / Math.sqrt(n)];
}

export function predictive_tail(a: number, b: number, n: number, k: number): number {
  let [weight, total, tail] = [1, 0, 0];
  for (let j = 0; j <= n; j++) {
    total += weight;
    if (j >= k) tail += weight;
    weight *= ((n - j) * (a + j)) / ((j + 1) * (b + n - j - 1));
  }
  return tail / total;
}
`;

export const yamlWork = `pareto_posterior_density: (a + n) m^(a + n) / θ^(a + n + 1)
yield_prior_mean: 0.2
yield_prior_median: 0.141
yield_posterior_mean: 21.25
yield_posterior_median: 19.5
yield_uniform_prior: b
`;

export const BOTH_PASS = /✓ normal_mean_hpd[\s\S]*✓ predictive_tail/;
