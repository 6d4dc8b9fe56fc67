import type { ContinuousDistribution } from "../../../reference/distributions/continuous.ts";
import { sum } from "../../../reference/numerics/arrays.ts";
import type { Random } from "../../../reference/random.ts";
import { percent, thousands } from "../../core/words.ts";
import { type Count, countWhere } from "./counts.ts";

/** For each call, a yes or no about each draw, which are independent fair coins if the code is right. */
export interface Coins {
  tosses: boolean[][];
  /** Completes "60% of neighbouring draws …". */
  agreement: string;
}

export function coinsFromTarget(draws: number[][], marginal: ContinuousDistribution): Coins[] {
  const [lower, median, upper] = [0.25, 0.5, 0.75].map(marginal.quantile);
  return [
    {
      tosses: draws.map((call) => call.map((x) => x <= median)),
      agreement: "are on the same side of the median",
    },
    {
      tosses: draws.map((call) => call.map((x) => x > lower && x <= upper)),
      agreement: "are both inside or both outside the middle half",
    },
  ];
}

/** Whether each draw is below the solution's. Ties, as between whole numbers, are settled by a toss. */
export function coinsFromTwins(draws: number[][], twins: number[][], random: Random): Coins[] {
  const tosses = draws.map((call, run) =>
    call.map((x, index) => (x === twins[run][index] ? random() < 0.5 : x < twins[run][index])),
  );
  return [{ tosses, agreement: "are both high or both low" }];
}

/**
 * Whether each coin agrees with the one `lag` later is again a sequence of independent fair coins.
 * Short lags find chains and sorting; half the length finds trends, and a mirrored or repeated half.
 */
export function serialCounts({ tosses, agreement }: Coins, where: string): Count[] {
  const length = tosses[0].length;
  return [1, 2, 5, Math.ceil(length / 2)].map((lag) => {
    const hits = sum(tosses.map((call) => countWhere(call, (coin, index) => coin === call[index + lag])));
    const trials = tosses.length * Math.max(0, length - lag);
    const pairs = lag === 1 ? "neighbouring draws" : `draws ${thousands(lag)} apart`;
    return {
      topic: "independence",
      hits,
      trials,
      chance: 0.5,
      explain: () =>
        `Your draws are not independent of each other. Of ${thousands(trials)} pairs of ${pairs}, ` +
        `${percent(hits / trials)} ${agreement}${where}, where 50% should be.`,
    };
  });
}
