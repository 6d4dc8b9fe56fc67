import type { Numeric } from "../../../schemas/shape.ts";
import type { ChainTask, NamedTarget, RandomTask } from "../../../schemas/tasks/random.ts";
import type { FunctionArgument } from "../../core/program.ts";
import type { StateShape } from "./read-states.ts";
import type { Point } from "./target.ts";

export type Arguments = Record<string, Numeric | (FunctionArgument & { formula: string })>;

/** One of a task's settings, checked, with its defaults filled in and its formulas translated. */
export interface Setting extends StateShape {
  /** Without a chain's start, where that is drawn from the target. */
  args: Arguments;
  target?: NamedTarget;
  /** In place of `target`: nearly independent draws from it, enough for all the rounds to use each once. */
  pool?: Point[];
  /** Calls in the first round. */
  runs: number;
  /** The draws or steps that each call asks for. */
  length: number;
  /** checks.ts has laws for the task. Without any, marking need not load it. */
  hasLaws?: boolean;
}

export const countParameter = (task: RandomTask): string =>
  task.count_parameter ?? (task.kind === "chain" ? "n_steps" : "n");

export const startParameter = (task: ChainTask): string => task.start_parameter ?? "x0";

/** Whether the distribution is given, by name or by draws. A chain then starts in it. */
export const hasTarget = ({ target, pool }: Setting): boolean => target !== undefined || pool !== undefined;

/** How many draws from the target one call takes: a chain's to start from, a sampler's to be compared with. */
export const drawsPerCall = (task: RandomTask, { walkers, length }: Setting): number =>
  task.kind === "chain" ? walkers : length;
