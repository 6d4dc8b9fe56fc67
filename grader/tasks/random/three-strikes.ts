import type { Task } from "../../../schemas/exercise.ts";

/** The most that right code's chance of losing a mark may be, over all the random tasks of an exercise. */
export const EXERCISE_BUDGET = 1e-6;

/** The size of each round, as a multiple of the first. */
export const ROUND_SIZES = [1, 2, 2];

export interface Levels {
  /** A round with a p-value up to this is a strike. Three strikes fail. */
  strike: number;
  /** A first round with a p-value up to this fails at once. */
  knockout: number;
}

/** One task's equal share of the budget. A tenth of it is kept back for rounding and for misread layouts. */
export function levelsFor(exerciseTasks: Pick<Task, "kind">[]): Levels {
  const sharing = exerciseTasks.filter(({ kind }) => kind === "sampler" || kind === "chain").length;
  const share = EXERCISE_BUDGET / Math.max(1, sharing);
  return { strike: (0.8 * share) ** (1 / ROUND_SIZES.length), knockout: 0.1 * share };
}

/** Plays independent rounds until one passes. Right code fails with chance at most strike³ + knockout. */
export async function playUntilDecided<Round extends { pValue: number }>(
  levels: Levels,
  play: (index: number) => Promise<Round>,
): Promise<{ passed: boolean; last: Round }> {
  for (let index = 0; ; index++) {
    const last = await play(index);
    if (last.pValue > levels.strike) return { passed: true, last };
    // A p-value of 0 stands for something that right code never does, so it is decisive in any round.
    const knockedOut = last.pValue <= (index === 0 ? levels.knockout : 0);
    if (knockedOut || index === ROUND_SIZES.length - 1) return { passed: false, last };
  }
}
