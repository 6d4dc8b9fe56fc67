import { describe, it } from "vitest";
import {
  equalTailedInterval,
  gamma,
  integrate,
  mean,
  meanAndPrecisionPosterior,
  mixture,
  mixtureWeightPosterior,
  normal,
  updateMixture,
  updateNormalMean,
  varianceGivenMean,
} from "../../../reference/index.ts";
import { expectClose, expectRefusal } from "../laws/index.ts";
import known from "./known.json";

const data = [-0.566, 3.74, 5.55, -1.9, -3.54, 5.16, -1.76, 4.08, 4.62, 0.732];
const sample = { xbar: mean(data), n: 10, sigma: Math.sqrt(30) };
const QUARTILES = [0.25, 0.5, 0.75];

describe("the conditionals of a normal model", () => {
  const summaryOf = (belief) => ({
    ...belief,
    median: belief.quantile(0.5),
    equal_tailed_95: Object.values(equalTailedInterval(belief, 0.95)),
  });

  it("are as known", () => {
    expectClose(summaryOf(updateNormalMean(normal(0, 2), sample).posterior), known["2.6"].mu_given_variance);
    expectClose(summaryOf(varianceGivenMean(data, 1)), known["2.6"].variance_given_mu);
  });

  it("need two data", () => expectRefusal(() => varianceGivenMean([1], 0), "the number of data"));
});

describe.each(Object.entries({ main: known["2.14"], ...known["2.14"].variants }))(
  "the soil samples: %s",
  (_, values) => {
    const { prior_sd_uk_us: sds, prior_weight_uk: ukWeight, gamma_shape_and_rate: shape } = values.given;
    const priorWith = (w) => mixture([normal(1, sds[0]), normal(5, sds[1])], [w, 1 - w]);
    const posteriorWith = (w) =>
      updateMixture(priorWith(w), (component) => updateNormalMean(component, sample)).posterior;
    const summaryOf = (belief) => ({
      ...belief,
      posterior_weight_uk: belief.weights?.[0],
      quartiles: QUARTILES.map(belief.quantile),
      p_mu_below_1: belief.cdf(1),
    });

    it("with a known variance", () => {
      const posterior = posteriorWith(ukWeight);
      expectClose(posterior.components, [values.a_uk_posterior, values.b_us_component]);
      expectClose(summaryOf(posterior), values.b_mixture_posterior);
    });

    it("with an unknown weight", () => {
      expectClose(summaryOf(posteriorWith(0.5)), values.e_mu_marginal);
      const weight = mixtureWeightPosterior(posteriorWith(0.5).weights[0]);
      expectClose(
        { ...weight, density_at_0: weight.pdf(0), density_at_1: weight.pdf(1) },
        values.e_w_marginal,
      );
    });

    it("with an unknown variance", () => {
      const posterior = meanAndPrecisionPosterior(
        { mean: priorWith(ukWeight), precision: gamma(shape, shape) },
        data,
      );
      const tau = summaryOf(posterior.precision);
      const ofPower = (power) => ({
        mean: posterior.precision.expectation((t) => t ** power),
        quartiles: tau.quartiles.map((t) => t ** power).reverse(),
      });
      const found = {
        mu: summaryOf(posterior.mean),
        tau,
        variance: ofPower(-1),
        sigma: ofPower(-0.5),
        d_p_mu_below_1: posterior.mean.cdf(1),
        d_p_any_negative_of_5: 1 - posterior.probabilityAllExceed(0, 5),
      };
      expectClose(found, values.c_unknown_variance, 1e-8);
    });
  },
);

describe("an unknown mean and precision", () => {
  const prior = { mean: mixture([normal(2, 1)], [1]), precision: gamma(2, 3) };
  const posterior = meanAndPrecisionPosterior(prior, [1, 3]);

  it("have a joint density whose marginal is the precision's", () => {
    const overMean = integrate((mu) => Math.exp(posterior.logPdf(mu, 0.7)), -20, 20, { breakPoints: [2] });
    expectClose(overMean, posterior.precision.pdf(0.7), 1e-8);
  });

  it("predict symmetrically about the centre", () => expectClose(posterior.probabilityAllExceed(2, 1), 0.5));

  it("refuse arguments outside their domains", () => {
    expectRefusal(() => meanAndPrecisionPosterior(prior, [Number.NaN]), "the data");
    expectRefusal(() => posterior.probabilityAllExceed(Number.NaN, 1), "the threshold");
    expectRefusal(() => posterior.probabilityAllExceed(0, 1.5), "count");
    expectRefusal(() => mixtureWeightPosterior(1.1), "share");
  });
});
