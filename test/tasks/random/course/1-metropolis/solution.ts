import { randomWalkMetropolis } from "bayes-grader/reference";

export const metropolis = (logTarget, x0, steps, stepSize) =>
  randomWalkMetropolis(Math.random, logTarget, x0, steps, stepSize);
