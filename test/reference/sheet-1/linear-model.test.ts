import {
  addMatrices,
  diagonalMatrix,
  equalTailedInterval,
  fitLinearModel,
  inverse,
  jointDeltaChiSquared,
  linearFlatPosterior,
  linearLogLikelihood,
  matrixProduct,
  multivariateNormal,
  polynomialDesign,
  probabilityWithinSigmas,
  quadraticForm,
  transpose,
  updateLinearModel,
} from "bayes-grader/reference";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  between,
  covarianceMatrix,
  expectClose,
  expectCloseLogs,
  expectRefusal,
  listOf,
  updateLaws,
} from "../laws/index.ts";
import seeded from "../seeded/pins.json";
import known from "./known.json";
import { originalRows } from "./original-data.ts";

const vector = listOf(between(-2, 2), 3);
const batch = fc
  .array(fc.tuple(vector, between(-5, 5), between(0.3, 3)), { minLength: 1, maxLength: 5 })
  .map((rows) => ({
    design: rows.map((r) => r[0]),
    y: rows.map((r) => r[1]),
    noiseSd: rows.map((r) => r[2]),
  }));
const line = { design: polynomialDesign([0, 1, 2], 1), y: [1, 2, 5], noiseSd: [1, 0.5, 2] };

describe("the linear model's update", () => {
  updateLaws({
    prior: fc
      .tuple(vector, covarianceMatrix(3))
      .map(([mean, covariance]) => multivariateNormal(mean, covariance)),
    batch,
    update: (prior, data) => updateLinearModel(data, inverse(prior.covariance), prior.mean),
    logLikelihood: (theta, data) => linearLogLikelihood(data, theta),
    pool: (batches) => ({
      design: batches.flatMap((b) => b.design),
      y: batches.flatMap((b) => b.y),
      noiseSd: batches.flatMap((b) => b.noiseSd),
    }),
    points: (posterior) => [posterior.mean, [0, 0, 0], [1, -1, 0.5]],
  });

  test("has as its evidence the density of y under N(0, C + F P⁻¹ Fᵀ)", () => {
    fc.assert(
      fc.property(batch, covarianceMatrix(3), (data, precision) => {
        const signal = matrixProduct(matrixProduct(data.design, inverse(precision)), transpose(data.design));
        const covariance = addMatrices(signal, diagonalMatrix(data.noiseSd.map((sd) => sd ** 2)));
        const predictive = multivariateNormal(
          data.y.map(() => 0),
          covariance,
        );
        expectCloseLogs(updateLinearModel(data, precision).logEvidence, predictive.logPdf(data.y));
      }),
    );
  });
});

describe("least squares", () => {
  test("matches a fit worked in fractions", () => {
    const expected = {
      estimate: [2 / 3, 3 / 2],
      fisher: [
        [5.25, 4.5],
        [4.5, 5],
      ],
      chiSquared: 2 / 3,
    };
    expectClose(fitLinearModel(line), expected);
  });

  test("writes the likelihood as a Gaussian in the parameters", () => {
    const { estimate, fisher, logMaxLikelihood } = fitLinearModel(line);
    const offset = [0.3 - estimate[0], -2 - estimate[1]];
    expectCloseLogs(
      linearLogLikelihood(line, [0.3, -2]),
      logMaxLikelihood - quadraticForm(fisher, offset) / 2,
    );
  });

  test("is the limit of a wide prior", () => {
    const { mean, covariance } = updateLinearModel(line, diagonalMatrix([1e-12, 1e-12])).posterior;
    expectClose(linearFlatPosterior(line), { mean, covariance });
  });

  test("has a polynomial design of rising powers", () => {
    expect(polynomialDesign([0, 3], 2)).toEqual([
      [1, 0, 0],
      [1, 3, 9],
    ]);
  });
});

test("the linear model refuses data that do not fit together", () => {
  for (const f of [fitLinearModel, (data) => linearLogLikelihood(data, [0, 0])]) {
    expectRefusal(() => f({ ...line, y: [1, 2] }), "design and y must have the same length");
    expectRefusal(() => f({ ...line, noiseSd: [1] }), "y and noiseSd must have the same length");
    expectRefusal(() => f({ ...line, y: [1, 2, Infinity] }), "y must be finite");
    expectRefusal(() => f({ ...line, noiseSd: [1, 0, 1] }), "noiseSd must be positive");
  }
  expectRefusal(() => fitLinearModel({ ...line, design: polynomialDesign([0, 0, 0], 1) }), "singular");
  expectRefusal(() => updateLinearModel(line, [[1]]), "the prior precision must have the same length");
  expectRefusal(() => updateLinearModel(line, diagonalMatrix([1, -1])), "positive definite");
  expectRefusal(() => polynomialDesign([1], -1), "degree must be");
});

test("joint credible regions have the known Δχ², which in one dimension is the square of the sigmas", () => {
  const levels = [1, 2, 3].map(probabilityWithinSigmas);
  expectClose(
    levels.map((level) => jointDeltaChiSquared(level, 2)),
    known["1.6"].joint_delta_chi2_1_2_3_sigma,
  );
  expectClose(
    levels.map((level) => jointDeltaChiSquared(level, 1)),
    [1, 4, 9],
  );
  expectRefusal(() => probabilityWithinSigmas(-1), "sigmas must be");
  expectRefusal(() => jointDeltaChiSquared(0.5, 0), "dimensions must be");
});

/** What exercise 1.6 asks of these rows of x and y. */
function lineAnswers(rows) {
  const data = {
    design: polynomialDesign(
      rows.map(([x]) => x),
      1,
    ),
    y: rows.map(([, y]) => y),
    noiseSd: rows.map(() => 0.1),
  };
  const fit = fitLinearModel(data);
  const { posterior, logEvidence } = updateLinearModel(data, diagonalMatrix([0.01, 0.01]));
  const [intercept, slope] = [0, 1].map(posterior.marginal);
  return {
    mle: fit.estimate,
    chi2_min: fit.chiSquared,
    ln_max_likelihood: fit.logMaxLikelihood,
    likelihood_fisher: fit.fisher,
    posterior_fisher: inverse(posterior.covariance),
    posterior_mean: posterior.mean,
    posterior_covariance: posterior.covariance,
    posterior_sd: [intercept.sd, slope.sd],
    posterior_correlation: posterior.covariance[0][1] / (intercept.sd * slope.sd),
    intercept_equal_tailed_95: Object.values(equalTailedInterval(intercept, 0.95)),
    slope_equal_tailed_95: Object.values(equalTailedInterval(slope, 0.95)),
    ln_evidence: logEvidence,
  };
}

const original = originalRows("LinearModel.txt");

test.skipIf(!original)("the original data give the known answers of 1.6", () => {
  const { joint_delta_chi2_1_2_3_sigma: _, ...expected } = known["1.6"];
  expectClose(lineAnswers(original), expected);
});

test("seeded data give SciPy's answers to 1.6", () => {
  expectClose(lineAnswers(seeded.data.line), seeded["1.6"]);
});
