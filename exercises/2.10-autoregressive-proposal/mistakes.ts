import { normalVariate, runChain } from "bayes-grader/reference";
import { acceptance_probability, autoregressive_chain } from "./solution.ts";

/** The parts of the log acceptance ratio: the target at each end, and the Hastings term. */
interface Move {
  from: number;
  to: number;
  hastings: number;
}

const logTarget = (x: number, sigma: number): number => -((x / sigma) ** 2) / 2;

const moveOf = (x: number, y: number, a: number, tau: number, sigma: number): Move => ({
  from: logTarget(x, sigma),
  to: logTarget(y, sigma),
  hastings: ((y - a * x) ** 2 - (x - a * y) ** 2) / (2 * tau ** 2),
});

const logRatio = ({ from, to, hastings }: Move): number => to - from + hastings;
const withoutHastings = ({ from, to }: Move): number => to - from;
const invertedHastings = ({ from, to, hastings }: Move): number => to - from - hastings;

type Acceptance = typeof acceptance_probability;

const capped =
  (logOf: (move: Move) => number): Acceptance =>
  (...args) =>
    Math.min(1, Math.exp(logOf(moveOf(...args))));

export const targetRatioAlone = capped(withoutHastings);
export const proposalRatioUpsideDown = capped(invertedHastings);
export const moveReversed = capped((move) => -logRatio(move));
export const notCapped: Acceptance = (...args) => Math.exp(logRatio(moveOf(...args)));
export const sdsAsVariances: Acceptance = (x, y, a, tau, sigma) =>
  acceptance_probability(x, y, a, Math.sqrt(tau), Math.sqrt(sigma));

type Chain = typeof autoregressive_chain;

const accepts = (log: number): boolean => Math.log(Math.random()) < log;

const deciding =
  (decide: (move: Move) => boolean, proposalSd = (tau: number): number => tau): Chain =>
  (x0, steps, a, tau, sigma) =>
    runChain(x0, steps, (x) => {
      const y = normalVariate(Math.random, a * x, proposalSd(tau));
      return decide(moveOf(x, y, a, tau, sigma)) ? y : x;
    });

export const noHastingsTerm = deciding((move) => accepts(withoutHastings(move)));
export const hastingsTermInverted = deciding((move) => accepts(invertedHastings(move)));
export const wholeRatioInverted = deciding((move) => accepts(-logRatio(move)));
export const uniformAgainstLogRatio = deciding((move) => Math.random() < logRatio(move));
export const neverMoves = deciding(() => false);
export const alwaysAccepts = deciding(() => true);
export const proposalVarianceAsSd = deciding(
  (move) => accepts(logRatio(move)),
  (tau) => tau ** 2,
);

export const rejectedStepsDropped: Chain = (x0, ...rest) =>
  autoregressive_chain(x0, ...rest).filter((x, t, chain) => x !== (chain[t - 1] ?? x0));

export const retriesUntilAccepted: Chain = (x0, steps, ...rest) =>
  runChain(x0, steps, (x) => {
    let y = x;
    while (y === x) [y] = autoregressive_chain(x, 1, ...rest);
    return y;
  });

export const startsFromZero: Chain = (_, steps, ...rest) => [
  0,
  ...autoregressive_chain(0, steps - 1, ...rest),
];

export const targetSdAsVariance: Chain = (x0, steps, a, tau, sigma) =>
  autoregressive_chain(x0, steps, a, tau, Math.sqrt(sigma));

export const randomWalkProposal: Chain = (x0, steps, _, tau, sigma) =>
  autoregressive_chain(x0, steps, 1, tau, sigma);

export const densityNeverUpdated: Chain = (x0, steps, a, tau, sigma) =>
  deciding((move) => accepts(logRatio({ ...move, from: logTarget(x0, sigma) })))(x0, steps, a, tau, sigma);

export const densityUpdatedOnRejection: Chain = (x0, steps, a, tau, sigma) => {
  let stored = logTarget(x0, sigma);
  return deciding((move) => {
    const accepted = accepts(logRatio({ ...move, from: stored }));
    stored = move.to;
    return accepted;
  })(x0, steps, a, tau, sigma);
};

export const sdForVariance = "sigma * sqrt(1 - a^2)";
export const factorInverted = "sigma^2 / (1 - a^2)";
export const targetVariance = "sigma^2";
