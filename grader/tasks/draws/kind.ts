import type { DrawsTask } from "../../../schemas/tasks/draws.ts";
import type { Kind } from "../kind.ts";
export const DEFAULT_MIN_ESS = 400;

export const drawsKind: Kind<DrawsTask> = {
  isSlow: true,
  details: ({ columns, min_ess = DEFAULT_MIN_ESS }) => [
    "Give posterior draws: an array, a data frame or a fit, or the path of a file such as a CSV. The columns:",
    ...Object.entries(columns).map(([name, meaning]) => `${name}: ${meaning}`),
    `Each column needs an effective sample size of ${min_ess}.`,
  ],
  answerForm: () => ({ type: "paths" }),
  quotedAs: "A path",
  alsoTold: ({ feedback }) => (feedback === "examples" ? "whether the draws have mixed" : undefined),
};
