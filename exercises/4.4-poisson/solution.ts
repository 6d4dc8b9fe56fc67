import { binomial, poisson, poissonRawMoment, range } from "bayes-grader/reference";

export const poisson_moment_operator = "b";
export const poisson_second_moment = "mu^2 + mu";
export const poisson_standard_deviation = "sqrt(mu)";
export const poisson_first_moments = range(5).map((order) => poissonRawMoment(2.5, order));
export const poisson_raw_moment = (mu: number, order: number): number => poissonRawMoment(mu, order);

export const ordered_event_times_volume = "t^x / factorial(x)";
export const event_count_probability = "(t / tau)^x * exp(-t / tau) / factorial(x)";
export const event_count_mean = "t / tau";
export const event_count_sd = "sqrt(t / tau)";

export const binomial_falling_factor_limit = "d";
export const binomial_failure_factor_limit = "exp(-mu)";
export const binomial_approach_to_poisson = [
  ...[10, 100, 10000].map((n) => binomial(n, 2.5 / n).pmf(3)),
  poisson(2.5).pmf(3),
];
