import { curve, type FigurePlan, type TaskChecks } from "bayes-grader/authoring";
import {
  addMatrices,
  diagonalMatrix,
  logDeterminant,
  matrixProduct,
  normal,
  transpose,
} from "bayes-grader/reference";

/** Stars in a line, or bending that mimics a change of scale, would leave the answer to rounding. */
function fixesAllFour({ x, y, ex }: Record<"x" | "y" | "ex", number[]>): boolean {
  const columns = [x, y, x.map(() => 1), ex];
  // The ridge keeps a singular design from being refused, and is far too small to let one pass.
  const ridge = diagonalMatrix(columns.map(() => 1e-9));
  return logDeterminant(addMatrices(matrixProduct(columns, transpose(columns)), ridge)) > 0;
}

export const plate_posterior: TaskChecks<Record<"x" | "y" | "ex", number[]>> = { accepts: fixesAllFour };

const analyses = {
  eclipse_alpha_from_x: "yours: marginalised",
  eclipse_alpha_unmarginalised: "yours: a = b = c = 0",
  eclipse_alpha_from_both: "yours: both directions",
};

export const figures: FigurePlan[] = [
  {
    title: "The bending on plate II",
    x: { label: "α (arcseconds)" },
    y: { label: "density" },
    // A true curve would show its mean and sd, which are the answers.
    truth: () => [
      { type: "interval", role: "context", label: "Newton", from: 0.875, to: 0.875 },
      { type: "interval", role: "context", label: "Einstein", from: 1.75, to: 1.75 },
    ],
    student: async (work) => {
      const layers = [];
      for (const [task, label] of Object.entries(analyses)) {
        const answer = await work.answer<{ mean: number; sd: number }>(task);
        if (answer && answer.sd > 0 && Number.isFinite(answer.mean + answer.sd)) {
          layers.push(curve("student", label, normal(answer.mean, answer.sd).pdf, -2, 8));
        }
      }
      return layers;
    },
  },
];
