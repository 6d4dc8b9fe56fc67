import type { Args, Inputs } from "../../../schemas/shape.ts";
import type { ModelTask } from "../../../schemas/tasks/model.ts";
import { GradeError } from "../../core/errors.ts";
import type { TaskChecks } from "../checks.ts";
import type { Judging } from "../kind.ts";
import { tasksOnDemand } from "../on-demand.ts";
import { formatValue } from "../values/format.ts";
import { authorModel, using } from "./forms/author-model.ts";
import type { Model, Query } from "./forms/model.ts";

export type ModelJudging = Omit<Judging<ModelTask, null>, "subject">;

/** A query, with the solution's log density at each point. At the first it is above 0. */
export interface Case extends Query {
  expected: number[];
}

/** What every student is asked on one seed. */
export interface Cases {
  tried: Case[];
  /** Further data sets, for telling the prior from the likelihood. */
  spare: Args[];
}

/** Of this many random points for each data set, the likeliest become centres. */
const CANDIDATES = 40;
const CENTRES = 2;

async function solve(task: ModelTask, solution: Model, queries: Query[]): Promise<Case[]> {
  return (await solution.evaluate(queries)).map((densities, index) => {
    const { data, points } = queries[index];
    const at = densities.findIndex(({ log }) => !(log < Infinity));
    if (at < 0) return { data, points, expected: densities.map(({ log }) => log) };
    const { log, trouble, refusal } = densities[at];
    throw new GradeError(
      `The solution of ${task.name} has no log density at ${formatValue({ ...data, ...points[at] }, 12)}. ${trouble?.message ?? refusal ?? `It gives ${log}.`} Narrow the ranges, or give minus infinity outside the support.`,
    );
  });
}

function centresOf(task: ModelTask, { data, points, expected }: Case): Args[] {
  const possible = [...points.keys()].filter((at) => expected[at] > -Infinity);
  if (possible.length === 0)
    throw new GradeError(
      `With ${formatValue(data, 12)} the solution of ${task.name} has a density of 0 wherever it was tried. Narrow the ranges.`,
    );
  return possible
    .sort((a, b) => expected[b] - expected[a])
    .slice(0, CENTRES)
    .map((at) => points[at]);
}

export function casesOf({ task, author, seed, stored }: ModelJudging): Promise<Cases> {
  return stored("cases", () =>
    using(authorModel(task, author), async (solution) => {
      const { dataSets, drawPoint, isInside, pointsAround, randomFromSeed } =
        await tasksOnDemand.modelInputs();
      const { tried, spare } = await dataSets(task, await author.checks<TaskChecks<Inputs>>(), seed);
      const random = randomFromSeed(seed ^ 1);
      const scattered = tried.map((data) => {
        const drawn = Array.from({ length: CANDIDATES }, () => drawPoint(task, data, random));
        return { data, points: drawn.filter((point) => isInside(task, data, point)) };
      });
      const queries = (await solve(task, solution, scattered)).map((one) => ({
        data: one.data,
        points: centresOf(task, one).flatMap((centre) => [
          centre,
          ...pointsAround(task, one.data, centre, random),
        ]),
      }));
      return { tried: await solve(task, solution, queries), spare };
    }),
  );
}
