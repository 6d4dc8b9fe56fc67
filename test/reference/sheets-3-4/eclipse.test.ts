import { readFileSync } from "node:fs";
import * as r from "bayes-grader/reference";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, test } from "vitest";
import { outsideFile } from "../../support/needs.ts";
import { between, expectClose, expectCloseLogs, expectRefusal, listOf } from "../laws/index.ts";
import seeded from "../seeded/pins.json";
import published from "./known.json";

const NOISE_SD = 0.05;
const CSV = { header: true, dynamicTyping: true };
const FILE = "sobral_1919_plates.csv";

const rowsOf = (file) => Papa.parse(readFileSync(file, "utf8"), CSV).data;

function directions(rows, plate) {
  const stars = rows.filter((row) => row.plate === plate);
  return ["x", "y"].map((axis) => ({
    x: stars.map((star) => star.x),
    y: stars.map((star) => star.y),
    bending: stars.map((star) => star[`E${axis}`]),
    displacement: stars.map((star) => star[`D${axis}_raw`] - star[`D${axis}_zero`]),
  }));
}

describe("the simulated plate", () => {
  const [alongX, alongY] = directions(
    rowsOf(new URL(`../../../exercises/3.4-eclipse/${FILE}`, import.meta.url)),
    "II",
  );
  const bending = (...measured) => r.bendingInArcseconds(r.platePosterior(measured, NOISE_SD));

  test("has the bending that NumPy's least squares gives", () => {
    expectClose(bending(alongX), { mean: 1.68519985639, sd: 0.888246546963 });
    expectClose(bending(alongX, alongY), { mean: 1.83161877869, sd: 0.531394799145 });
    const unmarginalised = r.bendingInArcseconds(r.undistortedPlatePosterior(alongX, NOISE_SD));
    expectClose(unmarginalised, { mean: 4.20049063203, sd: 0.558541523222 });
  });

  test("has a posterior proportional to the likelihood", () => {
    const { logPdf, mean } = r.platePosterior([alongX], NOISE_SD);
    const logLikelihood = (theta) => r.plateLogLikelihood(theta, alongX, NOISE_SD);
    fc.assert(
      fc.property(listOf(between(-1, 1), 4), (theta) => {
        expectCloseLogs(logPdf(theta) - logPdf(mean), logLikelihood(theta) - logLikelihood(mean), 1e-8);
      }),
    );
  });

  test("books any distortion to a, b and c, and none to the bending", () => {
    const { mean } = r.platePosterior([alongX], NOISE_SD);
    fc.assert(
      fc.property(listOf(between(-2, 2), 3), (shift) => {
        const displacement = alongX.displacement.map(
          (d, i) => d + r.dot(shift, [alongX.x[i], alongX.y[i], 1]),
        );
        const moved = r.platePosterior([{ ...alongX, displacement }], NOISE_SD).mean;
        expectClose(
          moved,
          mean.map((m, i) => m + (shift[i] ?? 0)),
          0,
          1e-10,
        );
      }),
    );
  });

  test("refuses ragged lists, no directions and no noise", () => {
    expectRefusal(() => r.platePosterior([{ ...alongX, y: [1] }], 1), "a plate's lists must have");
    expectRefusal(() => r.platePosterior([], 1), "the number of directions");
    expectRefusal(() => r.platePosterior([alongX], 0), "noiseSd must be");
  });
});

function declareFits(rows, known) {
  function summarise(posterior, nuisanceNames, chiSquared) {
    const { mean, sd, logPdf } = r.bendingInArcseconds(posterior);
    const marginals = [...nuisanceNames].map((name, i) => [name, posterior.marginal(i)]);
    return {
      ...Object.fromEntries(
        marginals.map(([name, marginal]) => [`${name}_mean_sd`, [marginal.mean, marginal.sd]]),
      ),
      alpha_arcsec_mean: mean,
      alpha_arcsec_sd: sd,
      alpha_plate_units: posterior.mean.at(-1),
      chi2_min: chiSquared,
      ln_bayes_factor_einstein_over_newton: logPdf(1.75) - logPdf(0.875),
    };
  }
  const misfit = (theta, measured) =>
    2 * (7 * r.normalLogPdf(0, 0, NOISE_SD) - r.plateLogLikelihood(theta, measured, NOISE_SD));

  test.each([
    ["plate_2_x_only", [0], "abc"],
    ["plate_2_y_only", [1], "def"],
    ["plate_2_x_and_y", [0, 1], "abcdef"],
  ])("give the known fit: %s", (name, axes, nuisanceNames) => {
    const measured = axes.map((axis) => directions(rows, "II")[axis]);
    const posterior = r.platePosterior(measured, NOISE_SD);
    const { mean } = posterior;
    const chiSquared = r.sum(
      measured.map((m, i) => misfit([...mean.slice(3 * i, 3 * i + 3), mean.at(-1)], m)),
    );
    expectClose(summarise(posterior, nuisanceNames, chiSquared), known["3.4"][name]);
  });

  test("give the known fit without marginalising", () => {
    const [alongX] = directions(rows, "II");
    const posterior = r.undistortedPlatePosterior(alongX, NOISE_SD);
    const summary = summarise(posterior, "", misfit([0, 0, 0, ...posterior.mean], alongX));
    expectClose(summary, known["3.4"].plate_2_x_only_nuisance_fixed_at_zero);
  });

  test.each(known["3.4"].each_plate_x_and_y)("give the known bending on plate $given.plate", (plate) => {
    const bending = r.bendingInArcseconds(r.platePosterior(directions(rows, plate.given.plate), NOISE_SD));
    expectClose(bending, { mean: plate.alpha_arcsec_mean, sd: plate.alpha_arcsec_sd });
  });
}

const original = outsideFile(`data/${FILE}`);

describe.skipIf(!original)("the measurements of 1919", () =>
  declareFits(original && rowsOf(original), published),
);
describe("seeded plates, against SciPy", () =>
  declareFits(Papa.parse(seeded.data.plates.join("\n"), CSV).data, seeded));
