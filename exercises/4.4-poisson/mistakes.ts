import { binomial, poisson, poissonRawMoment, range, sum } from "bayes-grader/reference";
import type { poisson_raw_moment } from "./solution.ts";

export const square_of_mean = "mu^2";
export const variance_in_second_moment = "mu";

export const variance_in_standard_deviation = "mu";
export const root_mean_square = "sqrt(mu^2 + mu)";

export const powers_of_mean = range(5).map((order) => 2.5 ** order);
export const central_moments = [1, 0, 2.5, 2.5, 2.5 + 3 * 2.5 ** 2];

export const power_of_mean: typeof poisson_raw_moment = (mu, order) => mu ** order;
export const central_moment: typeof poisson_raw_moment = (mu, order) =>
  sum(range(100).map((x) => (x - mu) ** order * poisson(mu).pmf(x)));
export const normaliser_forgotten: typeof poisson_raw_moment = (mu, order) =>
  Math.exp(mu) * poissonRawMoment(mu, order);

export const order_ignored_in_times_volume = "t^x";
export const too_few_orders = "t^x / x";

export const tau_as_rate_in_count_probability = "(t * tau)^x * exp(-t * tau) / factorial(x)";
export const order_ignored_in_count_probability = "(t / tau)^x * exp(-t / tau)";

export const tau_as_rate_in_count_mean = "t * tau";
export const per_unit_time = "1 / tau";

export const variance_in_count_sd = "t / tau";
export const tau_as_rate_in_count_sd = "sqrt(t * tau)";

export const base_tends_to_one = "1";
export const first_order_only = "1 - mu";
export const wrong_sign = "exp(mu)";

export const cumulative_in_to_poisson = [
  ...[10, 100, 10000].map((n) => binomial(n, 2.5 / n).cdf(3)),
  poisson(2.5).cdf(3),
];
export const limit_throughout = range(4).map(() => poisson(2.5).pmf(3));
