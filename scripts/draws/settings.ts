/** Posteriors, and right ways of drawing from them, on which the marking of draws is calibrated. */

import type { Table } from "../../grader/tasks/draws/input/table.ts";
import { judgeTables } from "../../grader/tasks/draws/judge-tables.ts";
import { keyFromTables } from "../../grader/tasks/draws/key/from-tables.ts";
import { summariseMistake } from "../../grader/tasks/draws/key/read-key.ts";
import type { Posterior } from "../../grader/tasks/draws/key/tables.ts";
import { type Chain, rowsIn, type Sample, shuffled, stack } from "../../grader/tasks/draws/sample.ts";
import type { Posteriors } from "../../grader/tasks/draws/summary.ts";
import {
  beta,
  type ContinuousDistribution,
  fromTable,
  gamma,
  mixture,
  normal,
  normalise,
  normalVariate,
  type Random,
  randomWalkMetropolis,
  range,
  stretchMove,
  studentT,
  tabulate,
  tabulateJoint,
  transpose,
  trapezoidWeights,
} from "../../reference/index.ts";

export interface Setting {
  posteriors: Posteriors;
  /** The chains as a file would label them. */
  draw(random: Random): Sample;
}

function posteriorsOf(distributions: ContinuousDistribution[], joint?: Posterior["joint"]): Posteriors {
  const names = distributions.map((_, column) => `x${column}`);
  const marginals = distributions.map((distribution) => fromTable(tabulate(distribution)));
  return { names, truth: keyFromTables(names, { marginals, joint }).summary(), mistakes: {} };
}

const standard = normal(0, 1);

/** Stationary N(0, 1) chains whose autocorrelation at lag k is rho^k. */
export const autoregressive = (rho: number, chains: number, draws: number): Setting => ({
  posteriors: posteriorsOf([standard]),
  draw: (random) =>
    range(chains).map(() => {
      let x = normalVariate(random);
      return [
        range(draws).map(() => {
          x = normalVariate(random, rho * x, Math.sqrt(1 - rho ** 2));
          return x;
        }),
      ];
    }),
});

function metropolis(
  target: ContinuousDistribution,
  chains: number,
  steps: number,
  stepSize: number,
): Setting {
  const run = (random: Random): Chain =>
    transpose(
      randomWalkMetropolis(random, ([x]) => target.logPdf(x), [target.quantile(random())], steps, stepSize),
    );
  return { posteriors: posteriorsOf([target]), draw: (random) => range(chains).map(() => run(random)) };
}

/** Two standard normals of correlation 0.8, as `get_chain(flat=True)` gives them. */
function flattenedEnsemble(walkers: number, steps: number): Setting {
  const logTarget = ([x, y]: readonly number[]): number => -(x * x + (y - 0.8 * x) ** 2 / 0.36) / 2;
  const table = tabulateJoint((x, y) => Math.exp(logTarget([x, y])), [standard, standard]);
  const widths = trapezoidWeights(table.x);
  const masses = normalise(
    table.density.flatMap((row, i) => row.map((value, j) => value * widths[i] * widths[j])),
  );
  return {
    posteriors: posteriorsOf([standard, standard], { ...table, columns: [0, 1], masses }),
    draw(random) {
      const start = range(walkers)
        .map(() => normalVariate(random))
        .map((x) => [x, normalVariate(random, 0.8 * x, 0.6)]);
      return [transpose(stretchMove(random, logTarget, start, steps).flat())];
    },
  };
}

const unlabelled = ({ posteriors, draw }: Setting): Setting => ({
  posteriors,
  draw: (random) => [stack(draw(random))],
});

const inAnyOrder = ({ posteriors, draw }: Setting): Setting => ({
  posteriors,
  draw: (random) => [shuffled(stack(draw(random)), random)],
});

/** The same task with a named mistake that is this many sds off. */
function withMistakeAt(shift: number, { posteriors, draw }: Setting): Setting {
  const key = keyFromTables(posteriors.names, { marginals: [fromTable(tabulate(normal(shift, 1)))] });
  return { posteriors: { ...posteriors, mistakes: { near: summariseMistake(key, posteriors.truth) } }, draw };
}

/** Most are near the least effective sample size that passes, where error bars are least sure. */
export const rightSettings = (): Record<string, Setting> => ({
  "Normal, 400 independent": autoregressive(0, 1, 400),
  "Normal, 1,000 independent": autoregressive(0, 1, 1000),
  "Normal, 4 × 500 alternating": autoregressive(-0.6, 4, 500),
  "Normal, 4 × 1,000 stacked without labels": unlabelled(autoregressive(0.7, 4, 1000)),
  "Beta(2, 9), Metropolis 1 × 5,000": metropolis(beta(2, 9), 1, 5000, 0.25),
  "Gamma(3), Metropolis 4 × 1,500": metropolis(gamma(3, 1), 4, 1500, 4),
  "Student-t(3), Metropolis 4 × 2,000": metropolis(studentT(3), 4, 2000, 4),
  "Two peaks, Metropolis 1 × 10,000": metropolis(
    mixture([normal(1, 0.45), normal(3.6, 0.9)], [0.96, 0.04]),
    1,
    10000,
    1,
  ),
  "Normal, 4,000 worth 440, shuffled": inAnyOrder(autoregressive(0.8, 1, 4000)),
  "Beta(2, 9), Metropolis 1 × 3,000, shuffled": inAnyOrder(metropolis(beta(2, 9), 1, 3000, 0.25)),
  "Mistake 0.2 sd away, 1,000 independent": withMistakeAt(0.2, autoregressive(0, 1, 1000)),
  "Mistake 0.2 sd away, 4,000 worth 440, shuffled": withMistakeAt(
    0.2,
    inAnyOrder(autoregressive(0.8, 1, 4000)),
  ),
  "Correlated pair, 16 walkers × 1,500 without labels": flattenedEnsemble(16, 1500),
});

export const tableOf = (names: string[], sample: Sample): Table => ({
  names,
  runs: sample.map((columns) => ({ columns, iterations: [] })),
  rows: rowsIn(sample),
  notes: [],
  divergences: 0,
});

export const findingOn = (posteriors: Posteriors, sample: Sample): string =>
  judgeTables({}, posteriors, [tableOf(posteriors.names, sample)]).assessment.finding;

/** Draws one file and marks it, after passing each draw through `spoil`. */
export const markOnce = (
  { posteriors, draw }: Setting,
  random: Random,
  spoil = (x: number): number => x,
): string =>
  findingOn(
    posteriors,
    draw(random).map((chain) => chain.map((draws) => draws.map(spoil))),
  );
