import { metropolisHastings, normalVariate, runChain } from "bayes-grader/reference";
import { metropolis } from "./solution.ts";

const nudged = (x, sd) => x.map((value) => normalVariate(Math.random, value, sd));

const deciding = (accepts) => (logTarget, x0, steps, sd) => {
  const first = logTarget(x0);
  let latest = first;
  return runChain(x0, steps, (x) => {
    const y = nudged(x, sd);
    const heights = { first, latest, from: logTarget(x), to: logTarget(y) };
    latest = heights.to;
    return accepts(heights, Math.random()) ? y : x;
  });
};

export const ratioInverted = deciding(({ from, to }, u) => Math.log(u) < from - to);
export const uniformAgainstLog = deciding(({ from, to }, u) => u < to - from);
export const densityNeverUpdated = deciding(({ first, to }, u) => Math.log(u) < to - first);
export const densityUpdatedOnRejection = deciding(({ latest, to }, u) => Math.log(u) < to - latest);
export const neverMoves = deciding(() => false);

const proposing = (propose) => (logTarget, x0, steps, sd) =>
  metropolisHastings(Math.random, logTarget, { draw: (_, x) => propose(x, sd, logTarget) }, x0, steps);

export const varianceForSd = proposing((x, sd) => nudged(x, sd ** 2));
export const redrawsAtBoundary = proposing((x, sd, logTarget) => {
  for (;;) {
    const y = nudged(x, sd);
    if (logTarget(y) > -Infinity) return y;
  }
});
export const clipsAtBoundary = proposing((x, sd, logTarget) => {
  const y = nudged(x, sd);
  return logTarget(y) > -Infinity ? y : y.map((value) => Math.min(Math.max(value, 1e-9), 1 - 1e-9));
});
export const oneNoiseForAll = proposing((x, sd) => {
  const noise = normalVariate(Math.random, 0, sd);
  return x.map((value) => value + noise);
});

export const dropsRejections = (logTarget, x0, steps, sd) => [
  ...new Set(metropolis(logTarget, x0, steps, sd)),
];

export const retries = (logTarget, x0, steps, sd) =>
  runChain(x0, steps, (x) => {
    let y = x;
    while (y === x) [y] = metropolis(logTarget, x, 1, sd);
    return y;
  });
