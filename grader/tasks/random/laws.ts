/** An author's own tests of a sampler's or chain's method, as counts. */
import { thousands } from "../../core/words.ts";
import type { Count } from "./counts.ts";
import type { Run } from "./runs.ts";
import type { Arguments } from "./setting.ts";
import type { Path } from "./step-counts.ts";

/** One call. Each state is a flat list, in which an ensemble's walkers follow one another. */
export interface RandomCall extends Path {
  args: Arguments;
}

/** Gives a sentence that says how a call breaks the law, or undefined. */
export type RandomLaw = (call: RandomCall) => string | undefined;

/** What checks.ts may export under the name of a sampler or chain. */
export interface RandomChecks {
  /** Right code keeps these in every call. */
  always?: Record<string, RandomLaw>;
  /** Right code keeps these in each call with a chance of at least a half. */
  usually?: Record<string, RandomLaw>;
}

export function lawCounts({ always = {}, usually = {} }: RandomChecks, runs: Run[], paths: Path[]): Count[] {
  const calls = paths.map((path, index) => ({ ...path, args: runs[index].args }));
  const trials = calls.length;
  const countOf = (
    law: RandomLaw,
    tally: (broken: number) => Pick<Count, "hits" | "chance" | "atLeast">,
  ): Count => {
    const breaches = calls.flatMap((call) => law(call) ?? []);
    return {
      topic: "method",
      trials,
      ...tally(breaches.length),
      explain: () =>
        `${breaches[0]} That was so in ${thousands(breaches.length)} of ${thousands(trials)} calls.`,
    };
  };
  return [
    ...Object.values(always).map((law) => countOf(law, (broken) => ({ hits: broken, chance: 0 }))),
    ...Object.values(usually).map((law) =>
      countOf(law, (broken) => ({ hits: trials - broken, chance: 0.5, atLeast: true })),
    ),
  ];
}
