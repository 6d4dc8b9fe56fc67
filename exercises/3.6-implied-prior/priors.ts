import { once } from "bayes-grader/authoring";
import {
  type ContinuousDistribution,
  fromLogDensity,
  impliedHubblePrior,
  normalLogPdf,
} from "bayes-grader/reference";

export const AGES = { lower: 10, upper: 20 };
const h = { lower: 0.4, upper: 1 };

export const priorA = once(() => impliedHubblePrior({ h, ages: AGES, uniformIn: "omegaM" }));
export const priorB = once(() => impliedHubblePrior({ h, ages: AGES, uniformIn: "omegaMh2" }));

/** The posterior after the measurement of part (c). The priors' one kink is where prior A peaks. */
export const measured = (prior: ContinuousDistribution): ContinuousDistribution =>
  fromLogDensity((x) => prior.logPdf(x) + normalLogPdf(0.6, x, 0.1), h, [priorA().mode]);

export const summarise = ({ mean, sd }: ContinuousDistribution): { mean: number; sd: number } => ({
  mean,
  sd,
});
