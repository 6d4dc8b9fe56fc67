import { type Arbitrary, Value as Generated } from "fast-check";
import type { Inputs } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import { GradeError } from "../../core/errors.ts";
import type { TaskChecks } from "../checks.ts";
import { inputsInRanges, randomFromSeed } from "../inputs/arbitraries.ts";
import { DEFAULT_RUNS } from "./calls.ts";

const MOST_REJECTED = 1000;

/** A task's inputs on one seed, with what it takes to shrink them. */
export interface Generation {
  arbitrary: Arbitrary<Inputs>;
  /** The edge cases, then the generated inputs. */
  inputs: Inputs[];
  /** What the arbitrary drew for each. */
  drawn: Generated<Inputs>[];
  /** The arguments that a draw stands for, or undefined if the task does not accept them. */
  settle(drawn: Inputs): Promise<Inputs | undefined>;
}

export async function generateInputs(
  task: FunctionTask,
  checks: TaskChecks<Inputs>,
  seed: number,
): Promise<Generation> {
  const arbitrary = checks.generator ?? inputsInRanges(task);
  const random = randomFromSeed(seed);
  const settle = async (value: Inputs): Promise<Inputs | undefined> => {
    const args = (await checks.finish?.(value)) ?? value;
    return ((await checks.accepts?.(args)) ?? true) ? args : undefined;
  };
  const inputs: Inputs[] = [...(task.edge_cases ?? [])];
  const drawn = inputs.map((args) => new Generated(args, undefined));
  const count = inputs.length + (task.runs ?? DEFAULT_RUNS);
  for (let rejected = 0; inputs.length < count; ) {
    const draw = arbitrary.generate(random, undefined);
    const args = await settle(draw.value);
    if (args) {
      inputs.push(args);
      drawn.push(draw);
      rejected = 0;
    } else if (++rejected === MOST_REJECTED) {
      throw new GradeError(
        `The "accepts" of ${task.name} rejects nearly every input. Write a generator instead.`,
      );
    }
  }
  return { arbitrary, inputs, drawn, settle };
}
