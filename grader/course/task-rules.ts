import type { ExerciseFile, Task } from "../../schemas/exercise.ts";
import type { Args, NumericShape } from "../../schemas/shape.ts";
import type { Sizes } from "../../schemas/tasks/function.ts";
import { contains, dimensionsOf, elementOf } from "../inputs/parameter-space.ts";
import { normaliseName } from "../names.ts";
import { listOf } from "../values/format.ts";
import type { YamlPath } from "./read-yaml.ts";

type Breach = [path: YamlPath, message: string];

function* rangeBreaches(
  key: string,
  shapes: Record<string, NumericShape>,
  sizes: Sizes = {},
): Generator<Breach> {
  const earlier: string[] = [];
  for (const [name, shape] of Object.entries(shapes)) {
    const path = [key, name];
    const { min, max, scale, type } = elementOf(shape);
    if (min === undefined || max === undefined)
      yield [path, `${name} needs a min and a max, to generate inputs from.`];
    for (const bound of [min, max]) {
      if (typeof bound === "string" && !earlier.includes(bound)) {
        yield [
          path,
          `The bound "${bound}" must be a number, or the name of a single number listed before ${name}.`,
        ];
      }
    }
    if (typeof min === "number" && typeof max === "number" && min > max)
      yield [path, `${name} has its min above its max.`];
    if (scale === "log" && typeof min === "number" && (type === "integer" ? min < 0 : min <= 0)) {
      yield [path, `${name} is on a log scale, so its min must be above 0.`];
    }
    for (const length of dimensionsOf(shape)) {
      if (typeof length !== "number" && !(length && (length in sizes || earlier.includes(length)))) {
        yield [path, `Each length of ${name} must be a number, or a name listed under "sizes".`];
      }
    }
    if (dimensionsOf(shape).length === 0) earlier.push(name);
  }
}

function* taskBreaches(task: Task, hasGenerator: boolean): Generator<Breach> {
  if (task.kind !== "function" && task.kind !== "formula") return;
  const [key, shapes] =
    task.kind === "function" ? ["parameters", task.parameters] : ["symbols", task.symbols];
  if (!hasGenerator) yield* rangeBreaches(key, shapes, task.kind === "function" ? task.sizes : undefined);
  const names = Object.keys(shapes);
  const inputs: [YamlPath, Args][] = (task.known ?? []).map((pin, index) => [
    ["known", index],
    pin.args ?? {},
  ]);
  if (task.kind === "function") {
    inputs.push(
      ...(task.edge_cases ?? []).map((args, index): [YamlPath, Args] => [["edge_cases", index], args]),
    );
  } else if (task.up_to_constant_in?.some((name) => !names.includes(name))) {
    yield [["up_to_constant_in"], `This can only list the symbols ${listOf(names)}.`];
  }
  for (const [path, args] of inputs) {
    if (Object.keys(args).sort().join() !== names.toSorted().join()) {
      yield [path, `The arguments here must be exactly ${listOf(names)}.`];
    } else if (
      task.kind === "function" &&
      path[0] === "edge_cases" &&
      !hasGenerator &&
      !contains(task, args)
    ) {
      yield [
        path,
        "This edge case is outside the ranges that students are told of. Change it, or widen them.",
      ];
    }
  }
}

/** The rules of exercise.yaml that a schema cannot state. `generated` names the tasks with their own generator. */
export function* ruleBreaches({ tasks }: ExerciseFile, generated: Set<string>): Generator<Breach> {
  const mistakeNames = new Set<string>();
  for (const [index, task] of tasks.entries()) {
    for (const [path, message] of taskBreaches(task, generated.has(task.name)))
      yield [["tasks", index, ...path], message];
    for (const name of Object.keys(("mistakes" in task && task.mistakes) || {})) {
      if (mistakeNames.has(normaliseName(name))) {
        yield [["tasks", index, "mistakes", name], `Another task has a mistake named ${name}. Rename one.`];
      }
      mistakeNames.add(normaliseName(name));
    }
  }
}
