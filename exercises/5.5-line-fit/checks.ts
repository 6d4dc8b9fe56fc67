import {
  curve,
  type FigurePlan,
  fc,
  type Layer,
  roundNumber,
  series,
  sigmaContours,
  studentMark,
  type TaskChecks,
  type Work,
} from "bayes-grader/authoring";
import { linspace, maximum, transpose } from "bayes-grader/reference";
import { bestFit, PRIOR_BOX, points, posterior } from "./solution.ts";

export { stretch_ensemble } from "./stretch-laws.ts";

type Theta = { theta: number[] };
type WithData = Theta & { x: number[]; y: number[]; yerr: number[] };

/** A little wider than the prior, so that about half of the points fall inside it. */
const theta = fc.tuple(
  ...PRIOR_BOX.map(({ lower, upper }) => roundNumber({ min: lower - 1, max: upper + 1 })),
);
const observation = fc.tuple(
  roundNumber({ min: 0, max: 10 }),
  roundNumber({ min: -10, max: 10 }),
  roundNumber({ min: 0.1, max: 2 }),
);
const generator = fc
  .tuple(theta, fc.array(observation, { minLength: 2, maxLength: 10 }))
  .map(([parameters, rows]): WithData => {
    const [x, y, yerr] = transpose(rows);
    return { theta: parameters, x, y, yerr };
  });

const isOffEdges = (args: Theta): boolean =>
  PRIOR_BOX.every(({ lower, upper }, i) => args.theta[i] !== lower && args.theta[i] !== upper);

export const scatter_log_likelihood: TaskChecks<WithData> = { generator };
export const scatter_log_prior: TaskChecks<Theta> = { generator: fc.record({ theta }), accepts: isOffEdges };
export const scatter_log_posterior: TaskChecks<WithData> = { generator, accepts: isOffEdges };

type Step = { z: number; d: number; log_p_current: number; log_p_proposed: number };

export const stretch_accept_probability: TaskChecks<Step, number> = {
  laws: {
    "keeps detailed balance": async ({ args: { z, d, log_p_current, log_p_proposed }, output, call }) => {
      const back = await call({ z: 1 / z, d, log_p_current: log_p_proposed, log_p_proposed: log_p_current });
      const ratio = z ** (d - 1) * Math.exp(log_p_proposed - log_p_current);
      return Math.abs(output - back * ratio) <= 1e-5 * output
        ? undefined
        : "Detailed balance fails: this move and its reverse, a stretch by 1 / z, do not carry equal flows.";
    },
  },
};

const PARAMETERS = [
  { label: "m", field: "m", task: "scatter_slope_percentiles" },
  { label: "b", field: "b", task: "scatter_intercept_percentiles" },
  { label: "ln f", field: "log_f", task: "scatter_log_f_percentiles" },
];

function extent(index: number): [number, number] {
  const { quantile } = posterior().marginals[index];
  return [quantile(1e-5), quantile(1 - 1e-5)];
}

function lineLayer(role: Layer["role"], label: string, m: number, b: number): Layer {
  return curve(role, label, (x) => m * x + b, 0, maximum(points().x), 2);
}

async function studentLine(work: Work, task: string, label: string): Promise<Layer[]> {
  const fit = await work.answer<{ m: number; b: number }>(task);
  return fit ? [lineLayer("student", label, fit.m, fit.b)] : [];
}

const lineFigure: FigurePlan = {
  title: "The fitted line over the data",
  x: { label: "x" },
  y: { label: "y" },
  truth: () => {
    const { x, y, yerr } = points();
    // Rounded, so that the figure's numbers are not an answer.
    const [m, b] = bestFit().map((value) => Number(value.toFixed(1)));
    return [
      { type: "points", role: "context", label: "data", x: [...x], y: [...y], error: [...yerr] },
      lineLayer("true", "best fit, roughly", m, b),
    ];
  },
  student: async (work) => [
    ...(await studentLine(work, "trusting_line_fit", "your least squares")),
    ...(await studentLine(work, "scatter_best_fit", "your best fit")),
  ],
};

const contourFigure = (i: number, j: number, gridPoints: number): FigurePlan => ({
  title: `The joint posterior of ${PARAMETERS[i].label} and ${PARAMETERS[j].label}`,
  x: { label: PARAMETERS[i].label },
  y: { label: PARAMETERS[j].label },
  truth: () => {
    const [x, y] = [i, j].map((index) => linspace(...extent(index), gridPoints));
    const density = posterior().pairDensity(i, j);
    return [sigmaContours("true", "posterior", { x, y, density: x.map((u) => y.map((v) => density(u, v))) })];
  },
  student: async (work) => {
    const fit = await work.answer<Record<string, number>>("scatter_best_fit");
    if (!fit) return [];
    return [
      series("points", "student", "your best fit", [fit[PARAMETERS[i].field]], [fit[PARAMETERS[j].field]]),
    ];
  },
});

const marginalFigures = PARAMETERS.map(
  ({ label, task }, index): FigurePlan => ({
    title: `The marginal posterior of ${label}`,
    x: { label },
    y: { label: "density" },
    truth: () => [curve("true", "posterior", posterior().marginals[index].pdf, ...extent(index))],
    student: async (work) => {
      const given = await work.answer<number[]>(task);
      return studentMark("your 16th to 84th percentile", given && { lower: given[0], upper: given[2] });
    },
  }),
);

export const figures: FigurePlan[] = [
  lineFigure,
  // The ridge in m and b is thin, and needs the finer grid.
  contourFigure(0, 1, 121),
  contourFigure(0, 2, 51),
  contourFigure(1, 2, 51),
  ...marginalFigures,
];
