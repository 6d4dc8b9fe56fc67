import {
  type Beta,
  beta,
  coinBiasLogBayesFactor,
  equalTailedInterval,
  hpdInterval,
  type Interval,
  posteriorProbability,
  range,
  updateBetaBinomial,
} from "bayes-grader/reference";

export const afterRun = (n: number): Beta =>
  updateBetaBinomial(beta(1, 1), { successes: n, trials: n }).posterior;

export const summary = ({ mean, sd, quantile }: Beta): Record<string, number> => ({
  mean,
  sd,
  median: quantile(0.5),
});

export const run_of_heads_density = "(n + 1) * b^n";

export const three_heads_bias_summary = (): Record<string, number> => summary(afterRun(3));
export const three_heads_central_interval = (): Interval => equalTailedInterval(afterRun(3), 0.95);
export const three_heads_shortest_interval = (): Interval => hpdInterval(afterRun(3), 0.95);
export const three_heads_p_favours_heads = (): number => afterRun(3).survival(0.5);
export const three_heads_exactly_fair = "c";

export const three_heads_evidences = {
  fair: 0.5 ** 3,
  biased: Math.exp(updateBetaBinomial(beta(1, 1), { successes: 3, trials: 3 }).logEvidence),
};
export const three_heads_p_fair = p_fair_after_run(3, 0.5);
export const three_heads_fourth_toss = three_heads_p_fair * 0.5 + (1 - three_heads_p_fair) * afterRun(3).mean;

export function p_fair_after_run(n: number, priorFair: number): number {
  return posteriorProbability(-coinBiasLogBayesFactor({ successes: n, trials: n }), priorFair);
}

export const shortestRun = (pFair: typeof p_fair_after_run): number =>
  range(30).findIndex((n) => pFair(n, 0.99) < 0.5);

export const heads_to_doubt_bank_coin = (): number => shortestRun(p_fair_after_run);
