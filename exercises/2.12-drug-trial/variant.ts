import {
  beta,
  betaFromMoments,
  betaMixturePredictive,
  betaPredictive,
  linspace,
  mixture,
  updateBetaMixture,
} from "bayes-grader/reference";
import { drawRounded, drawUntil } from "../lib/draw.ts";
import { winner } from "./solution.ts";

type Numbers = Record<string, number>;

/** The trial stays about as large as the prior's a + b, as part (e) says. */
function drawTrial(): Numbers {
  const [prior_mean, patients] = [drawRounded(0.36, 0.46, 2), drawRounded(18, 24)];
  const successes = drawRounded(0.65 * patients, 0.85 * patients);
  const { a, b } = betaFromMoments(prior_mean, 0.1);
  const [tidyA, tidyB] = [a, b].map((shape) => Number(shape.toFixed(4)));
  return { prior_mean, a: tidyA, b: tidyB, patients, successes, failures: patients - successes };
}

/**
 * Whether the right options of (g), (h) and (i) are still right, the mixture's posterior still has two peaks, and
 * the tolerances of (i) still refuse the guesses 0.01 and 0.5.
 */
function keepsConclusions({ a, b, patients, successes }: Numbers): boolean {
  const prior = mixture([beta(a, b), winner], [0.95, 0.05]);
  const plainTail = betaPredictive(beta(a, b), patients).atLeast(successes);
  const mixtureTail = betaMixturePredictive(prior, patients).atLeast(successes);
  const { pdf, survival } = updateBetaMixture(prior, { successes, trials: patients }).posterior;
  const heights = linspace(0.3, 0.95, 66).map((theta) => pdf(theta));
  const peaks = heights.filter((height, at) => height > heights[at - 1] && height > heights[at + 1]);
  const isSurprising = plainTail > 0.0151 && plainTail < 0.025 && mixtureTail > 0.04 && mixtureTail < 0.065;
  return isSurprising && peaks.length === 2 && survival(0.6) > 0.571;
}

/** Whether the tolerance of (i.ii) refuses the share below 0.6, and the guesses 0.5 and 0.6 unless they are within a tenth. */
function showsSlips({ a, b, successes, failures }: Numbers): boolean {
  const above = beta(a + successes, b + failures).survival(0.6);
  const misses = [0.5, 0.6].map((guess) => Math.abs(guess - above));
  return Math.abs(1 - 2 * above) > 0.07 && misses.every((miss) => miss > 0.07 || miss <= above / 10);
}

export const variant = (): Numbers =>
  drawUntil(drawTrial, (numbers) => showsSlips(numbers) && keepsConclusions(numbers));
