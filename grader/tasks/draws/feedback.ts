/** Findings in a student's terms. No true value is given: another task of the exercise may ask for it. */

import { countOf, thousands } from "../../core/words.ts";
import { formatNumber } from "../values/format.ts";
import { type Assessment, type Examination, type MixingAssessment, rHatAllowed } from "./assess.ts";
import { describeFault, missedFunnel } from "./describe-fault.ts";
import type { Reading } from "./readings.ts";
import { rowsIn } from "./sample.ts";
import type { Standard } from "./statistics/compare.ts";

type Circumstances = Reading & Standard;
type Sampling = Reading & Pick<Standard, "names" | "minEss">;
type Failing = Exclude<Assessment, { finding: "right" }>;

function describeShortage({ mixing }: Examination, column: number, circumstances: Sampling): string {
  const { ess, distinct } = mixing.columns[column];
  const { names, minEss, sample, copiedRows, weightedRows } = circumstances;
  const worth = `The ${thousands(weightedRows ?? rowsIn(sample))} draws of ${names[column]} have an effective sample size of ${thousands(Math.min(ess, rowsIn(sample)))}, and the task needs ${thousands(minEss)}.`;
  if (copiedRows > 0) {
    return `${thousands(copiedRows)} rows are copies of earlier ones, and do not count. ${worth} Give each chain its own seed, and run longer.`;
  }
  if (weightedRows) return `Run longer. Once weighted: ${worth} Take more draws, or even out the weights.`;
  if (ess === distinct && distinct < rowsIn(sample) / 2)
    return `The same values are repeated throughout the file. ${worth} Resampling adds nothing: run longer.`;
  return `Run longer. ${worth} Take more steps, or tune the sampler.`;
}

export function describeMixing(
  assessment: Exclude<MixingAssessment, { finding: "right" }>,
  circumstances: Sampling,
): string {
  const { names, minEss, sample, copiedRows } = circumstances;
  switch (assessment.finding) {
    case "few-rows":
      return `Run longer. There are only ${rowsIn(sample)} draws${copiedRows > 0 ? " that are not copies of earlier ones" : ""}, and the task needs an effective sample size of ${thousands(minEss)}.`;
    case "never-moves":
      return `${names[assessment.column]} never moves: a chain holds one value throughout. Check that proposals can be accepted, and that each new state is saved as a copy.`;
    case "sorted":
      return `The rows are sorted by ${names[assessment.column]}, which hides how well the chain mixed. Save the draws in the order in which they were drawn.`;
    case "short":
      return describeShortage(assessment, assessment.column, circumstances);
    case "unmixed": {
      const { rHat, ess } = assessment.mixing.columns[assessment.column];
      const who = sample.length > 1 ? "The chains" : "The two halves of the chain";
      return `Run longer. ${who} disagree about ${names[assessment.column]}: R-hat is ${formatNumber(rHat, 4)}, above ${rHatAllowed(sample.length)}, and the effective sample size is ${thousands(ess)}. If that persists, look for a chain that is stuck.`;
    }
  }
}

function describeFinding(assessment: Failing, circumstances: Circumstances): string {
  const { names } = circumstances;
  switch (assessment.finding) {
    case "rounded":
      return `${names[assessment.column]} takes values ${formatNumber(assessment.mixing.columns[assessment.column].resolution, 2)} apart, which is too coarse for its posterior. Save the draws without rounding them.`;
    case "wrong":
      return `Wrong posterior${assessment.afterBurnIn ? ", even without the burn-in" : ""}: ${describeFault(assessment.lead, assessment.mixing, circumstances)}`;
    case "doubtful":
      return `Not accurate enough: ${describeFault(assessment.lead, assessment.mixing, circumstances)} A short run can stray this far, though seldom. Run longer, and keep the rows in the order drawn. If it persists, the posterior is wrong.`;
    case "burn-in":
      return `Remove the burn-in. The first draws of ${names[assessment.column]} lie far from where the chain settles. ${
        assessment.restIsEnough
          ? "Without the first half of each chain, the draws would pass."
          : "The second half is too little to judge, so also run longer."
      }`;
    default:
      return describeMixing(assessment, circumstances);
  }
}

/** Why the draws do not pass. A missed funnel comes first, since running longer would not mend it. */
export function explain(assessment: Failing, circumstances: Circumstances): string {
  const finding = describeFinding(assessment, circumstances);
  if (!("mixing" in assessment) || assessment.lead?.mistake) return finding;
  const funnel = missedFunnel(assessment.mixing, circumstances.truth.columns);
  if (funnel === undefined) return finding;
  const name = circumstances.names[funnel];
  return `The draws seldom reach small values of ${name}. If ${name} is the scale of other parameters, the sampler is missing the neck of the funnel: use the non-centred form, such as theta = mu + ${name} * z. ${finding}`;
}

export const describeDivergences = (count: number): string =>
  `The sampler reports ${countOf(count, "divergent transition")}. Many of them mean that it cannot enter part of the posterior, such as a funnel: try the non-centred form, or smaller steps.`;

/** What was read, in a line. */
export function describeSample({ sample, weightedRows }: Reading, assessment?: Assessment): string {
  const read = `${thousands(weightedRows ?? rowsIn(sample))} ${weightedRows ? "weighted " : ""}draws${sample.length > 1 ? ` in ${thousands(sample.length)} chains` : ""}`;
  if (assessment?.finding !== "right") return read;
  const { columns } = assessment.mixing;
  const [ess, rHat] = [Math.min(...columns.map((c) => c.ess)), Math.max(...columns.map((c) => c.rHat))];
  return `${read}, effective sample size ${thousands(ess)}, R-hat ${rHat.toFixed(3)}`;
}

export const labelTheWalkers = (walkers: number): string =>
  `Label the walkers in a column called walker: the rows look like ${walkers} of them in turn, and were read that way.`;
