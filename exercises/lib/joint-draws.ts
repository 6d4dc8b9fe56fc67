import {
  type LogTarget,
  type Matrix,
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
  // In short runs, so that the steps between those that are kept never fill the memory.
  const after = (state: Matrix, steps: number): Matrix =>
    stretchMove(random, logDensity, state, steps)[steps - 1];
  const kept = [after(ball, BURN_IN + 1)];
  while (kept.length < KEPT) kept.push(after(kept[kept.length - 1], THINNING));
  return ball.map((_, walker) => kept.map((state) => state[walker]));
}
