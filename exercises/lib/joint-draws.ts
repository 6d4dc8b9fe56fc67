import {
  type LogTarget,
  normalVariate,
  range,
  seededRandom,
  stretchMove,
  type Vector,
} from "bayes-grader/reference";

const WALKERS = 16;
const BURN_IN = 500;
const THINNING = 20;
const KEPT = 1000;

/**
 * Draws for the `joint` of a draws task, which say how all of its columns vary together. They are worth about
 * 5,000 independent ones in three or four dimensions. `start` is a point near the peak.
 */
export function jointDraws(logDensity: LogTarget<Vector>, start: Vector): Vector[][] {
  const random = seededRandom(1);
  const ball = range(WALKERS).map(() => start.map((x) => normalVariate(random, x, 1e-6)));
  const steps = stretchMove(random, logDensity, ball, BURN_IN + THINNING * KEPT).slice(BURN_IN);
  return ball.map((_, walker) => range(KEPT).map((kept) => steps[THINNING * kept][walker]));
}
