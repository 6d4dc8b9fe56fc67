/** The data sets and the points at which models are compared. */

import type { Random } from "fast-check";
import type { Args, Inputs, Numeric } from "../../../schemas/shape.ts";
import type { ModelTask } from "../../../schemas/tasks/model.ts";
import { toFigures } from "../../core/numbers.ts";
import type { TaskChecks } from "../checks.ts";
import { generateInputs } from "../function/generate.ts";
import { contains, drawArgs } from "../inputs/parameter-space.ts";
import { mapNumbers, numbersOf } from "../values/compare.ts";
import { allShapes, countNumbers, pick, withSizes } from "./space.ts";

export { randomFromSeed } from "../inputs/arbitraries.ts";

const DEFAULT_RUNS = 10;
/** This many times as many data sets are drawn as are tried, to find small ones among them. */
const POOL_FACTOR = 4;
const SMALL_DATA_SETS = 2;
/** A point near an end of a range is this share of the way from there to a random point. */
const NEAR = 1e-3;

/** Those to try, which are the edge cases, the smallest and some others, and then those to spare. */
export async function dataSets(
  task: ModelTask,
  checks: TaskChecks<Inputs>,
  seed: number,
): Promise<{ tried: Args[]; spare: Args[] }> {
  const { name, points, prompt, sizes, parameters, runs = DEFAULT_RUNS, edge_cases = [] } = task;
  const asFunction = { kind: "function", name, points, prompt, sizes, parameters } as const;
  const { inputs } = await generateInputs({ ...asFunction, runs: POOL_FACTOR * runs }, checks, seed);
  const pool = inputs.map((args) => withSizes(task, args as Args));
  const small = pool.toSorted((a, b) => countNumbers(a) - countNumbers(b)).slice(0, SMALL_DATA_SETS);
  const others = pool.filter((data) => !small.includes(data));
  const ordinary = others.splice(0, runs - small.length);
  return {
    tried: [...edge_cases.map((args) => withSizes(task, args)), ...small, ...ordinary],
    spare: others,
  };
}

export function drawPoint(task: ModelTask, data: Args, random: Random): Args {
  return pick(drawArgs({ parameters: allShapes(task) }, random, 0, data), Object.keys(task.unknowns));
}

/** Points that differ from `centre` in one unknown: anywhere in its range, in one entry, and near its ends. */
export function pointsAround(task: ModelTask, data: Args, centre: Args, random: Random): Args[] {
  const parameters = allShapes(task);
  const unknowns = Object.keys(task.unknowns);
  return unknowns.flatMap((name) => {
    const others = unknowns.filter((other) => other !== name);
    const given = { ...data, ...pick(centre, others) };
    const draw = (atEnds: number): Numeric => drawArgs({ parameters }, random, atEnds, given)[name];
    const inOneEntry = (value: Numeric): Numeric => {
      const entries = numbersOf(value);
      const at = random.nextInt(0, Math.max(0, entries.length - 1));
      return mapNumbers(centre[name], (x, index) => (index === at ? entries[at] : x));
    };
    const nearEnds = (): Numeric => {
      const inside = numbersOf(draw(0));
      return mapNumbers(draw(1), (end, at) => toFigures(end + NEAR * (inside[at] - end), 12));
    };
    return [draw(0), inOneEntry(draw(0)), nearEnds(), inOneEntry(nearEnds())]
      .map((value) => ({ ...centre, [name]: value }))
      .filter((point) => isInside(task, data, point));
  });
}

/** Whether a point is within the ranges of the unknowns. On an end, right models may differ. */
export function isInside(task: ModelTask, data: Args, point: Args): boolean {
  return [-1, 1].every((side) => {
    const nudged = mapNumbers(point, (x) => x + side * 1e-14 * (Math.abs(x) || 1e-100));
    return contains({ parameters: task.unknowns }, { ...data, ...nudged });
  });
}
