import { once, readRows } from "bayes-grader/authoring";
import {
  type ContinuousDistribution,
  type DensityTable,
  type MultivariateNormal,
  multivariateNormal,
  normalVariate,
  type PlateMeasurements,
  platePosterior,
  range,
  seededRandom,
  tabulate,
  tabulateJoint,
} from "bayes-grader/reference";
import table from "./sobral_1919_plates.csv";

export const NOISE_SD = 0.05;
export const PLATES = ["I", "II", "III", "IV", "V", "VII", "VIII"];

type Axis = "x" | "y";

const rows = once(() =>
  readRows(table, ["plate", "x", "y", "Ex", "Ey", "Dx_raw", "Dy_raw", "Dx_zero", "Dy_zero"]),
);

export function measurements(plate: string, axis: Axis): PlateMeasurements {
  const stars = rows().filter((row) => row.label("plate", PLATES) === plate);
  if (stars.length < 4) throw new Error(`The data file needs at least four stars on plate ${plate}.`);
  return {
    x: stars.map((star) => star.number("x")),
    y: stars.map((star) => star.number("y")),
    bending: stars.map((star) => star.number(`E${axis}`)),
    displacement: stars.map((star) => star.number(`D${axis}_raw`) - star.number(`D${axis}_zero`)),
  };
}

export const fitPlate = (plate: string, ...axes: Axis[]): MultivariateNormal =>
  platePosterior(
    axes.map((axis) => measurements(plate, axis)),
    NOISE_SD,
  );

export const summarise = ({ mean, sd }: ContinuousDistribution): { mean: number; sd: number } => ({
  mean,
  sd,
});

/** The tables that draws of (a, b, c, α) are judged against, with α multiplied by `alphaUnit`. */
export function drawsPosterior(
  { mean, covariance, marginal, fromStandard }: MultivariateNormal,
  alphaUnit: number,
) {
  const cross = alphaUnit * covariance[0][3];
  const pair = multivariateNormal(
    [mean[0], alphaUnit * mean[3]],
    [
      [covariance[0][0], cross],
      [cross, alphaUnit ** 2 * covariance[3][3]],
    ],
  );
  const joint = tabulateJoint((a, alpha) => pair.pdf([a, alpha]), [pair.marginal(0), pair.marginal(1)]);
  const [a, b, c] = [0, 1, 2].map((index): DensityTable => tabulate(marginal(index)));
  const random = seededRandom(1);
  const draws = range(20_000)
    .map(() => fromStandard(mean.map(() => normalVariate(random))))
    .map((row) => row.with(3, alphaUnit * row[3]));
  return { a, b, c, alpha: tabulate(pair.marginal(1)), joint: { columns: ["a", "alpha"], ...joint, draws } };
}
