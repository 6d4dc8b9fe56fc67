import { normalVariate, runChain, stretchFactor, stretchMove, stretchProposal } from "bayes-grader/reference";
import { stretch_accept_probability, type stretch_ensemble, stretch_proposed_point } from "./solution.ts";

type Proposal = typeof stretch_proposed_point;
type Acceptance = typeof stretch_accept_probability;

export const g_not_normalised = "1 / sqrt(z)";
export const g_twice_too_large = "sqrt(a) / ((a - 1) * sqrt(z))";

export const z_uniform: Proposal = (walker, partner, u, a) =>
  stretchProposal(walker, partner, 1 / a + u * (a - 1 / a));
export const stretched_from_walker: Proposal = (walker, partner, u, a) =>
  stretch_proposed_point(partner, walker, u, a);
export const a_always_two: Proposal = (walker, partner, u) => stretch_proposed_point(walker, partner, u, 2);

export const plain_metropolis_rule: Acceptance = (z, _, ...logs) => stretch_accept_probability(z, 1, ...logs);
export const exponent_one_too_high: Acceptance = (z, d, ...logs) =>
  stretch_accept_probability(z, d + 1, ...logs);
export const not_capped: Acceptance = (z, d, current, proposed) =>
  z ** (d - 1) * Math.exp(proposed - current);

type Sampler = typeof stretch_ensemble;

/** Stretch moves that are accepted with this probability. Stale partners are those from before the step. */
const acceptingBy =
  (probability: Acceptance, partners: "newest" | "stale" = "newest"): Sampler =>
  (logTarget, x0, steps) =>
    runChain(x0, steps, (ensemble) =>
      ensemble.reduce((newest, walker, k) => {
        const others = (partners === "stale" ? ensemble : newest).toSpliced(k, 1);
        const z = stretchFactor(Math.random());
        const proposed = stretchProposal(walker, others[Math.floor(Math.random() * others.length)], z);
        const chance = probability(z, walker.length, logTarget(walker), logTarget(proposed));
        return Math.random() < chance ? newest.with(k, proposed) : newest;
      }, ensemble),
    );

export const no_volume_factor = acceptingBy(plain_metropolis_rule);
export const power_d_instead = acceptingBy(exponent_one_too_high);
export const every_stretch_accepted = acceptingBy(() => 1);
export const ensemble_never_moves = acceptingBy(() => 0);
export const stale_partners = acceptingBy(stretch_accept_probability, "stale");

export const stretch_too_wide: Sampler = (...args) => stretchMove(Math.random, ...args, 2.5);
export const stretch_too_narrow: Sampler = (...args) => stretchMove(Math.random, ...args, 1.5);
export const no_stretch_move: Sampler = (logTarget, x0, steps) =>
  runChain(x0, steps, (ensemble) =>
    ensemble.map((walker) => {
      const proposed = walker.map((x) => x + 0.5 * normalVariate(Math.random));
      return Math.log(Math.random()) < logTarget(proposed) - logTarget(walker) ? proposed : walker;
    }),
  );
