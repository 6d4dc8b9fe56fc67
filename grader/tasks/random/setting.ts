import type { Numeric } from "../../../schemas/shape.ts";
import type { ChainTask, NamedTarget, RandomTask } from "../../../schemas/tasks/random.ts";
import type { FunctionArgument } from "../../core/program.ts";
import type { StateShape } from "./read-states.ts";

export type Arguments = Record<string, Numeric | (FunctionArgument & { formula: string })>;

/** One of a task's settings, checked, with its defaults filled in and its formulas translated. */
export interface Setting extends StateShape {
  /** Without a chain's start, where that is drawn from the target. */
  args: Arguments;
  target?: NamedTarget;
  /** Calls in the first round. */
  runs: number;
  /** The draws or steps that each call asks for. */
  length: number;
}

export const countParameter = (task: RandomTask): string =>
  task.count_parameter ?? (task.kind === "chain" ? "n_steps" : "n");

export const startParameter = (task: ChainTask): string => task.start_parameter ?? "x0";
