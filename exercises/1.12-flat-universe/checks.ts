import { curve, type FigurePlan, sigmaContours, studentMark } from "bayes-grader/authoring";
import type { NumericalDistribution } from "bayes-grader/reference";
import { allCurvature, allJoint, type Moments, snCurvature, snJoint } from "./solution.ts";

/** Scaled to its peak, since the density at zero would give the Bayes factors away. */
const curvatureFigure = (data: string, posterior: () => NumericalDistribution, task: string): FigurePlan => ({
  title: `The posterior of the curvature from ${data}`,
  x: { label: "Ωk" },
  y: { label: "density relative to the peak" },
  truth: () => {
    const { pdf, mode, quantile } = posterior();
    return [curve("true", "posterior", (k) => pdf(k) / pdf(mode), quantile(1e-4), quantile(1 - 1e-4))];
  },
  student: async (work) => {
    const answer = await work.answer<Moments>(task);
    return studentMark(
      "your mean ± sd",
      answer && { lower: answer.mean - answer.sd, upper: answer.mean + answer.sd },
    );
  },
});

export const figures: FigurePlan[] = [
  {
    title: "The joint posterior",
    x: { label: "Ωm" },
    y: { label: "ΩΛ" },
    truth: () => [
      sigmaContours("true", "supernovae", snJoint().table()),
      sigmaContours("true", "all data", allJoint().table()),
      curve("context", "flat universes", (omegaM) => 1 - omegaM, 0, 1, 2),
    ],
  },
  curvatureFigure("the supernovae", snCurvature, "curvature_posterior_sn"),
  curvatureFigure("all data", allCurvature, "curvature_posterior_all"),
];
