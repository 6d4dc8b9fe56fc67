import { sum, transpose } from "bayes-grader/reference";
import { mh_kernel } from "./solution.ts";

export const flowOfProposals = "p_x * q_xy";
export const flowWithoutHastings = "q_xy * min(p_x, p_y)";
export const acceptanceAlone = "min(1, p_y * q_yx / (p_x * q_xy))";

type Kernel = typeof mh_kernel;
/** The chance of accepting, from the ratio of the weights and the chances of proposing the move and its reverse. */
type Rule = (weights: number, there: number, back: number) => number;

const accepted =
  (rule: Rule): Kernel =>
  (target, proposal) =>
    proposal.map((row, i) =>
      row.map((q, j) => (q === 0 ? 0 : q * Math.min(1, rule(target[j] / target[i], q, proposal[j][i])))),
    );

const completed =
  (rule: Rule): Kernel =>
  (target, proposal) =>
    accepted(rule)(target, proposal).map((row, i) => row.with(i, row[i] + 1 - sum(row)));

const hastings: Rule = (weights, there, back) => (weights * back) / there;

export const kernelWithoutHastings = completed((weights) => weights);
export const kernelHastingsInverted = completed((weights, there, back) => hastings(weights, back, there));
export const oneWayMoveAccepted = completed((weights, there, back) =>
  back === 0 ? 1 : hastings(weights, there, back),
);
export const barkerAcceptance = completed((...move) => hastings(...move) / (1 + hastings(...move)));
export const rejectionsLost = accepted(hastings);
export const rowsRescaled: Kernel = (target, proposal) =>
  rejectionsLost(target, proposal).map((row) => row.map((p) => p / sum(row)));
export const kernelTransposed: Kernel = (target, proposal) => transpose(mh_kernel(target, proposal));
