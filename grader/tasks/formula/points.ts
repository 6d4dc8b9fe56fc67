import type { FormulaTask } from "../../../schemas/tasks/formula.ts";
import type { Point } from "../formulas/equivalence.ts";
import { drawArgs } from "../inputs/parameter-space.ts";
import { tasksOnDemand } from "../on-demand.ts";

const GROUPS = 40;
const POINTS_PER_GROUP = 3;

/**
 * Moves each real symbol a hair towards an irrational place in its range. No point then lies on a round boundary
 * between two cases, where `<` and `<=` would differ.
 */
function offBoundaries({ symbols }: FormulaTask, point: Point): Point {
  const moved = { ...point };
  for (const [name, shape] of Object.entries(symbols)) {
    if (shape.type !== "real") continue;
    const [min, max] = [shape.min, shape.max].map((end) =>
      typeof end === "string" ? moved[end] : Number(end),
    );
    const towards = min + (max - min) * Math.SQRT1_2;
    moved[name] = Math.max(min, Math.min(max, point[name] + 1e-7 * (towards - point[name])));
  }
  return moved;
}

/** The groups of points at which formulas are compared. Within one, only the symbols of `up_to_constant_in` vary. */
export async function generatePoints(task: FormulaTask): Promise<Point[][]> {
  const { randomFromSeed } = await tasksOnDemand.arbitraries();
  const space = { parameters: task.symbols };
  const random = randomFromSeed(1);
  return Array.from({ length: GROUPS }, () => {
    const base = Object.entries(drawArgs(space, random, 0));
    const held = Object.fromEntries(
      base.filter(([name]) => task.up_to_constant_in?.includes(name) === false),
    );
    return Array.from({ length: POINTS_PER_GROUP }, () =>
      offBoundaries(task, drawArgs(space, random, 0, held) as Point),
    );
  });
}
