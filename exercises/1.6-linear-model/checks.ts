import {
  curve,
  type FigurePlan,
  fc,
  roundNumber,
  series,
  sigmaContours,
  studentMark,
  type TaskChecks,
} from "bayes-grader/authoring";
import {
  addMatrices,
  dot,
  type Interval,
  identityMatrix,
  linspace,
  type Matrix,
  matrixProduct,
  range,
  transpose,
  type Vector,
} from "bayes-grader/reference";
import { line, posterior } from "./solution.ts";

type Regression = { design: number[][]; y: number[]; noise_sd: number[] };
type WithPrior = Regression & { prior_precision: number[][] };

const listOf = <Entry>(entry: fc.Arbitrary<Entry>, length: number): fc.Arbitrary<Entry[]> =>
  fc.array(entry, { minLength: length, maxLength: length });

/** How far the columns are from dependent: the share of each that Gram-Schmidt leaves, at the least. */
function independence(design: Matrix): number {
  const basis: Vector[] = [];
  const shares = transpose(design).map((column) => {
    const rest = basis.reduce(
      (left, axis) => left.map((x, i) => x - (axis[i] * dot(left, axis)) / dot(axis, axis)),
      column,
    );
    basis.push(rest);
    return dot(rest, rest) / (1 + dot(column, column));
  });
  return Math.min(...shares);
}

const accepts = ({ design }: Regression): boolean => independence(design) > 0.05;

function regressionsWith(parameters: number): fc.Arbitrary<WithPrior> {
  const observation = fc.record({
    row: listOf(roundNumber({ min: -3, max: 3 }), parameters),
    y: roundNumber({ min: -5, max: 5 }),
    sd: roundNumber({ min: 0.3, max: 3, scale: "log" }),
  });
  const factor = listOf(listOf(fc.integer({ min: -2, max: 2 }), parameters), parameters);
  return fc
    .tuple(fc.array(observation, { minLength: 4, maxLength: 12 }), factor)
    .map(([observations, b]) => ({
      design: observations.map(({ row }) => row),
      y: observations.map(({ y }) => y),
      noise_sd: observations.map(({ sd }) => sd),
      prior_precision: addMatrices(matrixProduct(b, transpose(b)), identityMatrix(parameters)),
    }));
}

const generator = fc.oneof(regressionsWith(2), regressionsWith(3));

export const linear_likelihood_form: TaskChecks<Regression> = { accepts };
export const linear_log_evidence: TaskChecks<WithPrior> = { generator, accepts };
export const linear_posterior: TaskChecks<WithPrior, { covariance: Matrix }> = {
  generator,
  accepts,
  laws: {
    "has a symmetric covariance": ({ output: { covariance } }) =>
      covariance.every((row, i) => row.every((entry, j) => Math.abs(entry - covariance[j]?.[i]) < 1e-4))
        ? undefined
        : "A covariance matrix is symmetric, and this one is not.",
  },
};

/** Five standard deviations each way. */
function extent(index: number): [number, number] {
  const { mean, sd } = posterior().marginal(index);
  return [mean - 5 * sd, mean + 5 * sd];
}

const LABELS = ["intercept θ₁", "slope θ₂"];

const marginalFigure = (index: number, task: string): FigurePlan => ({
  title: `The marginal posterior of the ${LABELS[index]}`,
  x: { label: LABELS[index] },
  y: { label: "density" },
  truth: () => [curve("true", "posterior", posterior().marginal(index).pdf, ...extent(index))],
  student: async (work) => studentMark("your 95% interval", await work.answer<Interval>(task)),
});

export const figures: FigurePlan[] = [
  {
    title: "The measurements",
    x: { label: "x" },
    y: { label: "y" },
    truth: () => {
      const { design, y, noiseSd } = line();
      return [
        {
          type: "points",
          role: "context",
          label: "data",
          x: design.map(([, x]) => x),
          y: [...y],
          error: [...noiseSd],
        },
      ];
    },
    student: async (work) => {
      const fit = await work.answer<{ intercept: number; slope: number }>("line_posterior_mean");
      const xs = line().design.map(([, x]) => x);
      return fit
        ? [
            curve(
              "student",
              "your line",
              (x) => fit.intercept + fit.slope * x,
              Math.min(...xs),
              Math.max(...xs),
              2,
            ),
          ]
        : [];
    },
  },
  {
    title: "The joint posterior",
    x: { label: LABELS[0] },
    y: { label: LABELS[1] },
    truth: () => {
      const [x, y] = range(2).map((index) => linspace(...extent(index), 101));
      return [
        sigmaContours("true", "posterior", {
          x,
          y,
          density: x.map((a) => y.map((b) => posterior().pdf([a, b]))),
        }),
      ];
    },
    student: async (work) => {
      const fit = await work.answer<{ intercept: number; slope: number }>("line_posterior_mean");
      return fit ? [series("points", "student", "your mean", [fit.intercept], [fit.slope])] : [];
    },
  },
  marginalFigure(0, "line_intercept_interval"),
  marginalFigure(1, "line_slope_interval"),
];
