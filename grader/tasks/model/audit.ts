import type { ModelTask } from "../../../schemas/tasks/model.ts";
import { pinProblems } from "../pins.ts";
import { type Case, casesOf, type ModelJudging } from "./cases.ts";
import { differences } from "./compare.ts";
import { authorModel, using } from "./forms/author-model.ts";
import type { Model } from "./forms/model.ts";
import { pinsLike } from "./rules.ts";
import { pick, withSizes } from "./space.ts";

const PIN_TOLERANCE = { absolute: 1e-6, relative: 1e-9 };

/** The first known answer for a data set fixes the constant, and the solution must then give the others. */
async function knownProblems(task: ModelTask, solution: Model): Promise<string[]> {
  const problems: string[] = [];
  for (const pin of task.known ?? []) {
    const [first] = pinsLike(task, pin);
    const points = [first, pin].map(({ args = {} }) => pick(args, Object.keys(task.unknowns)));
    const [[start, end]] = await solution.evaluate([{ data: withSizes(task, pin.args ?? {}), points }]);
    problems.push(
      ...pinProblems({ tolerance: PIN_TOLERANCE, ...pin }, end.log - start.log + Number(first.answer)),
    );
  }
  return problems;
}

export async function auditModel(judging: ModelJudging): Promise<string[]> {
  const { task, author } = judging;
  const problems = await using(authorModel(task, author), (solution) => knownProblems(task, solution));
  const isFlat = ({ expected }: Case): boolean =>
    differences(new Array(expected.length).fill(0), expected, task.tolerance).length === 0;
  if ((await casesOf(judging)).tried.every(isFlat))
    problems.push("A constant would pass for the log posterior. Widen the ranges, or tighten the tolerance.");
  return problems;
}
