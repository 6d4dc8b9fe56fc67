import type { RandomTask } from "../../schemas/tasks/random.ts";
import type { Attempt } from "./kind.ts";
import { countWhere } from "./random/counts.ts";
import { exactCounts, exactRegions, pairedCounts } from "./random/distribution-counts.ts";
import { type RandomKind, randomKind } from "./random/kind.ts";
import { type Examine, planRound } from "./random/round.ts";
import type { Setting } from "./random/setting.ts";
import { isSameState, leavesStartCount, type Path, twinStepCounts } from "./random/step-counts.ts";
import { buildTarget, type Point } from "./random/target.ts";
import type { Wording } from "./random/wording.ts";

const examineChains: Examine = ({ target, coordinates, walkers }, paths, twins) => {
  const words: Wording = { points: "your chain's last states", coordinates };
  const steps = twins ? twinStepCounts(paths, twins, words) : [leavesStartCount(paths)];
  const walkersAt = (chains: Path[], step: number, count: number): Point[] =>
    chains.flatMap(({ states }) =>
      Array.from({ length: count }, (_, k) =>
        states[step - 1].slice(k * coordinates.length, (k + 1) * coordinates.length),
      ),
    );
  if (target) {
    // A right chain that starts in the target stays in it, however slowly it mixes.
    const points = walkersAt(paths, paths[0].states.length, walkers);
    return { points, counts: [...exactCounts(points, exactRegions(buildTarget(target), words)), ...steps] };
  }
  // From a fixed start, walkers depend on each other, so only one of each run is used.
  const step = Math.min(paths[0].states.length, (twins ?? paths)[0].states.length);
  const [points, twinPoints] = [paths, twins ?? []].map((chains) => walkersAt(chains, step, 1));
  return { points, twinPoints, counts: [...pairedCounts(points, twinPoints, words), ...steps] };
};

/** If this many of the solution's runs move at once, a round in which none does has a chance far below 1e-12. */
const LEAST_FIRST_MOVES = 100;

async function layoutProblems(attempt: Attempt<RandomTask, Setting[]>): Promise<string[]> {
  if (attempt.task.kind !== "chain" || attempt.task.judged_by === "target") return [];
  const twins = (await planRound(attempt, 0)).flatMap((plan) => plan.twins ?? []);
  const moves = countWhere(twins, ({ start, states }) => !isSameState(start, states[0]));
  if (moves >= LEAST_FIRST_MOVES) return [];
  return [
    `Only ${moves} runs move at their first step, and ${LEAST_FIRST_MOVES} are needed to tell whether a ` +
      "chain returns its start. Raise runs, or choose settings that reject less.",
  ];
}

const common = randomKind(examineChains);

export const chainKind: RandomKind = {
  ...common,
  audit: async (attempt) => [...(await common.audit(attempt)), ...(await layoutProblems(attempt))],
};
