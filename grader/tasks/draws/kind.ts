import type { DrawsTask } from "../../../schemas/tasks/draws.ts";
import type { Kind } from "../kind.ts";
export const DEFAULT_MIN_ESS = 400;

export const drawsKind: Kind<DrawsTask> = {
  details: ({ columns, min_ess = DEFAULT_MIN_ESS }) => [
    "Give the path of a CSV file of posterior draws, or a list of paths. Its columns:",
    ...Object.entries(columns).map(([name, meaning]) => `${name}: ${meaning}`),
    `Each column needs an effective sample size of ${min_ess}.`,
  ],
  answerForm: () => ({ type: "paths" }),
  quotedAs: "A path",
};
