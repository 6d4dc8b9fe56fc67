import { type Beta, beta } from "../distributions/beta.ts";
import { requireCount, requirePositive } from "../domain.ts";
import { sum } from "../numerics/arrays.ts";

/**
 * The posterior of a constant yearly survival probability under a Beta(a, b) prior. `counts` holds the deaths
 * in each year, then the number alive at the end. It is Beta(a + years survived, b + deaths).
 */
export function survivalPosterior(a: number, b: number, counts: readonly number[]): Beta {
  requirePositive("a", a);
  requirePositive("b", b);
  requireCount("counts", counts);
  requireCount("the number of counts", counts.length, 1);
  const yearsSurvived = sum(counts.map((count, year) => count * year));
  return beta(a + yearsSurvived, b + sum(counts.slice(0, -1)));
}

/**
 * The same with one survival probability for the first year and another for all later years, under uniform
 * priors. The likelihood factorises, so the two posteriors are independent.
 */
export function twoAgeSurvivalPosterior(counts: readonly number[]): { firstYear: Beta; adult: Beta } {
  const adults = counts.slice(1);
  const adult = survivalPosterior(1, 1, adults);
  return { firstYear: survivalPosterior(1, 1, [counts[0], sum(adults)]), adult };
}
