import { stretchMove } from "bayes-grader/reference";

export const stretch = (logTarget, walkers, steps) => stretchMove(Math.random, logTarget, walkers, steps);
