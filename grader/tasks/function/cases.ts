import type { Inputs, Value } from "../../../schemas/shape.ts";
import type { FunctionTask } from "../../../schemas/tasks/function.ts";
import type { TaskChecks } from "../checks.ts";
import type { Judging } from "../kind.ts";
import { tasksOnDemand } from "../on-demand.ts";
import { type Anchor, anchorsFor } from "./anchors.ts";
import { callsFor, solve } from "./calls.ts";
import type { Generation } from "./generate.ts";

export { callsFor };

export type FunctionJudging = Judging<FunctionTask, null>;

/** What every student is asked on one seed. */
export interface Cases {
  /** The edge cases, then the generated inputs. */
  inputs: Inputs[];
  expected: Value[];
  /** With `log_density_in`: for each input, another that must share its constant, if one was found. */
  anchors?: (Anchor | null)[];
}

/** fast-check loads only here, so a right answer to stored cases does without it. */
export function generationOf(judging: Omit<FunctionJudging, "subject">): Promise<Generation> {
  const { task, author, seed, shared } = judging;
  return shared("inputs", async () =>
    (await tasksOnDemand.functionInputs()).generateInputs(
      task,
      await author.checks<TaskChecks<Inputs>>(),
      seed,
    ),
  );
}

export function casesOf(judging: Omit<FunctionJudging, "subject">): Promise<Cases> {
  return judging.stored("cases", async () => {
    const { task, author } = judging;
    const { inputs } = await generationOf(judging);
    const expected = await solve(task, author, inputs);
    const anchors = await anchorsFor(task, author, inputs, inputs);
    // What is stored must survive JSON, which has no undefined.
    return { inputs, expected, ...(anchors && { anchors }) };
  });
}
