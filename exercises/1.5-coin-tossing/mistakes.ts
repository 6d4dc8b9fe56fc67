import { coin_posterior } from "./solution.ts";

type Posterior = typeof coin_posterior;

export const tails_omitted = "theta^H";
export const all_tosses_as_tails = "theta^H * (1 - theta)^N";

export const density_not_normalised = "theta^H * (1 - theta)^(N - H)";
export const normalised_over_heads = `choose(N, H) * ${density_not_normalised}`;
export const multiplied_by_integral = `gamma(H + 1) * gamma(N - H + 1) / gamma(N + 2) * ${density_not_normalised}`;

export const mode_for_mean = "H / N";
export const mean_one_count_short = "(H + 1) / (N + 1)";
export const large_sample_sd = "sqrt(H * (N - H) / N^3)";
export const variance_for_sd = "(H + 1) * (N - H + 1) / ((N + 2)^2 * (N + 3))";

export const widest_large_sample = "1 / (2 * sqrt(N))";
export const widest_position = "N / 2";

export const prior_ignored: Posterior = (n, heads) => coin_posterior(n, heads, 1, 1);
export const tosses_for_tails: Posterior = (n, heads, a, b) => coin_posterior(n + heads, heads, a, b);
export const shapes_one_too_large: Posterior = (n, heads, a, b) => coin_posterior(n, heads, a + 1, b + 1);
export const returns_variance: Posterior = (...args) => {
  const { mean, sd } = coin_posterior(...args);
  return { mean, sd: sd ** 2 };
};

export const best_fit_plugged_in = "H / N";
export const coin_assumed_fair = "1 / 2";
