import * as r from "bayes-grader/reference";
import { describe, test } from "vitest";
import { expectClose, expectRefusal } from "./laws/index.ts";

// The expected values were computed with SciPy and mpmath, each by two methods.

const ends = ({ lower, upper }) => [lower, upper];
const summary = (d) => [d.mean, d.sd, d.quantile(0.5)];

function expectIntervals(d, equalTailed, hpd) {
  expectClose(ends(r.equalTailedInterval(d, 0.95)), equalTailed);
  expectClose(ends(r.hpdInterval(d, 0.95)), hpd);
}

test("2.1 four routes", () => {
  expectClose(r.bayesRule([1, 1, 1, 1], [0.2, 0.5, 0.8, 0.9]), {
    posterior: [0.0833333333333, 0.208333333333, 0.333333333333, 0.375],
    evidence: 0.6,
  });
});

test("2.2 the normal mean under a flat prior", () => {
  const posterior = r.normalMeanFlatPosterior({ xbar: 10.1, n: 10, sigma: 1 });
  expectClose(summary(posterior), [10.1, 0.316227766017, 10.1]);
  expectIntervals(posterior, [9.4802049677, 10.7197950323], [9.4802049677, 10.7197950323]);
});

describe("2.3 the maximum yield", () => {
  const data = [3, 10, 17];

  test("under the Pareto prior", () => {
    const prior = r.pareto(2, 0.1);
    expectClose(summary(prior), [0.2, Infinity, 0.141421356237]);
    const { posterior } = r.updateUniformPareto(prior, data);
    expectClose(posterior, { shape: 5, scale: 17 });
    expectClose(summary(posterior), [21.25, 5.48672640713, 19.5278720349]);
    expectIntervals(posterior, [17.0862988525, 35.5517447881], [17, 30.9495914514]);
  });

  test("has no posterior under U(0, 15)", () => {
    const logLikelihood = (theta) => (theta >= r.maximum(data) ? -3 * Math.log(theta) : -Infinity);
    expectRefusal(() => r.fromLogDensity(logLikelihood, { lower: 0, upper: 15 }), "positive somewhere");
  });
});

describe("2.4 Bayes factors", () => {
  const sample = { xbar: 0.645, n: 9, sigma: 1 };

  test("of two means", () => {
    const log01 = r.logBayesFactorOfTwoMeans(0, 1, sample);
    const log10 = r.logBayesFactorOfTwoMeans(1, 0, sample);
    expectClose([log01, log10].map(Math.exp), [0.271172535046, 3.68768909371]);
    expectClose(r.posteriorProbability(log01), 0.213324727816);
    const growing = [18, 100].map((n) => Math.exp(r.logBayesFactorOfTwoMeans(0, 1, { ...sample, n })));
    expectClose(growing, [0.0735345437631, 5.04347662568e-7]);
  });

  test.each([
    [0, 0.1, 0.567869756499],
    [0, 1, 0.586484696881],
    [0, 100, 4.62611741543],
    [0, 1e6, 461.395379323],
    [0.5, 1, 3.46908647808],
  ])("of the mean %d against a prior of variance %d", (mu0, variance, factor) => {
    expectClose(Math.exp(r.logBayesFactorOfPointNull(mu0, r.normal(0, Math.sqrt(variance)), sample)), factor);
  });
});

test("2.5 the die", () => {
  const { posterior } = r.updateDirichletMultinomial(r.dirichlet(Array(6).fill(1)), [10, 12, 12, 8, 7, 11]);
  expectClose(posterior, {
    alpha: [11, 13, 13, 9, 8, 12],
    mean: [0.166666666667, 0.19696969697, 0.19696969697, 0.136363636364, 0.121212121212, 0.181818181818],
  });
  expectClose(
    r.range(6).map((face) => posterior.marginal(face).sd),
    [0.0455298637257, 0.0485879162309, 0.0485879162309, 0.0419254126336, 0.0398728843791, 0.0471200959408],
  );
});

describe("2.12 the drug trial", () => {
  const trial = { successes: 15, trials: 20 };
  const ordinary = r.beta(9.2, 13.8);
  const updated = (prior) => r.updateBetaBinomial(prior, trial).posterior;

  test("under one beta prior", () => {
    const posterior = updated(ordinary);
    expectClose(posterior, { a: 24.2, b: 18.8 });
    expectClose(summary(posterior), [0.562790697674, 0.0747810939108, 0.563773096407]);
    expectIntervals(posterior, [0.414226600216, 0.705818146809], [0.416246932233, 0.707735265969]);
    const aboveSixTenths = [ordinary, r.beta(1, 1), r.beta(0.5, 0.5)].map((prior) =>
      updated(prior).survival(0.6),
    );
    expectClose(aboveSixTenths, [0.315632279484, 0.904259835089, 0.917634190625]);
    expectClose(r.betaPredictive(posterior, 40).atLeast(25), 0.32901338439);
    expectClose(r.betaPredictive(ordinary, 20).atLeast(15), 0.0152599205378);
  });

  test("under the mixture prior", () => {
    const winner = r.betaFromMoments(0.8, 0.1);
    expectClose(winner, { a: 12, b: 3 });
    const prior = r.mixture([ordinary, winner], [0.95, 0.05]);
    const { posterior } = r.updateBetaMixture(prior, trial);
    expectClose(posterior, {
      weights: [0.604845508402, 0.395154491598],
      mean: 0.645234890606,
      sd: 0.125386646234,
    });
    expectClose(posterior.survival(0.6), 0.580620073059);
    expectClose(ends(r.equalTailedInterval(posterior, 0.95)), [0.431093247267, 0.871139916144]);
    expectClose(r.betaMixturePredictive(posterior, 40).atLeast(25), 0.570397421043);
    expectClose(r.betaMixturePredictive(prior, 20).atLeast(15), 0.0514479138257);
  });
});
