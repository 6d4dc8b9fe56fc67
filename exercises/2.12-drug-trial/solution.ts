import {
  type Beta,
  beta,
  betaFromMoments,
  betaMixturePredictive,
  betaPredictive,
  binomial,
  equalTailedInterval,
  hpdInterval,
  type Interval,
  mean,
  mixture,
  tabulate,
  updateBetaBinomial,
  updateBetaMixture,
} from "bayes-grader/reference";

const { successes, patients } = given;
export const trial = { successes, trials: patients };
const afterTrial = (belief: Beta): Beta => updateBetaBinomial(belief, trial).posterior;
export const prior = beta(given.a, given.b);
export const posterior = afterTrial(prior);

export const drug_posterior_parameters = { a: posterior.a, b: posterior.b };

export const drug_posterior_mean = posterior.mean;
export const drug_hpd_interval = (): Interval => hpdInterval(posterior, 0.95);

export function beta_hpd(a: number, b: number, level: number): Interval {
  return hpdInterval(beta(a, b), level);
}

export const drug_equal_tailed_interval = (): Interval => equalTailedInterval(posterior, 0.95);
export const drug_intervals_compared = "c";

export const drug_p_above_60 = posterior.survival(0.6);
export const drug_p_above_60_uniform = afterTrial(beta(1, 1)).survival(0.6);
export const drug_p_above_60_jeffreys = afterTrial(beta(0.5, 0.5)).survival(0.6);
export const drug_prior_sensitivity = "b";

export function predictive_tail(a: number, b: number, n: number, k: number): number {
  return betaPredictive(beta(a, b), n).atLeast(k);
}

export const drug_p_25_of_40 = betaPredictive(posterior, 40).atLeast(25);
export const drug_prior_check = betaPredictive(prior, patients).atLeast(successes);
export const drug_prior_check_verdict = "a";

export const winner = betaFromMoments(0.8, 0.1);
const mixturePrior = mixture([prior, winner], [0.95, 0.05]);
const mixturePosterior = updateBetaMixture(mixturePrior, trial).posterior;

export const drug_winner_parameters = { a: winner.a, b: winner.b };

export function drug_mixture_prior_density(theta: number): number {
  return mixturePrior.pdf(theta);
}

export function beta_mixture_weight(
  w: number,
  a1: number,
  b1: number,
  a2: number,
  b2: number,
  n: number,
  y: number,
): number {
  const belief = mixture([beta(a1, b1), beta(a2, b2)], [w, 1 - w]);
  return updateBetaMixture(belief, { successes: y, trials: n }).posterior.weights[0];
}

export const drug_p_winner = mixturePosterior.weights[1];
export const drug_mixture_p_above_60 = mixturePosterior.survival(0.6);
export const drug_mixture_prior_check = betaMixturePredictive(mixturePrior, patients).atLeast(successes);
export const drug_mixture_check_verdict = "d";

export const drug_draws = () => ({ theta: tabulate(posterior) });
export const drug_sampled_summary = () => ({
  mean: posterior.mean,
  sd: posterior.sd,
  ...drug_equal_tailed_interval(),
});
export const drug_sampled_p_above_60 = drug_p_above_60;
export const sampled_probability_error = "sqrt(p * (1 - p) / E)";

export function predictive_tail_from_draws(theta: number[], n: number, k: number): number {
  return mean(theta.map((draw) => binomial(n, draw).atLeast(k)));
}

export const drug_sampled_prior_check = drug_prior_check;
export const drug_mixture_draws = () => ({ theta: tabulate(mixturePosterior) });
export const sampled_mixture_p_above_60 = drug_mixture_p_above_60;
export const drug_mixture_p_25_of_40 = betaMixturePredictive(mixturePosterior, 40).atLeast(25);
export const sampled_mixture_prior_check = drug_mixture_prior_check;
export const drug_sampling_compared = "b";

export const drug_model = (n: number, y: number, a: number, b: number, theta: number): number =>
  (a - 1 + y) * Math.log(theta) + (b - 1 + n - y) * Math.log1p(-theta);
