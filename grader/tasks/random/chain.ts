import type { RandomTask } from "../../../schemas/tasks/random.ts";
import type { Judging } from "../kind.ts";
import { countWhere } from "./counts.ts";
import { exactCounts, exactRegions, pairedCounts } from "./distribution-counts.ts";
import { type RandomJudge, randomJudge } from "./judge.ts";
import { type Examine, planRound } from "./round.ts";
import type { Setting } from "./setting.ts";
import { isSameState, leavesStartCount, type Path, twinStepCounts } from "./step-counts.ts";
import { buildTarget, type Point } from "./target.ts";
import type { Wording } from "./wording.ts";

const examineChains: Examine = ({ target, pool, coordinates, walkers }, paths, twins) => {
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
  if (pool && !twins) {
    // A chain that keeps the target enters any region as often as it leaves it. A run's walkers depend on each other.
    const points = walkersAt(paths, paths[0].states.length, 1);
    const twinPoints = paths.map(({ start }) => start.slice(0, coordinates.length));
    return { points, twinPoints, counts: [...pairedCounts(points, twinPoints, words), ...steps] };
  }
  // Compared with the solution from the same start. Again only one walker of each run is used.
  const step = Math.min(paths[0].states.length, (twins ?? paths)[0].states.length);
  const [points, twinPoints] = [paths, twins ?? []].map((chains) => walkersAt(chains, step, 1));
  return { points, twinPoints, counts: [...pairedCounts(points, twinPoints, words), ...steps] };
};

/** If this many of the solution's runs move at once, a round in which none does has a chance far below 1e-12. */
const LEAST_FIRST_MOVES = 100;

async function layoutProblems(judging: Judging<RandomTask, Setting[]>): Promise<string[]> {
  if (judging.task.kind !== "chain" || judging.task.judged_by === "target") return [];
  const twins = (await planRound(judging, 0)).flatMap((plan) => plan.twins ?? []);
  const moves = countWhere(twins, ({ start, states }) => !isSameState(start, states[0]));
  if (moves >= LEAST_FIRST_MOVES) return [];
  return [
    `Only ${moves} runs move at their first step, and ${LEAST_FIRST_MOVES} are needed to tell whether a ` +
      "chain returns its start. Raise runs, or choose settings that reject less.",
  ];
}

const common = randomJudge(examineChains);

export const chainJudge: RandomJudge = {
  ...common,
  audit: async (judging) => [...(await common.audit(judging)), ...(await layoutProblems(judging))],
};
