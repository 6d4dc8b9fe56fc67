import {
  type LogTarget,
  metropolisHastings,
  normalVariate,
  runChain,
  type Vector,
} from "bayes-grader/reference";
import { metropolis } from "./solution.ts";

type Chain = typeof metropolis;

const logUniform = (): number => Math.log(Math.random());
const step = (from: Vector, sd: number): Vector => from.map((x) => normalVariate(Math.random, x, sd));

/** Right proposals, with a wrong rule for accepting them. `ruleFor` is called once for each run. */
function withRule(
  ruleFor: (logTarget: LogTarget<Vector>, x0: Vector) => (from: Vector, to: Vector) => boolean,
): Chain {
  return (logTarget, x0, steps, sd) => {
    const accepts = ruleFor(logTarget, x0);
    return runChain(x0, steps, (from) => {
      const to = step(from, sd);
      return accepts(from, to) ? to : from;
    });
  };
}

/** The right rule for accepting, with wrong proposals. */
function withProposal(propose: (from: Vector, sd: number, logTarget: LogTarget<Vector>) => Vector): Chain {
  return (logTarget, x0, steps, sd) =>
    metropolisHastings(
      Math.random,
      logTarget,
      { draw: (_, from) => propose(from, sd, logTarget) },
      x0,
      steps,
    );
}

function repeatUntil(attempt: () => Vector, isDone: (point: Vector) => boolean): Vector {
  for (;;) {
    const point = attempt();
    if (isDone(point)) return point;
  }
}

export const ratio_upside_down = withRule((height) => (from, to) => logUniform() < height(from) - height(to));
export const uniform_against_log_ratio = withRule(
  (height) => (from, to) => Math.random() < height(to) - height(from),
);
export const compares_with_start = withRule(
  (height, x0) => (_, to) => logUniform() < height(to) - height(x0),
);
export const compares_with_last_proposal = withRule((height, x0) => {
  const proposals = [x0];
  return (_, to) => {
    proposals.unshift(to);
    return logUniform() < height(to) - height(proposals[1]);
  };
});
export const stays_at_start = withRule(() => () => false);

export const step_size_squared = withProposal((from, sd) => step(from, sd ** 2));
export const one_draw_for_all = withProposal((from, sd) => {
  const [shift] = step([0], sd);
  return from.map((x) => x + shift);
});
export const redraws_outside_support = withProposal((from, sd, height) =>
  repeatUntil(
    () => step(from, sd),
    (to) => height(to) > -Infinity,
  ),
);

export const rejections_not_recorded: Chain = (...args) => [...new Set(metropolis(...args))];
export const proposes_until_accepted: Chain = (logTarget, x0, steps, sd) =>
  runChain(x0, steps, (from) =>
    repeatUntil(
      () => metropolis(logTarget, from, 1, sd)[0],
      (to) => to !== from,
    ),
  );
