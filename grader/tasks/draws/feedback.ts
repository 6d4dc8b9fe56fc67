/** Findings in a student's terms. No true value is given: another task of the exercise may ask for it. */

import { quantileOfSorted } from "../../../reference/diagnostics/chains.ts";
import { countBelow, dot, mean } from "../../../reference/numerics/arrays.ts";
import { percent, thousands } from "../../core/words.ts";
import { formatNumber } from "../values/format.ts";
import type { Arranged } from "./arrange.ts";
import { type Assessment, type Examination, rHatAllowed } from "./assess.ts";
import { rowsIn } from "./sample.ts";
import { PROBABILITIES, type Summary } from "./summary.ts";

export interface Circumstances extends Arranged {
  names: string[];
  truth: Summary;
  minEss: number;
}

const offBy = (sds: number): string =>
  `${formatNumber(Math.abs(sds), 2)} posterior sd too ${sds > 0 ? "high" : "low"}`;

function correlation(x: number[], y: number[]): number {
  const [u, v] = [x, y].map((draws) => {
    const centre = mean(draws);
    return draws.map((draw) => draw - centre);
  });
  return dot(u, v) / Math.sqrt(dot(u, u) * dot(v, v));
}

function describeError({ mixing, worst }: Examination, { names, truth }: Circumstances): string {
  const { aspect, column } = worst;
  if (aspect.of === "dependence" && truth.pair) {
    const [a, b] = truth.pair.columns;
    const [found, due] = [correlation(mixing.draws[a], mixing.draws[b]), truth.pair.correlation];
    return `${names[a]} and ${names[b]} do not vary together as they should. Their correlation is ${found.toFixed(2)} in your draws, and about ${due.toFixed(1)} in the posterior. Each row must be one joint draw.`;
  }
  const { sorted, ...found } = mixing.columns[column];
  const { sd, quantiles } = truth.columns[column];
  const own = PROBABILITIES.map((p) => quantileOfSorted(sorted, p));
  const offsets = own.map((quantile, i) => (quantile - quantiles[i]) / sd);
  const furthest = offsets.findIndex((offset) =>
    offsets.every((other) => Math.abs(offset) >= Math.abs(other)),
  );
  const index = aspect.of === "quantile" ? aspect.index : furthest;
  const p = PROBABILITIES[index];
  const sentences = [
    `the ${p === 0.5 ? "median" : `${percent(p)} quantile`} of ${names[column]} is ${formatNumber(own[index], 4)} in your draws, ${offBy(offsets[index])}.`,
    `${percent(countBelow(sorted, quantiles[index]) / sorted.length)} of the draws lie below the true one, where ${percent(p)} should.`,
  ];
  if (aspect.of === "mean")
    sentences.push(`Their mean is ${offBy((found.mean - truth.columns[column].mean) / sd)}.`);
  if (aspect.of === "sd" || aspect.of === "width") {
    const ratio = aspect.of === "sd" ? found.sd / sd : (own[3] - own[1]) / (quantiles[3] - quantiles[1]);
    const measure = aspect.of === "sd" ? "sd" : "interquartile range";
    sentences.push(
      `They are too ${ratio > 1 ? "wide" : "narrow"}: their ${measure} is ${ratio.toFixed(2)} times the true one.`,
    );
  }
  return sentences.join(" ");
}

function describeShortage({ mixing }: Examination, column: number, circumstances: Circumstances): string {
  const { ess, distinct } = mixing.columns[column];
  const { names, minEss, sample, copiedRows } = circumstances;
  const worth = `The ${thousands(rowsIn(sample))} draws of ${names[column]} have an effective sample size of ${thousands(Math.min(ess, rowsIn(sample)))}, and the task needs ${thousands(minEss)}.`;
  if (copiedRows > 0) {
    return `${thousands(copiedRows)} rows are copies of earlier ones, and do not count. ${worth} Give each chain its own seed, and run longer.`;
  }
  if (ess === distinct && distinct < rowsIn(sample) / 2)
    return `The same values are repeated throughout the file. ${worth} Resampling adds nothing: run longer.`;
  return `Run longer. ${worth} Take more steps, or tune the sampler.`;
}

/** Why the draws do not pass. */
export function explain(
  assessment: Exclude<Assessment, { finding: "right" }>,
  circumstances: Circumstances,
): string {
  const { names, minEss, sample, copiedRows } = circumstances;
  switch (assessment.finding) {
    case "few-rows":
      return `Run longer. There are only ${rowsIn(sample)} draws${copiedRows > 0 ? " that are not copies of earlier ones" : ""}, and the task needs an effective sample size of ${thousands(minEss)}.`;
    case "never-moves":
      return `${names[assessment.column]} never moves: a chain holds one value throughout. Check that proposals can be accepted, and that each new state is saved as a copy.`;
    case "sorted":
      return `The rows are sorted by ${names[assessment.column]}, which hides how well the chain mixed. Save the draws in the order in which they were drawn.`;
    case "rounded":
      return `${names[assessment.column]} takes values ${formatNumber(assessment.mixing.columns[assessment.column].resolution, 2)} apart, which is too coarse for its posterior. Save the draws without rounding them.`;
    case "wrong":
      return `Wrong posterior${assessment.afterBurnIn ? ", even without the burn-in" : ""}: ${describeError(assessment, circumstances)}`;
    case "burn-in":
      return `Remove the burn-in. The first draws of ${names[assessment.column]} lie far from where the chain settles. ${
        assessment.restIsEnough
          ? "Without the first half of each chain, the draws would pass."
          : "The second half is too little to judge, so also run longer."
      }`;
    case "short":
      return describeShortage(assessment, assessment.column, circumstances);
    case "unmixed": {
      const { rHat, ess } = assessment.mixing.columns[assessment.column];
      const who = sample.length > 1 ? "The chains" : "The two halves of the chain";
      return `Run longer. ${who} disagree about ${names[assessment.column]}: R-hat is ${formatNumber(rHat, 4)}, above ${rHatAllowed(sample.length)}, and the effective sample size is ${thousands(ess)}. If that persists, look for a chain that is stuck.`;
    }
  }
}

/** What was read, in a line. */
export function describeSample({ sample }: Arranged, assessment: Assessment): string {
  const read = `${thousands(rowsIn(sample))} draws${sample.length > 1 ? ` in ${thousands(sample.length)} chains` : ""}`;
  if (assessment.finding !== "right") return read;
  const { columns } = assessment.mixing;
  const [ess, rHat] = [Math.min(...columns.map((c) => c.ess)), Math.max(...columns.map((c) => c.rHat))];
  return `${read}, effective sample size ${thousands(ess)}, R-hat ${rHat.toFixed(3)}`;
}

export const labelTheWalkers = (walkers: number): string =>
  `Label the walkers in a column called walker: the rows look like ${walkers} of them in turn, and were read that way.`;
