import {
  type FigurePlan,
  fc,
  formatNumber,
  roundNumber,
  series,
  type TaskChecks,
} from "bayes-grader/authoring";
import { diceSumDistribution, normalise, range, sum } from "bayes-grader/reference";

export const dice_sum_distribution: TaskChecks<{ faces: number[] }, number[]> = {
  generator: fc
    .array(roundNumber({ min: 1, max: 9, integer: true }), { minLength: 2, maxLength: 12 })
    .map((weights) => ({ faces: normalise(weights) })),
  // A counterexample with ordinary dice would show the table of part (e).
  accepts: ({ faces }) => faces.length !== 6 || faces.some((p) => p !== faces[0]),
  laws: {
    "adds up to 1": ({ output }) =>
      Math.abs(sum(output) - 1) < 1e-4
        ? undefined
        : `Some sum must come up, but your probabilities add up to ${formatNumber(sum(output), 4)}.`,
  },
};

const faces = [0.1, 0.1, 0.1, 0.1, 0.2, 0.4];
const sums = range(11).map((i) => i + 2);

export const figures: FigurePlan[] = [
  {
    title: "Two loaded dice, with faces of probability 0.1, 0.1, 0.1, 0.1, 0.2 and 0.4",
    x: { label: "sum" },
    y: { label: "probability" },
    truth: () => [series("bars", "true", "distribution", sums, diceSumDistribution(faces))],
    student: async (work) => {
      const [given] = (await work.results<number[]>("dice_sum_distribution", [{ faces }])) ?? [];
      return given ? [series("points", "student", "yours", sums, given)] : [];
    },
  },
];
