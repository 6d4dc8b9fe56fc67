import * as r from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between, expectClose, expectCloseLogs, expectRefusal } from "../laws/index.ts";
import known from "./known.json";

describe("a ball in a cube", () => {
  test.each(known["3.2"].dimensions)(
    "has the known share in $given.n dimensions",
    ({ given, log10_p, p }) => {
      const log = r.logInscribedBallProbability(given.n);
      expectClose(log / Math.LN10, log10_p, 1e-9, 1e-15);
      if (p) expectClose(Math.exp(log), p);
    },
  );

  test("shrinks by π / 2N with every two dimensions", () => {
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 10000 }), (n) => {
        const before = r.logInscribedBallProbability(n - 2);
        expectCloseLogs(r.logInscribedBallProbability(n), before + Math.log(Math.PI / (2 * n)));
      }),
    );
  });

  test("has a skin that is all but a smaller cube", () => {
    expectClose(
      [0, 0.25, 0.5].map((depth) => r.cubeSkinProbability(2, depth)),
      [0, 0.75, 1],
    );
    expectClose(r.cubeSkinProbability(100, 0.01), 0.867380444105);
    expectClose(r.cubeSkinProbability(3, 1e-20), 6e-20);
  });
});

describe("one coin under three priors", () => {
  const priors = { uniform: 1, nearly_fair: 50, edge_loving: 0.5 };

  test.each(Object.entries(priors))("has the known posteriors: %s", (name, a) => {
    for (const { given, alpha_beta, mean, sd } of known["3.3"][name]) {
      const sample = { successes: given.heads, trials: given.heads + given.tails };
      const { posterior } = r.updateBetaBinomial(r.beta(a, a), sample);
      expectClose(posterior, { a: alpha_beta[0], b: alpha_beta[1], mean, sd });
    }
  });

  test("has the known intervals after HHTT", () => {
    const { posterior } = r.updateBetaBinomial(r.beta(1, 1), { successes: 2, trials: 4 });
    const summary = {
      ...posterior,
      alpha_beta: [posterior.a, posterior.b],
      median: posterior.quantile(0.5),
      equal_tailed_95: Object.values(r.equalTailedInterval(posterior, 0.95)),
      hpd_95: Object.values(r.hpdInterval(posterior, 0.95)),
    };
    expectClose(summary, known["3.3"].uniform_after_hhtt);
  });
});

describe("cuts on the age of the universe", () => {
  const ages = { lower: 10, upper: 20 };
  const h = { lower: 0.4, upper: 1 };

  test("the age is the integral of da / (a H)", () => {
    expectClose(r.flatUniverseAge(0.7, 0.3), known["3.6"].age_gyr_h07_om03);
    const matches = (hubble, omegaM) => {
      const integral = r.integrate((a) => Math.sqrt(a / (omegaM + (1 - omegaM) * a ** 3)), 0, 1);
      expectClose(r.flatUniverseAge(hubble, omegaM), (r.HUBBLE_TIME_GYR / hubble) * integral);
    };
    fc.assert(fc.property(between(0.2, 2), between(0.001, 1), matches), { numRuns: 20, examples: [[1, 1]] });
  });

  test("the surviving share is that of a fine grid", () => {
    const grid = r.range(2000).map((i) => (i + 0.5) / 2000);
    for (const hubble of [0.2, 0.4, 0.6, 0.7, 1]) {
      const kept = grid.map((omegaM) => r.flatUniverseAge(hubble, omegaM)).filter((t) => t >= 10 && t <= 20);
      expectClose(r.ageCutSurvival(hubble, ages), kept.length / grid.length, 0, 1e-3);
    }
    expect(r.ageCutSurvival(1, { lower: 1, upper: 1e6 })).toBe(1);
  });

  test.each([
    ["omegaM", "uniform_omega_m"],
    ["omegaMh2", "uniform_omega_m_h2"],
  ])("a prior uniform in %s implies the known one on h", (uniformIn, name) => {
    const { mean, sd, logNormaliser } = r.impliedHubblePrior({ h, ages, uniformIn });
    expectClose({ h_mean: mean, h_sd: sd, fraction_kept: Math.exp(logNormaliser) }, known["3.6"][name], 1e-8);
  });

  test.each([
    ["dimensions must be", () => r.logInscribedBallProbability(0)],
    ["dimensions must be", () => r.cubeSkinProbability(0, 0.1)],
    ["depth must be", () => r.cubeSkinProbability(1, -0.1)],
    ["depth must be", () => r.cubeSkinProbability(1, 0.6)],
    ["h must be positive", () => r.flatUniverseAge(0, 0.3)],
    ["omegaM must be", () => r.flatUniverseAge(1, 0)],
    ["omegaM must be", () => r.flatUniverseAge(1, 1.1)],
    ["ages must be positive", () => r.ageCutSurvival(1, { lower: 0, upper: 1 })],
    ["ages must run upwards", () => r.ageCutSurvival(1, { lower: 5, upper: 5 })],
    ["h must run upwards", () => r.impliedHubblePrior({ h: { lower: 1, upper: 0.5 }, ages })],
    ["h must be at most 1", () => r.impliedHubblePrior({ h: { lower: 0.5, upper: 2 }, ages })],
  ])("refuses case %#: %s", (words, call) => expectRefusal(call, words));
});

describe("the evidence of a flat prior", () => {
  test("is the integral of prior times likelihood, however far outside the range", () => {
    const matches = (x, sd, lower, width) => {
      const range = { lower, upper: lower + width };
      const { logNormaliser } = r.fromLogDensity((theta) => r.normalLogPdf(x, theta, sd), range);
      expectCloseLogs(r.flatPriorLogEvidence(x, sd, range), logNormaliser - Math.log(width), 1e-7);
    };
    const cases = fc.property(between(-5, 5), between(0.5, 3), between(-5, 5), between(0.1, 10), matches);
    fc.assert(cases, {
      numRuns: 15,
      examples: [
        [50, 1, 0, 1],
        [-50, 1, 0, 1],
      ],
    });
  });

  test("refuses an empty range and a zero sd", () => {
    expectRefusal(() => r.flatPriorLogEvidence(0, 1, { lower: 1, upper: 1 }), "lower");
    expectRefusal(() => r.flatPriorLogEvidence(0, 0, { lower: 0, upper: 1 }), "sd must be");
  });
});
