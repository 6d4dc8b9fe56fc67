import * as r from "bayes-grader/reference";
import { describe, test } from "vitest";
import { expectRefusal } from "./laws/index.ts";

const flat = r.beta(1, 1);
const sample = { xbar: 0, n: 1, sigma: 1 };
const random = () => 0.5;
const twoByTwo = (...entries) => [entries.slice(0, 2), entries.slice(2)];

function refuses(cases) {
  test.each(cases)("case %#: %s", (words, call) => expectRefusal(call, words));
}

describe("arguments outside the domain: numerics", () => {
  refuses([
    ["x must be positive and finite, not 0", () => r.logGamma(0)],
    ["x must be positive", () => r.logGamma(Infinity)],
    ["n must be a whole number from 0 up, not 1.5", () => r.logFactorial(1.5)],
    ["a must be positive", () => r.logBeta(0, 1)],
    ["b must be positive", () => r.logBeta(1, Number.NaN)],
    ["alpha must be positive", () => r.logMultivariateBeta([3, -1])],
    ["k must be a whole", () => r.logChoose(3, -1)],
    ["n must be a whole number from 4 up", () => r.logChoose(3, 4)],
    ["counts must be", () => r.logMultinomialCoefficient([2, 0.5])],
    ["x must be between 0 and 1", () => r.incompleteBeta(1.5, 1, 1)],
    ["a and b must be", () => r.incompleteBeta(0.5, 0, 1)],
    ["p must be", () => r.inverseIncompleteBeta(-1, 1, 1)],
    ["a and b must be", () => r.inverseIncompleteBeta(0.5, 1, 0)],
    ["x must be non-negative and finite", () => r.incompleteGamma(-1, 1)],
    ["shape must be", () => r.incompleteGamma(1, 0)],
    ["p must be", () => r.inverseIncompleteGamma(2, 1)],
    ["shape must be", () => r.inverseIncompleteGamma(0.5, 0)],
    ["z must be a number", () => r.standardNormalCdf(Number.NaN)],
    ["z must be a number", () => r.standardNormalLogCdf(Number.NaN)],
    ["p must be", () => r.standardNormalQuantile(2)],
    ["t must be", () => r.standardTCdf(Number.NaN, 1)],
    ["df must be", () => r.standardTCdf(0, 0)],
    ["p must be", () => r.standardTQuantile(2, 1)],
    ["df must be", () => r.standardTQuantile(0.5, 0)],
    ["logs must be", () => r.logSumExp([0, Number.NaN])],
    ["p must be", () => r.logit(2)],
    ["x must be", () => r.logistic(Number.NaN)],
    ["the number of values must be", () => r.mean([])],
    ["the number of values must be", () => r.sampleVariance([1])],
    ["the vectors must have the same length, not 1 and 2", () => r.dot([1], [1, 2])],
    ["count must be", () => r.range(-1)],
    ["the ends must be finite", () => r.linspace(0, Infinity, 3)],
    ["count must be", () => r.linspace(0, 1, 1)],
    ["weights must be non-negative", () => r.normalise([1, Infinity])],
    ["at least one weight", () => r.normalise([0, 0])],
    ["at least one weight", () => r.normaliseLogs([-Infinity])],
    ["n must be", () => r.gaussLegendre(0)],
    ["the limits must be finite", () => r.gaussLegendre(2, 0, Infinity)],
    ["the limits must be in order", () => r.integrate(Math.sin, 1, 0)],
    ["tolerance must be", () => r.integrate(Math.sin, 0, 1, { tolerance: 0 })],
    ["the integrand must be finite", () => r.integrate(Math.log, -1, 1)],
    ["did not converge", () => r.integrate(Math.sin, 0, 1e7)],
    ["did not converge", () => r.integrate((x) => 1 / x, 0, 1)],
    ["did not converge", () => r.integrate((x) => 1 / x, 1, Infinity)],
    ["did not converge", () => r.integrate(() => 1, -Infinity, 0)],
    ["must change sign between 0 and 1", () => r.findRoot(Math.exp, 0, 1)],
    ["the limits must be finite", () => r.findRoot(Math.sin, 0, Infinity)],
    ["tolerance must be", () => r.findRoot(Math.sin, -1, 1, -1)],
    ["the function's value must be a number", () => r.findRoot(Math.log, -1, 2)],
    ["the limits must be in order", () => r.minimise(Math.sin, 1, 0)],
    ["the limits must be finite", () => r.minimise(Math.sin, 0, Infinity)],
    ["at least one row", () => r.transpose([])],
    ["a matrix's rows must have the same length", () => r.transpose([[1], [1, 2]])],
    ["a matrix's entries must be finite", () => r.transpose([[Number.NaN]])],
    ["must be square, not 1 by 2", () => r.inverse([[1, 2]])],
    ["must not be singular", () => r.inverse([[0]])],
    ["the matrix and the vector", () => r.solve([[1]], [1, 2])],
    ["the left matrix's rows", () => r.matrixProduct([[1, 2]], [[1]])],
    ["must be symmetric", () => r.cholesky(twoByTwo(4, 1, 1.000001, 4))],
    ["must be positive definite", () => r.cholesky(twoByTwo(1, 2, 2, 1))],
  ]);
});

