/** The simplest data set and pair of points that show a difference. */
import { isDeepStrictEqual } from "node:util";
import { Value as Generated } from "fast-check";
import type { Args, Inputs } from "../../../schemas/shape.ts";
import type { ModelTask } from "../../../schemas/tasks/model.ts";
import type { TaskChecks } from "../checks.ts";
import { shrink } from "../function/shrink.ts";
import { argsInRanges } from "../inputs/arbitraries.ts";
import type { ModelJudging } from "./cases.ts";
import { type Difference, differences } from "./compare.ts";
import { type Density, type Model, ModelFailed, type Query } from "./forms/model.ts";
import { isInside } from "./generate.ts";
import { allShapes, dataShapes, pick } from "./space.ts";

/** A difference between the two points of a query. */
export interface Finding extends Query, Pick<Difference, "sort" | "excess"> {
  expected: number[];
  actual: Density[];
}

export interface Rivals {
  student: Model;
  solution: Model;
}

/** How many candidates are tried, and how many of them may bring new data to a model that is slow to build. */
const MOST_CANDIDATES = 400;
const MOST_SLOW_BUILDS = 8;
/** Shrinking keeps a gap at this multiple of the tolerance, so that it stays plain to see. */
const PLAIN_EXCESS = 10;

export const movedIn = ([from, to]: Args[]): string[] =>
  Object.keys(from).filter((name) => !isDeepStrictEqual(from[name], to[name]));

/** Both models' densities. Undefined if either gives out, which leaves the verdict as it is. */
export async function evaluateBoth(
  { student, solution }: Rivals,
  queries: Query[],
): Promise<Pick<Finding, "expected" | "actual">[] | undefined> {
  try {
    const [expected, actual] = [await solution.evaluate(queries), await student.evaluate(queries)];
    return expected.map((densities, at) => ({
      expected: densities.map(({ log }) => log),
      actual: actual[at],
    }));
  } catch (error) {
    if (error instanceof ModelFailed) return undefined;
    throw error;
  }
}

/** A query as one set of arguments, in which the second value of `mu` is `mu'`. */
function flatten(task: ModelTask, { data, points: [from, to] }: Query) {
  const moved = movedIn([from, to]);
  const primed = <Entry>(entries: Record<string, Entry>): Record<string, Entry> =>
    Object.fromEntries(moved.map((name) => [`${name}'`, entries[name]]));
  return {
    parameters: { ...allShapes(task), ...primed(task.unknowns) },
    args: { ...data, ...from, ...primed(to) },
    restore(args: Args): Query {
      const start = pick(args, Object.keys(task.unknowns));
      const end = { ...start, ...Object.fromEntries(moved.map((name) => [name, args[`${name}'`]])) };
      return { data: pick(args, Object.keys(dataShapes(task))), points: [start, end] };
    },
  };
}

export async function smallestFinding(
  judging: ModelJudging,
  rivals: Rivals,
  first: Finding,
): Promise<Finding> {
  const { task, author } = judging;
  const { generator, accepts } = await author.checks<TaskChecks<Inputs>>();
  const { parameters, args, restore } = flatten(task, first);
  let smallest = first;
  let candidatesLeft = MOST_CANDIDATES;
  let buildsLeft =
    rivals.student.isSlowToBuild || rivals.solution.isSlowToBuild ? MOST_SLOW_BUILDS : Infinity;

  async function isWorthTrying({ data, points }: Query): Promise<boolean> {
    if (!points.every((point) => isInside(task, data, point))) return false;
    if (isDeepStrictEqual(data, smallest.data)) return true;
    if (generator || buildsLeft-- <= 0) return false;
    return (await accepts?.(pick(data, Object.keys(task.parameters)))) ?? true;
  }

  function findingIn(query: Query, { expected, actual }: Pick<Finding, "expected" | "actual">) {
    const isAlike = ({ trouble, refusal }: Density, at: number): boolean =>
      !refusal && trouble?.cause === first.actual[at].trouble?.cause;
    if (!Number.isFinite(expected[0]) || Number.isNaN(expected[1]) || !actual.every(isAlike))
      return undefined;
    const logs = actual.map(({ log }) => log);
    if (Number.isFinite(logs[0]) !== Number.isFinite(first.actual[0].log)) return undefined;
    const found = differences(logs, expected, task.tolerance).find(
      ({ sort, to, excess }) =>
        sort === first.sort && to === 1 && excess >= Math.min(first.excess, PLAIN_EXCESS),
    );
    return found && { ...query, expected, actual, sort: found.sort, excess: found.excess };
  }

  await shrink(argsInRanges({ parameters }), new Generated(args, undefined), async (candidates) => {
    for (const [index, candidate] of candidates.entries()) {
      const query = restore(candidate as Args);
      if (!(await isWorthTrying(query))) continue;
      const evaluated = candidatesLeft-- > 0 ? await evaluateBoth(rivals, [query]) : undefined;
      if (!evaluated) return undefined;
      const finding = findingIn(query, evaluated[0]);
      if (!finding) continue;
      smallest = finding;
      return index;
    }
    return -1;
  });
  return smallest;
}
