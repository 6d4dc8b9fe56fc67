import type { NumericShape } from "../../../../schemas/shape.ts";
import type { ModelTask } from "../../../../schemas/tasks/model.ts";
import { normaliseName } from "../../../core/names.ts";
import { listOf } from "../../../core/words.ts";
import { dimensionsOf } from "../../inputs/parameter-space.ts";
import { type ModelFailed, unreadable } from "./model.ts";

/** The stated name for each of a model's own that has one. `beta_0` is `beta0`, unless that is in doubt. */
export function matchNames(own: string[], stated: string[]): Map<string, string> {
  const alike = (name: string, among: string[], taken: string[]): string[] =>
    among.filter((other) => !taken.includes(other) && normaliseName(other) === normaliseName(name));
  return new Map(
    own.flatMap((name): [string, string][] => {
      if (stated.includes(name)) return [[name, name]];
      const matches = alike(name, stated, own);
      return matches.length === 1 && alike(name, own, stated).length === 1 ? [[name, matches[0]]] : [];
    }),
  );
}

export function otherUnknowns({ unknowns }: ModelTask, own: string[]): ModelFailed {
  return unreadable(
    `The unknowns must be exactly ${listOf(Object.keys(unknowns))}, but this model has ${listOf(own) || "none"}. Declare those, and compute anything else from them.`,
  );
}

/** The stated name of each of a model's unknowns. Throws unless they are just the task's. */
export function matchUnknowns(task: ModelTask, own: string[]): Map<string, string> {
  const stated = Object.keys(task.unknowns);
  const matched = matchNames(own, stated);
  if (matched.size !== own.length || matched.size !== stated.length) throw otherUnknowns(task, own);
  return matched;
}

export function requireDimensions(name: string, dimensions: number, shape: NumericShape): void {
  const wanted = dimensionsOf(shape).length;
  if (dimensions !== wanted)
    throw unreadable(`Declare ${name} as ${["a single number", "a vector", "a matrix"][wanted]}.`);
}
