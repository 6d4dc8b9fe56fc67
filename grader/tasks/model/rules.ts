import { isDeepStrictEqual } from "node:util";
import type { Args } from "../../../schemas/shape.ts";
import type { Pin } from "../../../schemas/tasks/common.ts";
import type { ModelTask } from "../../../schemas/tasks/model.ts";
import type { TaskChecks } from "../checks.ts";
import { contains, dimensionsOf, elementOf } from "../inputs/parameter-space.ts";
import { argumentBreaches, rangeBreaches } from "../inputs/rules.ts";
import type { AuthorCode, Breach } from "../kind.ts";
import { pick } from "./space.ts";

/** The known answers that have the same data as one, with itself. */
export function pinsLike(task: ModelTask, pin: Pin): Pin[] {
  const dataOf = ({ args = {} }: Pin): Args => pick(args, Object.keys(task.parameters));
  return (task.known ?? []).filter((other) => isDeepStrictEqual(dataOf(other), dataOf(pin)));
}

function* unknownBreaches({ parameters, unknowns, sizes = {} }: ModelTask): Generator<Breach> {
  if (Object.keys(unknowns).length === 0) yield [["unknowns"], "A model needs at least one unknown."];
  const dataLengths = Object.values(parameters).flatMap(dimensionsOf);
  for (const name of Object.keys(sizes)) {
    if (name in parameters || !dataLengths.includes(name))
      yield [
        ["sizes", name],
        `${name} must be the length of some of the data, and not one of them. To pass it, list it under "parameters" alone, as an integer.`,
      ];
  }
  for (const [name, shape] of Object.entries(unknowns)) {
    const { type, min, max } = elementOf(shape);
    const path = ["unknowns", name];
    if (name in parameters || name in sizes) yield [path, `${name} is among the data too.`];
    if (type !== "real") yield [path, `${name} must be real. Sum a discrete unknown out.`];
    if (min !== undefined && min === max) yield [path, `${name} needs a max above its min.`];
  }
}

export async function* modelBreaches(task: ModelTask, author: AuthorCode): AsyncGenerator<Breach> {
  const { parameters, unknowns, sizes, prior_data = [], known = [], edge_cases = [] } = task;
  const { generator } = await author.checks<TaskChecks>();
  yield* unknownBreaches(task);
  for (const [[, name], message] of rangeBreaches("", { ...parameters, ...unknowns }, sizes)) {
    if (name in unknowns) yield [["unknowns", name], message];
    else if (!generator) yield [["parameters", name], message];
  }
  for (const name of prior_data)
    if (!(name in parameters)) yield [["prior_data"], `${name} is not one of the parameters.`];
  const misnamed = [
    ...argumentBreaches("edge_cases", edge_cases, Object.keys(parameters)),
    ...argumentBreaches(
      "known",
      known.map(({ args }) => args),
      Object.keys({ ...parameters, ...unknowns }),
    ),
  ];
  yield* misnamed;
  if (misnamed.length > 0) return;
  for (const [index, pin] of known.entries()) {
    if (typeof pin.answer !== "number" || pinsLike(task, pin).length < 2)
      yield [
        ["known", index],
        "A log density is known only up to a constant. Give it as a number, at two or more points with the same data.",
      ];
  }
  for (const [index, args] of edge_cases.entries()) {
    if (!generator && !contains(task, args))
      yield [["edge_cases", index], "This data set is outside the ranges that students are told of."];
  }
}
