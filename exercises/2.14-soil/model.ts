import {
  type ContinuousDistribution,
  gamma,
  type MeanAndPrecisionPosterior,
  type Mixture,
  mean,
  meanAndPrecisionPosterior,
  mixture,
  normal,
  normalLogPdf,
  sum,
  tabulate,
  tabulateJoint,
  updateMixture,
  updateNormalMean,
} from "bayes-grader/reference";

const data = [-0.566, 3.74, 5.55, -1.9, -3.54, 5.16, -1.76, 4.08, 4.62, 0.732];
export const sample = { xbar: mean(data), n: data.length, sigma: Math.sqrt(30) };

export const uk = normal(1, 0.5);
export const us = normal(5, 1);
export const BY_HEAD_COUNT = 10 / 15;

export const priorWith = (ukWeight: number): Mixture => mixture([uk, us], [ukWeight, 1 - ukWeight]);

/** With the variance known. */
export const posteriorWith = (ukWeight: number): Mixture =>
  updateMixture(priorWith(ukWeight), (component) => updateNormalMean(component, sample)).posterior;

export const withUnknownVariance = (
  prior = priorWith(BY_HEAD_COUNT),
  precision = gamma(0.1, 0.1),
): MeanAndPrecisionPosterior => meanAndPrecisionPosterior({ mean: prior, precision }, data);

export const meanAndSd = ({ mean, sd }: ContinuousDistribution): { mean: number; sd: number } => ({
  mean,
  sd,
});

export const marginalTables = ({ mean, precision }: MeanAndPrecisionPosterior) => ({
  mu: tabulate(mean),
  tau: tabulate(precision),
});

export const jointTable = ({ mean, precision, logPdf }: MeanAndPrecisionPosterior) => ({
  columns: ["mu", "tau"],
  ...tabulateJoint((mu, tau) => Math.exp(logPdf(mu, tau)), [mean, precision]),
});

export const logLikelihood = (y: number[], mu: number, sd: number): number =>
  sum(y.map((each) => normalLogPdf(each, mu, sd)));

export const logPosteriorWith =
  (prior: Pick<Mixture, "logPdf"> = priorWith(BY_HEAD_COUNT), precision = gamma(0.1, 0.1)) =>
  (_N: number, y: number[], mu: number, tau: number): number =>
    prior.logPdf(mu) + precision.logPdf(tau) + logLikelihood(y, mu, tau ** -0.5);
