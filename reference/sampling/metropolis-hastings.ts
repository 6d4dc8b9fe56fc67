import { requireFinite, requirePositive } from "../domain.ts";
import type { Vector } from "../numerics/linear-algebra.ts";
import { normalVariate, type Random } from "../random.ts";
import { runChain } from "./chain.ts";

/** The logarithm of a target density, up to a constant. It is −∞ outside the support. */
export type LogTarget<State> = (state: State) => number;

export interface Proposal<State> {
  readonly draw: (random: Random, from: State) => State;
  /** log q(to | from), up to a constant. A symmetric proposal leaves it out. */
  readonly logDensity?: (from: State, to: State) => number;
}

const hastingsTerm = <State>({ logDensity }: Proposal<State>, from: State, to: State): number =>
  logDensity ? logDensity(to, from) - logDensity(from, to) : 0;

/** α(x, y) = min(1, π(y) q(x | y) / (π(x) q(y | x))), for a move from x to y with π(x) q(y | x) > 0. */
export function acceptanceProbability<State>(
  logTarget: LogTarget<State>,
  proposal: Proposal<State>,
  from: State,
  to: State,
): number {
  return Math.exp(Math.min(0, logTarget(to) - logTarget(from) + hastingsTerm(proposal, from, to)));
}

/** The Metropolis-Hastings chain. A rejected proposal repeats the state. The target is evaluated once a step. */
export function metropolisHastings<State>(
  random: Random,
  logTarget: LogTarget<State>,
  proposal: Proposal<State>,
  start: State,
  steps: number,
): State[] {
  let height = logTarget(start);
  return runChain(start, steps, (state) => {
    const candidate = proposal.draw(random, state);
    const candidateHeight = logTarget(candidate);
    const accepted = Math.log(random()) < candidateHeight - height + hastingsTerm(proposal, state, candidate);
    if (!accepted) return state;
    height = candidateHeight;
    return candidate;
  });
}

/** Random-walk Metropolis: a proposal moves every coordinate by its own N(0, stepSize²) draw. */
export function randomWalkMetropolis(
  random: Random,
  logTarget: LogTarget<Vector>,
  start: Vector,
  steps: number,
  stepSize: number,
): Vector[] {
  requirePositive("stepSize", stepSize);
  const draw = (source: Random, from: Vector): Vector => from.map((x) => normalVariate(source, x, stepSize));
  return metropolisHastings(random, logTarget, { draw }, start, steps);
}

/** The proposal y ~ N(a x, sd²), for sd > 0. It is symmetric only for a = ±1. */
export function autoregressiveProposal(a: number, sd: number): Proposal<number> {
  requireFinite("a", a);
  requirePositive("sd", sd);
  return {
    draw: (random, from) => normalVariate(random, a * from, sd),
    logDensity: (from, to) => -(((to - a * from) / sd) ** 2) / 2,
  };
}
