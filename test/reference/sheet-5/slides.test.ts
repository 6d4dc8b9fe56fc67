import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  beta,
  chiSquared,
  coinBiasLogBayesFactor,
  conditionalSds,
  equalTailedInterval,
  gridContourHeight,
  gridMarginalDensity,
  hpdInterval,
  JEFFREYS_THRESHOLDS,
  jeffreysGrade,
  jointDeltaChiSquared,
  multivariateNormal,
  posteriorProbability,
  probabilityFromOdds,
  stretchAcceptance,
  stretchProposal,
  sum,
  updateBetaBinomial,
} from "../../../reference/index.ts";
import { expectClose, expectRefusal } from "../laws/index.ts";

test("three heads", () => {
  const sample = { successes: 3, trials: 3 };
  const { posterior, logEvidence } = updateBetaBinomial(beta(1, 1), sample);
  expectClose(posterior, { a: 4, b: 1, mean: 0.8, sd: 0.163299316186 });
  expectClose([posterior.quantile(0.5), posterior.survival(0.5)], [0.840896415254, 0.9375]);
  expectClose(equalTailedInterval(posterior, 0.95), { lower: 0.397635364384, upper: 0.99369053679 });
  expectClose(hpdInterval(posterior, 0.95), { lower: 0.472870804502, upper: 1 });
  const logB = coinBiasLogBayesFactor(sample);
  expectClose([logEvidence, logEvidence - logB, logB].map(Math.exp), [0.25, 0.125, 2]);
  expectClose(posteriorProbability(-logB), 1 / 3);
});

test("chi-squared with a covariance", () => {
  const covariance = [
    [0.04, 0.02, 0.005],
    [0.02, 0.09, 0.03],
    [0.005, 0.03, 0.16],
  ];
  const { squaredDistance, logPdf } = multivariateNormal([1, 2, 3], covariance);
  const data = [1.2, 1.9, 3.4];
  expectClose(
    [squaredDistance(data), Math.exp(-squaredDistance(data) / 2), logPdf(data)],
    [2.81344450234, 0.244944836441, -0.342415139248],
  );
});

describe("marginals and contours", () => {
  test.each([
    [0.66, 0.910431330312, 2.15761932274],
    [0.68, 0.988946481478, 2.27886856638],
    [0.6826894921370859, 1, 2.2957489289],
    [0.95, 3.84145882069, 5.99146454711],
    [0.9544997361036416, 4, 6.18007430624],
    [0.99, 6.63489660102, 9.21034037198],
    [0.9973002039367398, 9, 11.8291580819],
  ])("the level %f", (level, one, two) => {
    expectClose([jointDeltaChiSquared(level, 1), jointDeltaChiSquared(level, 2)], [one, two]);
  });

  test("a correlated pair", () => {
    const covariance = [
      [4, 0.8],
      [0.8, 0.25],
    ];
    const { marginal } = multivariateNormal([1, -2], covariance);
    expectClose([marginal(0).sd, marginal(1).sd], [2, 0.5]);
    expectClose(conditionalSds(covariance), [1.2, 0.3]);
    expectClose(chiSquared(2).cdf(1), 0.393469340287);
  });

  const grid = [
    [1, 2, 5],
    [3, 8, 1],
  ];

  test("a grid's marginal and contours", () => {
    expectClose(gridMarginalDensity(grid, 0.5), [0.8, 1.2]);
    expect([0.25, 0.4, 0.68, 0.99].map((level) => gridContourHeight(grid, level))).toEqual([8, 8, 3, 1]);
  });

  test("a contour holds its level, and no higher one does", () => {
    const heights = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });
    fc.assert(
      fc.property(heights, fc.integer({ min: 1, max: 63 }), (cells, parts) => {
        const height = gridContourHeight([cells], parts / 64);
        const needed = (parts / 64) * sum(cells);
        expect(sum(cells.filter((cell) => cell >= height))).toBeGreaterThanOrEqual(needed);
        expect(sum(cells.filter((cell) => cell > height))).toBeLessThan(needed);
      }),
    );
  });

  test("refusals", () => {
    expectRefusal(() => gridContourHeight([[1, -1]], 0.5), "heights");
    expectRefusal(() => gridContourHeight([[0, 0]], 0.5), "the greatest height");
    expectRefusal(() => gridContourHeight(grid, 1), "level");
    expectRefusal(() => gridMarginalDensity([[2, -1]], 1), "heights");
    expectRefusal(() => gridMarginalDensity(grid, 0), "rowStep");
  });
});

describe("the Jeffreys scale", () => {
  test("its thresholds as odds and probabilities", () => {
    expectClose(JEFFREYS_THRESHOLDS.map(Math.exp), [Math.E, 12.1824939607, 148.413159103]);
    expectClose(
      JEFFREYS_THRESHOLDS.map((logB) => posteriorProbability(logB)),
      [0.73105857863, 0.924141819979, 0.993307149076],
    );
    expectClose([3, 12, 150].map(probabilityFromOdds), [0.75, 0.923076923077, 0.993377483444]);
  });

  test("grades either direction alike", () => {
    for (const sign of [1, -1]) {
      const grades = [0, 0.99, 1, 2.49, 2.5, 4.99, 5, Infinity].map((logB) => jeffreysGrade(sign * logB));
      expect(grades).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
    }
    expectRefusal(() => jeffreysGrade(Number.NaN), "the log Bayes factor");
  });
});

test("a stretch and its acceptance", () => {
  expectClose(stretchProposal([1, 2], [3, -2], 1.125), [0.75, 2.5]);
  expectClose(stretchAcceptance(0.5, 3, 1), Math.E / 4);
  expect([0, -Infinity].map((logRatio) => stretchAcceptance(2, 3, logRatio))).toEqual([1, 0]);
  expectRefusal(() => stretchAcceptance(0, 2, 0), "z must");
});
