import { type Arbitrary, Value as Generated } from "fast-check";
import type { Args } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { GradeError } from "../../core/errors.ts";
import type { TaskChecks } from "../checks.ts";
import { argsInRanges, randomFromSeed } from "../inputs/arbitraries.ts";

const DEFAULT_RUNS = 100;
const MOST_REJECTED = 1000;

/** A task's inputs on one seed, with what it takes to shrink them. */
export interface Generation {
  arbitrary: Arbitrary<Args>;
  /** The edge cases, then the generated inputs. */
  inputs: Generated<Args>[];
}

export function generateInputs(task: FunctionTask, checks: TaskChecks, seed: number): Generation {
  const arbitrary = checks.generator ?? argsInRanges(task);
  const random = randomFromSeed(seed);
  const draw = (): Generated<Args> => {
    for (let tries = 0; tries < MOST_REJECTED; tries++) {
      const input = arbitrary.generate(random, undefined);
      if (checks.accepts?.(input.value) ?? true) return input;
    }
    throw new GradeError(
      `The "accepts" of ${task.name} rejects nearly every input. Write a generator instead.`,
    );
  };
  const inputs = [
    ...(task.edge_cases ?? []).map((args) => new Generated(args, undefined)),
    ...Array.from({ length: task.runs ?? DEFAULT_RUNS }, draw),
  ];
  return { arbitrary, inputs };
}
