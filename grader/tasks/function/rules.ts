import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import type { TaskChecks } from "../checks.ts";
import { argumentBreaches, rangeBreaches } from "../inputs/rules.ts";
import { flatSpace, isAllowed, tablesFit } from "../inputs/tables.ts";
import type { AuthorCode, Breach } from "../kind.ts";
import { nameBreaches } from "../values/rules.ts";

function* logDensityBreaches({
  log_density_in: free,
  parameters,
  returns,
  judged_by,
}: FunctionTask): Generator<Breach> {
  if (!free) return;
  const path = ["log_density_in"];
  for (const name of free) if (!(name in parameters)) yield [path, `${name} is not one of the parameters.`];
  if (returns?.type === "record" || judged_by === "laws")
    yield [
      path,
      "A log density is compared with the solution's, as a number or a list. It cannot be a record, or be judged by laws.",
    ];
}

export async function* functionBreaches(task: FunctionTask, author: AuthorCode): AsyncGenerator<Breach> {
  const { parameters, sizes, known = [], edge_cases = [] } = task;
  const { generator } = await author.checks<TaskChecks>();
  yield* nameBreaches(task.returns);
  yield* logDensityBreaches(task);
  for (const [[key, name], message] of generator
    ? []
    : rangeBreaches("parameters", flatSpace(task).parameters, sizes)) {
    const [table, column] = String(name).split(".");
    yield [name in parameters ? [key, name] : [key, table, "columns", column], message];
  }
  yield* argumentBreaches(
    "known",
    known.map(({ args }) => args),
    Object.keys(parameters),
  );
  yield* argumentBreaches("edge_cases", edge_cases, Object.keys(parameters));
  for (const [key, inputs] of [
    ["known", known.map(({ args = {} }) => args)],
    ["edge_cases", edge_cases],
  ] as const) {
    const index = inputs.findIndex((args) => !tablesFit(task, args));
    if (index < 0) continue;
    yield [
      [key, index],
      "A table here must list each of its columns, all of one length, as in { x: [1, 2], group: [a, b] }.",
    ];
    return;
  }
  const outside = generator ? -1 : edge_cases.findIndex((args) => !isAllowed(task, args));
  if (outside >= 0)
    yield [
      ["edge_cases", outside],
      "This edge case is outside the ranges that students are told of. Change it, or widen them.",
    ];
}
