import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import type { TaskChecks } from "../checks.ts";
import { contains } from "../inputs/parameter-space.ts";
import { argumentBreaches, rangeBreaches } from "../inputs/rules.ts";
import type { AuthorCode, Breach } from "../kind.ts";
export async function* functionBreaches(task: FunctionTask, author: AuthorCode): AsyncGenerator<Breach> {
  const { parameters, sizes, known = [], edge_cases = [] } = task;
  const { generator } = await author.checks<TaskChecks>();
  if (!generator) yield* rangeBreaches("parameters", parameters, sizes);
  yield* argumentBreaches(
    "known",
    known.map(({ args }) => args),
    Object.keys(parameters),
  );
  yield* argumentBreaches("edge_cases", edge_cases, Object.keys(parameters));
  const outside = generator ? -1 : edge_cases.findIndex((args) => !contains(task, args));
  if (outside >= 0)
    yield [
      ["edge_cases", outside],
      "This edge case is outside the ranges that students are told of. Change it, or widen them.",
    ];
}
