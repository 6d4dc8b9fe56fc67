import { fc, formatNumber, type Law, type TaskChecks } from "bayes-grader/authoring";
import { normalise, range, sum } from "bayes-grader/reference";

type Problem = { target: number[]; proposal: number[][] };
type KernelLaw = Law<Problem, number[][]>;

const MOST_STATES = 6;

/** Each proposal row deals out 1, 2, 4, 5 or 10 equal shares: its numbers are round, and zeros are common. */
const state = fc.record({
  weight: fc.integer({ min: 1, max: 20 }),
  shares: fc.constantFrom(1, 2, 4, 5, 10),
  offsets: fc.array(fc.nat(59), { minLength: 10, maxLength: 10 }),
});

const problems = fc.array(state, { minLength: 2, maxLength: MOST_STATES }).map(
  (states): Problem => ({
    target: states.map(({ weight }) => weight),
    proposal: states.map(({ shares, offsets }, from) => {
      // Counted from the next state, so that shrinking leads to moves, and not to staying put.
      const ends = offsets.slice(0, shares).map((offset) => (from + 1 + offset) % states.length);
      return range(states.length).map((to) => ends.filter((end) => end === to).length / shares);
    }),
  }),
);

/** No stricter than the task's tolerance on the entries. */
const SLACK = 3e-6;
const differ = (a: number, b: number): boolean => !(Math.abs(a - b) <= SLACK);

const stochastic: KernelLaw = ({ output: kernel }) => {
  for (const [i, row] of kernel.entries()) {
    const negative = row.find((p) => p < -SLACK);
    if (negative !== undefined)
      return `Row ${i + 1} holds ${formatNumber(negative)}, which is no probability.`;
    if (differ(sum(row), 1))
      return `Row ${i + 1} adds up to ${formatNumber(sum(row))}, but the chain must go somewhere.`;
  }
  return undefined;
};

const reversible: KernelLaw = ({ args, output: kernel }) => {
  const pi = normalise(args.target);
  const flow = (i: number, j: number): number => pi[i] * kernel[i][j];
  const working = (i: number, j: number): string =>
    `${args.target[i]}/${formatNumber(sum(args.target))} * ${formatNumber(kernel[i][j])} = ${formatNumber(flow(i, j))}`;
  for (const j of range(pi.length)) {
    const i = range(j).find((earlier) => differ(flow(earlier, j), flow(j, earlier)));
    if (i === undefined) continue;
    return (
      `Detailed balance fails. Counting states from 1, the flow from ${i + 1} to ${j + 1} is ${working(i, j)}, ` +
      `but the flow back is ${working(j, i)}.`
    );
  }
  return undefined;
};

const stationary: KernelLaw = ({ args, output: kernel }) => {
  const pi = normalise(args.target);
  const next = pi.map((_, j) => sum(pi.map((p, i) => p * kernel[i][j])));
  const j = pi.findIndex((p, index) => differ(p, next[index]));
  if (j < 0) return undefined;
  return `The target is not stationary. One step takes state ${j + 1} from probability ${formatNumber(pi[j])} to ${formatNumber(next[j])}.`;
};

export const mh_kernel = {
  generator: problems,
  laws: { stochastic, reversible, stationary },
} satisfies TaskChecks<Problem, number[][]>;