describe("arguments outside the domain: variates", () => {
  refuses([
    ["seed must be a whole number", () => r.seededRandom(0.5)],
    ["mean must be", () => r.normalVariate(random, Number.NaN)],
    ["sd must be", () => r.normalVariate(random, 0, 0)],
    ["shape must be", () => r.gammaVariate(random, 0)],
    ["rate must be", () => r.gammaVariate(random, 1, 0)],
    ["a must be", () => r.betaVariate(random, 0, 1)],
    ["b must be", () => r.betaVariate(random, 1, 0)],
  ]);
});

describe("arguments outside the domain: distributions", () => {
  refuses([
    ["mean must be finite", () => r.normal(Infinity, 1)],
    ["sd must be", () => r.normal(0, 0)],
    ["a must be", () => r.beta(0, 1)],
    ["mean must be strictly between 0 and 1", () => r.betaFromMoments(1, 0.1)],
    ["sd must be", () => r.betaFromMoments(0.5, -0.1)],
    ["no beta distribution", () => r.betaFromMoments(0.5, 0.5)],
    ["shape must be", () => r.gamma(0, 1)],
    ["rate must be", () => r.gamma(1, 0)],
    ["shape must be", () => r.inverseGamma(0, 1)],
    ["scale must be", () => r.inverseGamma(1, 0)],
    ["df must be", () => r.chiSquared(0)],
    ["rate must be", () => r.exponential(0)],
    ["upper - lower must be", () => r.uniform(1, 1)],
    ["the limits must be", () => r.uniform(0, Infinity)],
    ["shape must be", () => r.pareto(0, 1)],
    ["scale must be", () => r.pareto(1, 0)],
    ["df must be", () => r.studentT(0)],
    ["location must be", () => r.studentT(1, Number.NaN)],
    ["scale must be", () => r.studentT(1, 0, 0)],
    ["components and weights", () => r.mixture([flat], [1, 1])],
    ["lower end must be below", () => r.fromLogDensity(Math.sin, { lower: 1, upper: 1 })],
    ["must be bounded", () => r.fromLogDensity(r.beta(0.5, 2).logPdf, flat.support)],
    ["did not converge", () => r.fromLogDensity(() => 0, { lower: 0, upper: Infinity })],
    ["level must be", () => r.equalTailedInterval(flat, 0)],
    ["level must be", () => r.hpdInterval(flat, 1)],
    ["a peak at each end", () => r.hpdInterval(r.beta(0.5, 0.5), 0.9)],
    ["n must be", () => r.binomial(1.5, 0.5)],
    ["p must be", () => r.binomial(1, 1.5)],
    ["n must be", () => r.betaBinomial(-1, 1, 1)],
    ["mean must be", () => r.poisson(-1)],
    ["r must be", () => r.negativeBinomial(0, 0.5)],
    ["p must be", () => r.negativeBinomial(1, 0)],
    ["mean must be", () => r.multivariateNormal([Number.NaN], [[1]])],
    ["mean and covariance", () => r.multivariateNormal([0, 0], [[1]])],
    ["x and mean", () => r.multivariateNormal([0], [[1]]).pdf([1, 2])],
    ["the number of categories", () => r.dirichlet([1])],
    ["p and alpha", () => r.dirichlet([1, 1]).pdf([1])],
    ["p must add up to 1", () => r.dirichlet([1, 1]).pdf([0.5, 0.6])],
    ["n must be", () => r.multinomial(-1, [1])],
    ["p must be between", () => r.multinomial(1, [1.5, -0.5])],
    ["counts and p", () => r.multinomial(1, [1]).pmf([1, 0])],
  ]);
});

describe("arguments outside the domain: inference", () => {
  refuses([
    ["prior and likelihoods", () => r.bayesRule([1], [1, 1])],
    ["likelihoods must be", () => r.bayesRule([1], [-1])],
    ["impossible under every hypothesis", () => r.bayesRule([1, 0], [0, 1])],
    ["p must be", () => r.oddsFromProbability(2)],
    ["odds must be", () => r.probabilityFromOdds(-1)],
    ["the log Bayes factor must be", () => r.posteriorProbability(Number.NaN)],
    ["the prior is certain", () => r.posteriorProbability(-Infinity, 1)],
    ["the prior density at 2", () => r.savageDickeyLogBayesFactor(flat, flat, 2)],
    ["xbar must be", () => r.normalMeanFlatPosterior({ ...sample, xbar: Number.NaN })],
    ["n must be", () => r.normalMeanFlatPosterior({ ...sample, n: 0 })],
    ["sigma must be", () => r.normalMeanFlatPosterior({ ...sample, sigma: 0 })],
    ["the sd of the mean must be", () => r.normalPredictive({ mean: 0, sd: -1 }, 1)],
    ["sigma must be", () => r.normalPredictive(flat, 0)],
    ["mu0 and mu1 must be", () => r.logBayesFactorOfTwoMeans(0, Number.NaN, sample)],
    ["data must be", () => r.updateUniformPareto(r.pareto(1, 1), [2, -1])],
    ["successes must be", () => r.updateBetaBinomial(flat, { successes: -1, trials: 2 })],
    ["trials must be", () => r.updateBetaBinomial(flat, { successes: 3, trials: 2 })],
    ["alpha and counts", () => r.updateDirichletMultinomial(r.dirichlet([1, 1]), [1])],
    ["count must be", () => r.updateGammaPoisson(r.gamma(1, 1), { count: 0.5, exposure: 1 })],
    ["exposure must be", () => r.updateGammaPoisson(r.gamma(1, 1), { count: 1, exposure: 0 })],
  ]);
});
