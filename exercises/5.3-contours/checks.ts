import { curve, type FigurePlan, sigmaContours, type TaskChecks } from "bayes-grader/authoring";
import { cumulativeSum, linspace, normal, normalise, sum } from "bayes-grader/reference";
import { tilted } from "./solution.ts";

type Grid = { heights: number[][] };

const hasMass = ({ heights }: Grid): boolean => sum(heights.flat()) > 0;

export const grid_marginal_density: TaskChecks<Grid & { step1: number }, number[]> = {
  accepts: hasMass,
  laws: {
    "integrates to 1": ({ args, output }) =>
      Math.abs(sum(output) * args.step1 - 1) < 1e-5
        ? undefined
        : "A density integrates to 1, but the sum of your values times step1 is not 1.",
  },
};

export const grid_contour_height: TaskChecks<Grid & { level: number }, number> = {
  // Where some cells hold exactly the level, rounding would decide whether another is needed.
  accepts: (args) =>
    hasMass(args) &&
    cumulativeSum(normalise(args.heights.flat().sort((a, b) => b - a))).every(
      (share) => Math.abs(share - args.level) > 1e-6,
    ),
};

const EXTENTS: [number, number][] = [
  [-8, 10],
  [-4.25, 0.25],
];
const LABELS = ["θ₁", "θ₂"];

const marginalFigure = (index: number): FigurePlan => ({
  title: `The marginal of ${LABELS[index]} in (b)`,
  x: { label: LABELS[index] },
  y: { label: "density" },
  truth: () => [curve("true", "marginal", tilted.marginal(index).pdf, ...EXTENTS[index])],
  student: async (work) => {
    const sd = (await work.answer<number[]>("tilted_marginal_sds"))?.[index] ?? 0;
    return sd > 0 && sd < Infinity
      ? [curve("student", "with your sd", normal(tilted.mean[index], sd).pdf, ...EXTENTS[index])]
      : [];
  },
});

export const figures: FigurePlan[] = [
  {
    title: "The contours of the posterior in (b)",
    x: { label: LABELS[0] },
    y: { label: LABELS[1] },
    truth: () => {
      const [x, y] = EXTENTS.map((extent) => linspace(...extent, 101));
      const density = x.map((a) => y.map((b) => tilted.pdf([a, b])));
      return [sigmaContours("true", "posterior", { x, y, density })];
    },
  },
  marginalFigure(0),
  marginalFigure(1),
];
