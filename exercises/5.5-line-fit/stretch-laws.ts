/** What tells the stretch move from other chains that keep the target, whatever the order of its updates. */
import type { RandomCall, RandomChecks } from "bayes-grader/authoring";

const A = 2;
/** A share of the coordinates' size. It is well above the rounding of single precision. */
const ROUNDING = 1e-5;
/** About 5% of right proposals stretch or shrink by more than this, so most calls accept one. */
const NEARLY_A = 1.9;

/** A way to account for a move: by this factor, about where a partner stood before or after its own update. */
interface Stretch {
  partner: number;
  partnerWentFirst: boolean;
  z: number;
  isInRange: boolean;
}

function reaches(centre: number[], from: number[], to: number[], z: number, slack: number): boolean {
  for (let i = 0; i < centre.length; i++)
    if (!(Math.abs(centre[i] + z * (from[i] - centre[i]) - to[i]) <= slack)) return false;
  return true;
}

/** The stretch about `centre` that takes `from` to `to`, if the three are in line. */
function stretchAbout(
  centre: number[],
  from: number[],
  to: number[],
): Pick<Stretch, "z" | "isInRange"> | undefined {
  let along = 0;
  let squaredArm = 0;
  let size = 0;
  for (let i = 0; i < centre.length; i++) {
    along += (to[i] - centre[i]) * (from[i] - centre[i]);
    squaredArm += (from[i] - centre[i]) ** 2;
    size = Math.max(size, Math.abs(centre[i]), Math.abs(from[i]), Math.abs(to[i]));
  }
  const z = along / squaredArm;
  const slack = ROUNDING * (1 + size);
  const isInRange = reaches(centre, from, to, Math.max(1 / A, Math.min(A, z)), slack);
  return isInRange || reaches(centre, from, to, z, slack) ? { z, isInRange } : undefined;
}

/** For each walker that moved in one step, every stretch that accounts for it. */
type Step = Map<number, Stretch[]>;

function stepBetween(before: number[][], after: number[][]): Step {
  const step: Step = new Map();
  for (const [k, from] of before.entries()) {
    if (from.every((x, i) => Math.abs(x - after[k][i]) <= ROUNDING * (1 + Math.abs(x)))) continue;
    const stretches: Stretch[] = [];
    for (let partner = 0; partner < before.length; partner++) {
      if (partner === k) continue;
      const aboutOld = stretchAbout(before[partner], from, after[k]);
      const aboutNew = stretchAbout(after[partner], from, after[k]);
      if (aboutOld) stretches.push({ partner, partnerWentFirst: false, ...aboutOld });
      if (aboutNew) stretches.push({ partner, partnerWentFirst: true, ...aboutNew });
    }
    step.set(k, stretches);
  }
  return step;
}

const stepsByCall = new WeakMap<RandomCall, Step[]>();

function stepsOf(call: RandomCall): Step[] {
  const known = stepsByCall.get(call);
  if (known) return known;
  const start = call.args.x0 as number[][];
  const ensembles = [call.start, ...call.states].map((state) =>
    start.map(({ length }, k) => state.slice(k * length, (k + 1) * length)),
  );
  const steps = ensembles.slice(1).map((after, t) => stepBetween(ensembles[t], after));
  stepsByCall.set(call, steps);
  return steps;
}

const movesOf = (call: RandomCall): Stretch[][] => stepsOf(call).flatMap((step) => [...step.values()]);

/** Whether the walkers can have moved in some order. Only a move with a single account says who went first. */
function hasOrder(step: Step): boolean {
  let orders = [...step].flatMap(([k, [only, another]]) => {
    if (!only || another) return [];
    return [only.partnerWentFirst ? { first: only.partner, second: k } : { first: k, second: only.partner }];
  });
  while (orders.length > 0) {
    const waiting = orders.filter(({ first }) => orders.some(({ second }) => second === first));
    if (waiting.length === orders.length) return false;
    orders = waiting;
  }
  return true;
}

const isLarge = ({ z }: Stretch): boolean => z > NEARLY_A || z < 1 / NEARLY_A;

export const stretch_ensemble: RandomChecks = {
  always: {
    "moves in line with a partner": (call) =>
      movesOf(call).some((stretches) => stretches.length === 0)
        ? "A walker made a move that is not along the line through itself and another walker. Update each " +
          "walker once in a step, by a stretch, and store a copy of the ensemble after every step."
        : undefined,
    "keeps z from 1/a to a": (call) => {
      const move = movesOf(call).find((all) => all.length > 0 && !all.some(({ isInRange }) => isInRange));
      return (
        move && `A walker was stretched by z = ${move[0].z.toPrecision(3)}, outside the range from 1/2 to 2.`
      );
    },
    "uses partners' newest positions": (call) =>
      stepsOf(call).every(hasOrder)
        ? undefined
        : "A walker was stretched about a position that its partner had already left.",
  },
  usually: {
    "uses the whole range of z": (call) =>
      movesOf(call).some((stretches) => stretches.length > 0 && stretches.every(isLarge))
        ? undefined
        : "No walker was stretched by a factor near 2 or near 1/2.",
  },
};
